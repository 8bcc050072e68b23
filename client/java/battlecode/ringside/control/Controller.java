package battlecode.ringside.control;

import static java.util.Objects.requireNonNull;

import battlecode.common.*;
import battlecode.ringside.answer.*;
import battlecode.ringside.world.*;

/** The whole controller. What it adds to the actions has no effect on play. */
public final class Controller extends Actions {
    private final Notes notes;

    public Controller(World world, Body self, Orders orders, Notes notes) {
        super(world, self, orders);
        this.notes = notes;
    }

    public void setIndicatorString(int index, String text) {
        notes.indicate(index, requireNonNull(text));
    }

    public void setIndicatorDot(MapLocation at, int red, int green, int blue) {
        notes.addDot(Wire.squareOf(at), Notes.colorOf(red, green, blue));
    }

    public void setIndicatorLine(MapLocation from, MapLocation to, int red, int green, int blue) {
        notes.addLine(Wire.squareOf(from), Wire.squareOf(to), Notes.colorOf(red, green, blue));
    }

    public void addMatchObservation(String text) {
        notes.out.println(requireNonNull(text));
    }

    public long getControlBits() {
        return 0;
    }

    /** Team memory is for the next game of a series, and here each match stands alone. */
    public long[] getTeamMemory() {
        return new long[GameConstants.TEAM_MEMORY_LENGTH];
    }

    public void setTeamMemory(int index, long value) {
        if (index < 0 || index >= GameConstants.TEAM_MEMORY_LENGTH) throw new ArrayIndexOutOfBoundsException(index);
    }

    public void setTeamMemory(int index, long value, long mask) {
        setTeamMemory(index, value);
    }
}
