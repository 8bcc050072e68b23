package battlecode.ringside.control;

import static battlecode.common.GameActionExceptionType.*;
import static battlecode.common.GameConstants.*;
import static java.util.Objects.requireNonNull;

import battlecode.common.*;
import battlecode.ringside.answer.Orders;
import battlecode.ringside.program.Program;
import battlecode.ringside.world.*;
import java.util.*;

/** A robot's actions. Each is checked in the original's order, and only one that passes becomes an order. */
abstract class Actions extends Senses {
    private final Rules rules;
    private final Orders orders;

    Actions(World world, Body self, Orders orders) {
        super(world, self);
        this.orders = orders;
        rules = new Rules(world);
    }

    public void move(Direction direction) throws GameActionException {
        checkCore();
        check(self.type.canMove(), CANT_DO_THAT, "This type of robot cannot move.");
        if (!isStep(direction)) throw new IllegalArgumentException("A robot cannot move " + direction + ".");
        check(canMove(direction), CANT_MOVE_THERE, "The square is taken, off the map or blocked by rubble.");
        give(Map.of("do", "move", "dir", Wire.nameOf(direction)));
        rules.move(self, direction);
    }

    public void clearRubble(Direction direction) throws GameActionException {
        MapLocation at = self.location.add(direction);
        checkCore();
        check(self.type.canClearRubble(), CANT_DO_THAT, "This type of robot cannot clear rubble.");
        if (direction == Direction.OMNI) throw new IllegalArgumentException("A robot cannot clear OMNI.");
        check(board.contains(at), CANT_DO_THAT, "The square is off the map.");
        // If rubble has just fallen there, an order would cost a delay that the robot's next action does not expect.
        if (board.rubbleAt(at) == 0) return;
        give(Map.of("do", "clear", "dir", Wire.nameOf(direction)));
        rules.clear(self, at);
    }

    public void attackLocation(MapLocation at) throws GameActionException {
        requireNonNull(at);
        check(isWeaponReady(), NOT_ACTIVE, "The weapon is not ready; see isWeaponReady.");
        check(self.type.canAttack(), CANT_DO_THAT, "This type of robot cannot attack.");
        check(canAttackLocation(at), OUT_OF_RANGE, "The square is not within range; see canAttackLocation.");
        // In the original it hits what it has just sensed, but here that may have moved since the view was taken.
        Body victim = board.occupantOf(at);
        if (victim != null && victim.viewId != 0) give(Map.of("do", "attack", "target", victim.viewId));
        else give(Map.of("do", "attack", "at", Wire.squareOf(at)));
        rules.attack(self, at);
        if (!self.isPresent) throw Program.die();
    }

    public void build(Direction direction, RobotType type) throws GameActionException {
        MapLocation at = self.location.add(direction);
        requireNonNull(type);
        checkArchon();
        check(type.spawnSource == RobotType.ARCHON, CANT_DO_THAT, "An archon cannot build that type.");
        checkCore();
        check(hasBuildRequirements(type), NOT_ENOUGH_RESOURCE, "The team has too few parts.");
        check(canBuild(direction, type), CANT_MOVE_THERE, "The square is taken, off the map or blocked by rubble.");
        give(Map.of("do", "build", "dir", Wire.nameOf(direction), "type", Wire.nameOf(type)));
        rules.build(self, at, type);
    }

    public void activate(MapLocation at) throws GameActionException {
        Body neutral = reach(at, ARCHON_ACTIVATION_RANGE);
        check(neutral.team == Team.NEUTRAL, CANT_DO_THAT, "That robot is not neutral.");
        checkCore();
        give(Map.of("do", "activate", "at", Wire.squareOf(at)));
        rules.activate(self, neutral);
    }

    public void repair(MapLocation at) throws GameActionException {
        Body patient = reach(at, RobotType.ARCHON.attackRadiusSquared);
        check(patient.team == self.team, CANT_DO_THAT, "That robot is of another team.");
        check(self.repairs == 0, CANT_DO_THAT, "An archon repairs only once in a turn.");
        check(patient.type != RobotType.ARCHON, CANT_DO_THAT, "An archon cannot be repaired.");
        give(Map.of("do", "repair", "at", Wire.squareOf(at)));
        rules.repair(self, patient);
    }

    public void pack() throws GameActionException {
        check(self.type == RobotType.TURRET, CANT_DO_THAT, "Only a turret can pack.");
        give(Map.of("do", "pack"));
        rules.transform(self, RobotType.TTM);
    }

    public void unpack() throws GameActionException {
        check(self.type == RobotType.TTM, CANT_DO_THAT, "Only a ttm can unpack.");
        give(Map.of("do", "unpack"));
        rules.transform(self, RobotType.TURRET);
    }

    public void broadcastSignal(int radius) throws GameActionException {
        check(radius >= 0, CANT_DO_THAT, "The radius is below 0.");
        check(self.basicSignals < BASIC_SIGNALS_PER_TURN, CANT_DO_THAT, "It has sent all of this turn's signals.");
        give(Map.of("do", "signal", "radius", radius));
        self.basicSignals++;
        rules.signal(self, new Signal(self.location, self.id, self.team), radius);
    }

    public void broadcastMessageSignal(int first, int second, int radius) throws GameActionException {
        check(self.type.canMessageSignal(), CANT_DO_THAT, "Only archons and scouts send messages.");
        check(radius >= 0, CANT_DO_THAT, "The radius is below 0.");
        check(self.messageSignals < MESSAGE_SIGNALS_PER_TURN, CANT_DO_THAT, "It has sent all of this turn's messages.");
        give(Map.of("do", "signal", "radius", radius, "message", List.of(first, second)));
        self.messageSignals++;
        rules.signal(self, new Signal(self.location, self.id, self.team, first, second), radius);
    }

    /** Every robot whose program has ended is ordered to disintegrate, or to resign if it ended so. */
    public void disintegrate() {
        throw Program.die();
    }

    public void resign() {
        Program.checkAlive();
        self.hasResigned = true;
        rules.resign();
        throw Program.die();
    }

    private void give(Map<String, Object> order) {
        Program.checkAlive();
        orders.give(self.viewId, order);
    }

    private void checkCore() throws GameActionException {
        check(isCoreReady(), NOT_ACTIVE, "The core is not ready; see isCoreReady.");
    }

    private void checkArchon() throws GameActionException {
        check(self.type == RobotType.ARCHON, CANT_DO_THAT, "Only an archon can do that.");
    }

    /** The robot that an archon is to activate or repair. */
    private Body reach(MapLocation at, int range) throws GameActionException {
        requireNonNull(at);
        checkArchon();
        check(self.location.distanceSquaredTo(at) <= range, OUT_OF_RANGE, "The square is too far away.");
        check(board.occupantOf(at) != null, NO_ROBOT_THERE, "There is no robot on the square.");
        return board.occupantOf(at);
    }
}
