package battlecode.common;

/** The eight ways to a neighbouring square, clockwise from north, and two values that lead nowhere. */
public enum Direction {
    NORTH(0, -1),
    NORTH_EAST(1, -1),
    EAST(1, 0),
    SOUTH_EAST(1, 1),
    SOUTH(0, 1),
    SOUTH_WEST(-1, 1),
    WEST(-1, 0),
    NORTH_WEST(-1, -1),
    /** No direction. To {@link RobotController#clearRubble} it means the robot's own square. */
    NONE(0, 0),
    /** The direction from a square to itself. */
    OMNI(0, 0);

    private static final Direction[] ALL = values();

    /** What one step adds to x, which grows eastward. */
    public final int dx;
    /** What one step adds to y, which grows southward. */
    public final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** Whether a step changes both x and y. Such a step takes 1.4 times as long. */
    public boolean isDiagonal() {
        return dx != 0 && dy != 0;
    }

    /** The way back. NONE and OMNI give themselves. */
    public Direction opposite() {
        return turned(4);
    }

    /** An eighth of a turn anticlockwise. NONE and OMNI give themselves. */
    public Direction rotateLeft() {
        return turned(7);
    }

    /** An eighth of a turn clockwise. NONE and OMNI give themselves. */
    public Direction rotateRight() {
        return turned(1);
    }

    private Direction turned(int eighths) {
        return ordinal() < 8 ? ALL[(ordinal() + eighths) % 8] : this;
    }
}
