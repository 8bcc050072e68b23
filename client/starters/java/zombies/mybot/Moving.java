package mybot;

import battlecode.common.*;
import java.util.Arrays;
import java.util.Random;

/** How any robot gets about. */
class Moving {
    /** The eight ways to step, without NONE and OMNI. */
    static final Direction[] DIRECTIONS = Arrays.copyOf(Direction.values(), 8);

    static Random random;

    /** Steps that way or nearly so, or else digs at the rubble ahead. It does nothing until the core is ready. */
    static void step(RobotController rc, Direction ahead) throws GameActionException {
        if (!rc.isCoreReady()) return;
        // To do better: remember where you have been, and find the way round a wall.
        Direction left = ahead.rotateLeft(), right = ahead.rotateRight();
        for (Direction direction : new Direction[] {ahead, left, right, left.rotateLeft(), right.rotateRight()}) {
            if (rc.canMove(direction)) {
                rc.move(direction);
                return;
            }
        }
        double rubble = rc.senseRubble(rc.getLocation().add(ahead));
        if (rubble >= GameConstants.RUBBLE_OBSTRUCTION_THRESH && rc.getType().canClearRubble()) rc.clearRubble(ahead);
    }

    static void wander(RobotController rc) throws GameActionException {
        // With no seed of its own, every robot would draw the same numbers.
        if (random == null) random = new Random(rc.getID());
        step(rc, DIRECTIONS[random.nextInt(DIRECTIONS.length)]);
    }
}
