package mybot;

import battlecode.common.*;

/** Shoots what it can, and otherwise stays near an archon. */
class Soldier {
    /** How far it strays from home, squared. */
    static final int LEASH = 18;

    /** Where it was built, or where an archon last called for help. */
    static MapLocation home;

    static void takeTurn(RobotController rc) throws GameActionException {
        MapLocation here = rc.getLocation();
        if (home == null) home = here;
        for (Signal signal : rc.emptySignalQueue()) {
            // The opponent's signals arrive too.
            if (signal.getTeam() == rc.getTeam()) home = signal.getLocation();
        }

        // To do better: shoot the weakest first, and step back from a zombie that comes close.
        RobotInfo[] hostiles = rc.senseHostileRobots(here, -1);
        for (RobotInfo hostile : hostiles) {
            if (!rc.canAttackLocation(hostile.location)) continue;
            rc.setIndicatorString(0, "Shooting at a " + hostile.type);
            if (rc.isWeaponReady()) rc.attackLocation(hostile.location);
            return;
        }

        // To do better: once the army is large, march on the dens, or on the enemy (rc.getInitialArchonLocations).
        rc.setIndicatorString(0, "Guarding " + home);
        if (hostiles.length > 0) Moving.step(rc, here.directionTo(hostiles[0].location));
        else if (here.distanceSquaredTo(home) > LEASH) Moving.step(rc, here.directionTo(home));
        else Moving.wander(rc);
    }
}
