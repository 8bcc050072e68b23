package mybot;

import battlecode.common.*;

/** Builds the army and keeps out of danger. You lose with your last archon. */
class Archon {
    /** How far a call for help carries. Like every distance here, it is squared: this is 10 squares. */
    static final int CALL_RADIUS = 100;

    static void takeTurn(RobotController rc) throws GameActionException {
        repair(rc);
        if (!rc.isCoreReady()) return;

        MapLocation here = rc.getLocation();
        for (RobotInfo hostile : rc.senseHostileRobots(here, 24)) {
            if (!hostile.type.canAttack()) continue;
            // Click a robot in the viewer to read its indicator strings.
            rc.setIndicatorString(0, "Fleeing from a " + hostile.type);
            // To do better: flee from all of them, and not into a corner.
            Moving.step(rc, hostile.location.directionTo(here));
            rc.broadcastSignal(CALL_RADIUS);
            return;
        }

        // To do better: activate neutral robots, which cost nothing, and collect parts (rc.sensePartLocations).
        rc.setIndicatorString(0, "Building soldiers");
        build(rc, RobotType.SOLDIER);
    }

    static void build(RobotController rc, RobotType type) throws GameActionException {
        for (Direction direction : Moving.DIRECTIONS) {
            if (rc.canBuild(direction, type)) {
                rc.build(direction, type);
                return;
            }
        }
    }

    /** An archon may repair one robot in each turn, whatever else it does. */
    static void repair(RobotController rc) throws GameActionException {
        for (RobotInfo friend : rc.senseNearbyRobots(RobotType.ARCHON.attackRadiusSquared, rc.getTeam())) {
            if (friend.type != RobotType.ARCHON && friend.health < friend.maxHealth) {
                rc.repair(friend.location);
                return;
            }
        }
    }
}
