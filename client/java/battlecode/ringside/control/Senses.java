package battlecode.ringside.control;

import static battlecode.common.GameActionExceptionType.*;
import static java.util.Objects.requireNonNull;

import battlecode.common.*;
import battlecode.ringside.world.*;
import java.util.*;
import java.util.function.Predicate;

/** A robot's queries. Whatever the team knows, each answers only from this robot's own sight. */
abstract class Senses implements RobotController {
    final World world;
    final Board board;
    final Body self;

    Senses(World world, Body self) {
        this.world = world;
        this.self = self;
        board = world.board;
    }

    static void check(boolean holds, GameActionExceptionType type, String otherwise) throws GameActionException {
        if (!holds) throw new GameActionException(type, otherwise);
    }

    static boolean isStep(Direction direction) {
        return direction != null && direction != Direction.NONE && direction != Direction.OMNI;
    }

    public int getRoundNum() { return world.round; }
    public int getRoundLimit() { return world.setup.rounds; }
    public boolean isArmageddon() { return world.setup.isArmageddon; }
    public boolean isArmageddonDaytime() { return !world.isNight; }
    public ZombieSpawnSchedule getZombieSpawnSchedule() { return world.setup.copyOfSchedule(); }
    public MapLocation[] getInitialArchonLocations(Team team) { return world.setup.archonsOf(team); }
    public double getTeamParts() { return world.parts; }
    public int getRobotCount() { return world.countOwn(); }

    public int getID() { return self.id; }
    public Team getTeam() { return self.team; }
    public RobotType getType() { return self.type; }
    public MapLocation getLocation() { return self.location; }
    public double getCoreDelay() { return self.coreDelay; }
    public double getWeaponDelay() { return self.weaponDelay; }
    public boolean isCoreReady() { return self.coreDelay < 1; }
    public boolean isWeaponReady() { return self.weaponDelay < 1; }
    public double getHealth() { return self.health; }
    public int getZombieInfectedTurns() { return self.zombieInfection; }
    public int getViperInfectedTurns() { return self.viperInfection; }
    public int getInfectedTurns() { return Math.max(self.zombieInfection, self.viperInfection); }
    public boolean isInfected() { return getInfectedTurns() > 0; }
    public int getBasicSignalCount() { return self.basicSignals; }
    public int getMessageSignalCount() { return self.messageSignals; }

    public boolean canSense(MapLocation at) {
        return self.sees(requireNonNull(at));
    }

    public boolean canSenseLocation(MapLocation at) {
        return canSense(at);
    }

    public boolean onTheMap(MapLocation at) throws GameActionException {
        checkInSight(at);
        return board.contains(at);
    }

    public double senseRubble(MapLocation at) {
        return canSense(at) ? board.rubbleAt(at) : -1;
    }

    public double senseParts(MapLocation at) {
        return canSense(at) ? board.partsAt(at) : -1;
    }

    public MapLocation[] sensePartLocations(int radius) {
        return board.partsAround(self.location, Math.min(self.sight(), radius < 0 ? Integer.MAX_VALUE : radius));
    }

    public boolean isLocationOccupied(MapLocation at) throws GameActionException {
        checkInSight(at);
        return board.occupantOf(at) != null;
    }

    public RobotInfo senseRobotAtLocation(MapLocation at) throws GameActionException {
        return isLocationOccupied(at) ? board.occupantOf(at).info() : null;
    }

    public boolean canSenseRobot(int id) {
        Body body = world.find(id);
        return body != null && body.isPresent && self.sees(body.location);
    }

    public RobotInfo senseRobot(int id) throws GameActionException {
        check(canSenseRobot(id), CANT_SENSE_THAT, "No robot of that id is in sight.");
        return world.find(id).info();
    }

    public RobotInfo[] senseNearbyRobots() {
        return senseNearbyRobots(-1);
    }

    public RobotInfo[] senseNearbyRobots(int radius) {
        return senseNearbyRobots(radius, null);
    }

    public RobotInfo[] senseNearbyRobots(int radius, Team team) {
        return senseNearbyRobots(self.location, radius, team);
    }

    public RobotInfo[] senseNearbyRobots(MapLocation centre, int radius, Team team) {
        return robotsAround(centre, radius, other -> team == null || other == team);
    }

    public RobotInfo[] senseHostileRobots(MapLocation centre, int radius) {
        return robotsAround(centre, radius, other -> other == Team.ZOMBIE || other == self.team.opponent());
    }

    public boolean canMove(Direction direction) {
        return isStep(requireNonNull(direction)) && self.type.canMove()
                && board.isOpen(self.location.add(direction), self.type);
    }

    public boolean canAttackLocation(MapLocation at) {
        int distance = self.location.distanceSquaredTo(requireNonNull(at));
        boolean isTooNear = self.type == RobotType.TURRET && distance < GameConstants.TURRET_MINIMUM_RANGE;
        return self.type.canAttack() && distance <= self.type.attackRadiusSquared && !isTooNear;
    }

    public boolean hasBuildRequirements(RobotType type) {
        return type.spawnSource == RobotType.ARCHON && self.type == RobotType.ARCHON && world.parts >= type.partCost;
    }

    public boolean canBuild(Direction direction, RobotType type) {
        requireNonNull(direction);
        return hasBuildRequirements(type) && isStep(direction) && board.isOpen(self.location.add(direction), type);
    }

    public Signal readSignal() {
        return self.inbox.pollFirst();
    }

    public Signal[] emptySignalQueue() {
        Signal[] all = self.inbox.toArray(new Signal[0]);
        self.inbox.clear();
        return all;
    }

    private void checkInSight(MapLocation at) throws GameActionException {
        check(canSense(at), OUT_OF_RANGE, "The square is out of sight.");
    }

    private RobotInfo[] robotsAround(MapLocation centre, int radius, Predicate<Team> isWanted) {
        requireNonNull(centre);
        List<RobotInfo> found = new ArrayList<>();
        for (Body body : world.bodies) {
            if (body == self || !self.sees(body.location) || !isWanted.test(body.team)) continue;
            if (radius < 0 || centre.distanceSquaredTo(body.location) <= radius) found.add(body.info());
        }
        return found.toArray(new RobotInfo[0]);
    }
}
