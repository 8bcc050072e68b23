package battlecode.world.signal;

/** A class of the original engine, which a published entry imports and never uses. */
public class RubbleChangeSignal {}
