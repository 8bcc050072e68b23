package battlecode.ringside.world;

import static battlecode.ringside.world.Wire.ORIGIN;

import battlecode.common.*;
import java.util.*;

/** What each square holds. Rubble and parts are remembered out of sight, as a step may bring them back into it. */
public final class Board {
    final double[] rubble, parts;
    final Body[] occupants;

    private final int width, height;
    /** The squares that the round's view covers. */
    private final BitSet inView = new BitSet();

    Board(int width, int height) {
        this.width = width;
        this.height = height;
        rubble = new double[width * height];
        parts = new double[width * height];
        occupants = new Body[width * height];
    }

    public boolean contains(MapLocation at) {
        return at.x >= ORIGIN && at.y >= ORIGIN && at.x < ORIGIN + width && at.y < ORIGIN + height;
    }

    public double rubbleAt(MapLocation at) {
        return contains(at) ? rubble[indexOf(at)] : 0;
    }

    public double partsAt(MapLocation at) {
        return contains(at) ? parts[indexOf(at)] : 0;
    }

    public Body occupantOf(MapLocation at) {
        return contains(at) ? occupants[indexOf(at)] : null;
    }

    public boolean isOpen(MapLocation at, RobotType type) {
        boolean canCross = type.ignoresRubble || rubbleAt(at) < GameConstants.RUBBLE_OBSTRUCTION_THRESH;
        return contains(at) && occupantOf(at) == null && canCross;
    }

    /** By x, and then y. */
    public MapLocation[] partsAround(MapLocation centre, int radius) {
        List<MapLocation> found = new ArrayList<>();
        int reach = (int) Math.sqrt(radius), midX = centre.x - ORIGIN, midY = centre.y - ORIGIN;
        for (int x = Math.max(0, midX - reach); x <= Math.min(width - 1, midX + reach); x++) {
            for (int y = Math.max(0, midY - reach); y <= Math.min(height - 1, midY + reach); y++) {
                boolean isNear = (x - midX) * (x - midX) + (y - midY) * (y - midY) <= radius;
                if (isNear && parts[y * width + x] > 0) found.add(new MapLocation(x + ORIGIN, y + ORIGIN));
            }
        }
        return found.toArray(new MapLocation[0]);
    }

    int indexOf(MapLocation at) {
        return (at.y - ORIGIN) * width + at.x - ORIGIN;
    }

    boolean isInView(MapLocation at) {
        return inView.get(indexOf(at));
    }

    /** Takes all robots off, and bares what these see, as a view lists only the squares that hold something. */
    void clearFor(List<Body> watchers) {
        Arrays.fill(occupants, null);
        inView.clear();
        for (Body watcher : watchers) {
            int sight = watcher.sight(), reach = (int) Math.sqrt(sight);
            int x = watcher.location.x - ORIGIN, midY = watcher.location.y - ORIGIN;
            for (int y = Math.max(0, midY - reach); y <= Math.min(height - 1, midY + reach); y++) {
                int half = (int) Math.sqrt(sight - (y - midY) * (y - midY));
                inView.set(y * width + Math.max(0, x - half), y * width + Math.min(width, x + half + 1));
            }
        }
        inView.stream().forEach(index -> rubble[index] = parts[index] = 0);
    }
}
