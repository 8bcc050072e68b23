package thinker;

import battlecode.common.*;

/** The heaviest kind of entry: each robot holds a megabyte, and spends its whole allowance in every turn. */
public class RobotPlayer {
    static final int[][] COSTS = new int[512][512];

    public static void run(RobotController rc) {
        for (; ; ) {
            for (MapLocation at : MapLocation.getAllMapLocationsWithinRadiusSq(rc.getLocation(), 24)) weigh(rc, at);
        }
    }

    static void weigh(RobotController rc, MapLocation at) {
        int best = Integer.MAX_VALUE;
        for (int dx = -1; dx <= 1; dx++) {
            for (int dy = -1; dy <= 1; dy++) if (COSTS[at.x + dx][at.y + dy] < best) best = COSTS[at.x + dx][at.y + dy];
        }
        COSTS[at.x][at.y] = best + (rc.senseRubble(at) < 100 ? 1 : 10);
    }
}
