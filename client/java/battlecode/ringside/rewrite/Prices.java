package battlecode.ringside.rewrite;

import java.util.*;

/** What a call costs in bytecodes. The API's prices are the original's, and those of the JDK stand in for its code. */
final class Prices {
    private static final Map<String, Integer> API = new HashMap<>();

    static {
        list("Direction", 1, "isDiagonal opposite rotateLeft rotateRight");
        list("Team", 1, "opponent isPlayer");
        list("Signal", 1, "getID getRobotID getTeam getLocation getMessage");
        list("MapLocation", 1, "equals compareTo");
        list("MapLocation", 5, "toString isAdjacentTo add subtract");
        list("MapLocation", 10, "distanceSquaredTo directionTo");
        list("MapLocation", 25, "valueOf");
        list("MapLocation", 50, "getAllMapLocationsWithinRadiusSq");
        list("RobotController", 1, "getRoundNum getRoundLimit isArmageddonDaytime getZombieSpawnSchedule getTeamParts");
        list("RobotController", 1, "getID getTeam getType getLocation getCoreDelay getWeaponDelay getHealth");
        list("RobotController", 1, "getZombieInfectedTurns getViperInfectedTurns getInfectedTurns isInfected");
        list("RobotController", 1, "getBasicSignalCount getMessageSignalCount");
        list("RobotController", 5, "isCoreReady isWeaponReady canSense canSenseLocation onTheMap senseRubble");
        list("RobotController", 5, "senseParts canSenseRobot hasBuildRequirements readSignal emptySignalQueue");
        list("RobotController", 10, "canMove canAttackLocation canBuild");
        list("RobotController", 20, "getRobotCount isLocationOccupied senseRobotAtLocation");
        list("RobotController", 25, "senseRobot");
        list("RobotController", 100, "getInitialArchonLocations sensePartLocations senseNearbyRobots");
        list("RobotController", 100, "senseHostileRobots broadcastSignal broadcastMessageSignal");
    }

    private Prices() {}

    static int of(String owner, String name) {
        if (name.equals("hashCode")) return 1;
        if (owner.startsWith("java/util/") || owner.startsWith("java/math/")) return 10;
        if (owner.equals("java/lang/Math") || owner.equals("java/lang/StrictMath")) return 5;
        return API.getOrDefault(owner + "." + name, 0);
    }

    private static void list(String type, int price, String names) {
        for (String name : names.split(" ")) API.put("battlecode/common/" + type + "." + name, price);
    }
}
