package crowd;

import battlecode.common.*;

/** Uses the controller as an entry does, and hardly thinks, so that a turn's time is the library's. It hurts no one. */
public class RobotPlayer {
    static final Direction[] DIRECTIONS = Direction.values();

    public static void run(RobotController rc) throws GameActionException {
        for (; ; Clock.yield()) {
            int heard = rc.emptySignalQueue().length;
            int friends = rc.senseNearbyRobots(-1, rc.getTeam()).length;
            int hostiles = rc.senseHostileRobots(rc.getLocation(), -1).length;
            int piles = rc.sensePartLocations(-1).length;
            rc.setIndicatorString(0, heard + " heard, " + friends + " friends, " + hostiles + " hostiles, " + piles + " piles");
            Direction way = DIRECTIONS[(int) (Math.random() * 8)];
            if (rc.isCoreReady() && rc.canMove(way)) rc.move(way);
            if (rc.getType().canMessageSignal()) rc.broadcastMessageSignal(friends, hostiles, 100);
            else if (hostiles > 0) rc.broadcastSignal(48);
        }
    }
}
