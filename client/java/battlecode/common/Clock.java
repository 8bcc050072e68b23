package battlecode.common;

import battlecode.ringside.program.Meter;

/** Ends a robot's turn, and tells how much it may still think in this one. */
public final class Clock {
    private Clock() {}

    /** Ends this robot's turn. The call returns when its next turn begins. */
    public static void yield() {
        Meter.endTurn();
    }

    /** The bytecodes that remain in this turn. A robot that runs out is paused until its next turn. */
    public static int getBytecodesLeft() {
        return Meter.left();
    }

    /** The bytecodes spent in this turn. With those that remain, they make {@link RobotType#bytecodeLimit}. */
    public static int getBytecodeNum() {
        return Meter.spent();
    }
}
