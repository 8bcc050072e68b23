package battlecode.common;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * A square, which may be off the map. It never changes: {@code add} gives a new one. Compare squares with
 * {@code equals}, not {@code ==}. The map's corner is not at (0, 0), so coordinates do not tell where its edges are.
 */
public final class MapLocation implements Serializable, Comparable<MapLocation> {
    private static final long serialVersionUID = 1;
    /** The tangent of 67.5 degrees, rounded as the rules round it. */
    private static final double STEEP = 2.414;

    /** Grows eastward. */
    public final int x;
    /** Grows southward. */
    public final int y;

    /** The square at these coordinates. */
    public MapLocation(int x, int y) {
        this.x = x;
        this.y = y;
    }

    /**
     * Reads a square such as {@code [12, -3]}. Brackets of any kind are ignored.
     *
     * @throws IllegalArgumentException unless the text holds two integers with a comma between them
     */
    public static MapLocation valueOf(String s) {
        String[] pieces = s.replaceAll("[()\\[\\]{}]", "").split(",");
        if (pieces.length != 2) throw new IllegalArgumentException("A location looks like [12, -3], not " + s);
        return new MapLocation(Integer.parseInt(pieces[0].trim()), Integer.parseInt(pieces[1].trim()));
    }

    /**
     * Every square within a squared distance of the centre, on the map or not, by x and then by y.
     *
     * @throws IllegalArgumentException unless radiusSquared is from 0 to 100
     */
    public static MapLocation[] getAllMapLocationsWithinRadiusSq(MapLocation centre, int radiusSquared) {
        if (radiusSquared < 0 || radiusSquared > 100)
            throw new IllegalArgumentException("The squared radius must be from 0 to 100, not " + radiusSquared + ".");
        int reach = (int) Math.sqrt(radiusSquared);
        List<MapLocation> squares = new ArrayList<>();
        for (int dx = -reach; dx <= reach; dx++)
            for (int dy = -reach; dy <= reach; dy++)
                if (dx * dx + dy * dy <= radiusSquared) squares.add(centre.add(dx, dy));
        return squares.toArray(new MapLocation[0]);
    }

    /** {@code dx * dx + dy * dy}. Every range and radius in the game is squared like this. */
    public final int distanceSquaredTo(MapLocation other) {
        int dx = other.x - x, dy = other.y - y;
        return dx * dx + dy * dy;
    }

    /** Whether the other square is one of the eight around this one. */
    public final boolean isAdjacentTo(MapLocation other) {
        int distance = distanceSquaredTo(other);
        return distance == 1 || distance == 2;
    }

    /** The direction that points most nearly at the other square. It is OMNI for this square, and null for null. */
    public final Direction directionTo(MapLocation other) {
        if (other == null) return null;
        double dx = other.x - x, dy = other.y - y;
        if (dx == 0 && dy == 0) return Direction.OMNI;
        if (Math.abs(dx) >= STEEP * Math.abs(dy)) return dx > 0 ? Direction.EAST : Direction.WEST;
        if (Math.abs(dy) >= STEEP * Math.abs(dx)) return dy > 0 ? Direction.SOUTH : Direction.NORTH;
        if (dy > 0) return dx > 0 ? Direction.SOUTH_EAST : Direction.SOUTH_WEST;
        return dx > 0 ? Direction.NORTH_EAST : Direction.NORTH_WEST;
    }

    /** The square one step away. */
    public final MapLocation add(Direction direction) {
        return add(direction, 1);
    }

    /** The square so many steps away. A negative number goes backward. */
    public final MapLocation add(Direction direction, int steps) {
        return add(direction.dx * steps, direction.dy * steps);
    }

    /** The square at this offset. */
    public final MapLocation add(int dx, int dy) {
        return new MapLocation(x + dx, y + dy);
    }

    /** The square one step the opposite way. */
    public final MapLocation subtract(Direction direction) {
        return add(direction, -1);
    }

    /** Orders squares by x, and then by y. */
    @Override
    public int compareTo(MapLocation other) {
        return x != other.x ? x - other.x : y - other.y;
    }

    /** Whether the other is a square with the same coordinates. */
    @Override
    public boolean equals(Object other) {
        return other instanceof MapLocation && x == ((MapLocation) other).x && y == ((MapLocation) other).y;
    }

    /** {@code 13 * x + 23 * y}. */
    @Override
    public int hashCode() {
        return 13 * x + 23 * y;
    }

    /** Such as {@code [12, -3]}. */
    @Override
    public String toString() {
        return "[" + x + ", " + y + "]";
    }
}
