package battlecode.ringside.world;

import static battlecode.common.GameConstants.*;

import battlecode.common.*;
import java.util.List;

/**
 * What the team's actions do, so that the rest of its robots see that in the same round. Whoever calls one has checked
 * it. Each formula keeps the order of the match's own, since the last bit decides whether a delay is below 1.
 */
public final class Rules {
    private static final int ACTIVATION_DELAY = 2;

    private final World world;
    private final Board board;

    public Rules(World world) {
        this.world = world;
        board = world.board;
    }

    static double fallen(double delay) {
        return Math.max(0, delay - 1);
    }

    public void beginTurn(Body robot) {
        robot.coreDelay = fallen(robot.coreDelay);
        robot.weaponDelay = fallen(robot.weaponDelay);
        robot.basicSignals = robot.messageSignals = robot.repairs = 0;
    }

    public void endTurn(Body robot, boolean disintegrates) {
        if (robot.isPresent && robot.viperInfection > 0) {
            hurt(robot, VIPER_INFECTION_DAMAGE, 1);
            robot.viperInfection--;
        }
        if (robot.zombieInfection > 0) robot.zombieInfection--;
        if (robot.isPresent && disintegrates) destroy(robot, 1);
    }

    public void move(Body robot, Direction direction) {
        MapLocation to = robot.location.add(direction);
        double diagonal = direction.isDiagonal() ? DIAGONAL_DELAY_MULTIPLIER : 1;
        double slow = board.rubbleAt(to) >= RUBBLE_SLOW_THRESH && !robot.type.ignoresRubble ? 2 : 1;
        robot.coreDelay += robot.type.movementDelay * diagonal * slow;
        robot.weaponDelay = Math.max(robot.weaponDelay, robot.type.cooldownDelay * slow);
        board.occupants[board.indexOf(robot.location)] = null;
        board.occupants[board.indexOf(to)] = robot;
        robot.location = to;
        collectParts(robot);
    }

    public void clear(Body robot, MapLocation at) {
        double rest = board.rubbleAt(at) * (1 - RUBBLE_CLEAR_PERCENTAGE) - RUBBLE_CLEAR_FLAT_AMOUNT;
        board.rubble[board.indexOf(at)] = Math.max(0, rest);
        robot.coreDelay += robot.type.movementDelay;
        robot.weaponDelay = Math.max(robot.weaponDelay, robot.type.cooldownDelay);
    }

    public void attack(Body robot, MapLocation at) {
        robot.weaponDelay += robot.type.attackDelay;
        robot.coreDelay = Math.max(robot.coreDelay, robot.type.cooldownDelay);
        Body victim = board.occupantOf(at);
        if (victim == null) return;
        if (robot.type.canInfect() && victim.type.isInfectable()) {
            if (robot.type == RobotType.VIPER) victim.viperInfection = robot.type.infectTurns;
            else victim.zombieInfection = robot.type.infectTurns;
        }
        double damage = robot.attackPower;
        if (robot.type == RobotType.GUARD && victim.type.isZombie) damage *= GUARD_ZOMBIE_MULTIPLIER;
        if (victim.type == RobotType.GUARD && damage > GUARD_DEFENSE_THRESHOLD) damage -= GUARD_DAMAGE_REDUCTION;
        hurt(victim, damage, robot.type == RobotType.TURRET ? RUBBLE_FROM_TURRET_FACTOR : 1);
        if (victim.type == RobotType.ZOMBIEDEN && !victim.isPresent) world.parts += DEN_PART_REWARD;
    }

    public void build(Body archon, MapLocation at, RobotType type) {
        world.parts -= type.partCost;
        create(type, archon.team, at);
        archon.coreDelay += type.buildTurns;
        archon.weaponDelay = Math.max(archon.weaponDelay, type.buildTurns);
    }

    public void activate(Body archon, Body neutral) {
        world.remove(neutral);
        collectParts(create(neutral.type, archon.team, neutral.location));
        archon.coreDelay += ACTIVATION_DELAY;
    }

    public void repair(Body archon, Body patient) {
        patient.health = Math.min(patient.maxHealth, patient.health + ARCHON_REPAIR_AMOUNT);
        archon.repairs++;
    }

    public void transform(Body robot, RobotType into) {
        robot.type = into;
        robot.coreDelay += TURRET_TRANSFORM_DELAY;
        robot.weaponDelay += TURRET_TRANSFORM_DELAY;
    }

    public void signal(Body sender, Signal signal, int radius) {
        double beyond = Math.max(0, radius / (double) sender.type.sensorRadiusSquared - BROADCAST_RANGE_MULTIPLIER);
        double delay = BROADCAST_BASE_DELAY_INCREASE + BROADCAST_ADDITIONAL_DELAY_INCREASE * beyond;
        sender.coreDelay += delay;
        sender.weaponDelay += delay;
        for (Body body : world.bodies) {
            boolean isTeammate = body.team == sender.team && body != sender;
            if (isTeammate && body.location.distanceSquaredTo(sender.location) <= radius) body.hear(signal);
        }
    }

    public void resign() {
        for (Body body : List.copyOf(world.bodies)) if (body.team == world.setup.team) destroy(body, 1);
    }

    private void hurt(Body robot, double damage, double remains) {
        robot.health -= damage;
        if (robot.health <= 0) destroy(robot, remains);
    }

    /** `remains` is the share of its full health that it leaves as rubble. */
    private void destroy(Body robot, double remains) {
        world.remove(robot);
        boolean isInfected = robot.zombieInfection > 0 || robot.viperInfection > 0;
        if (isInfected) create(robot.type.turnsInto, Team.ZOMBIE, robot.location);
        else board.rubble[board.indexOf(robot.location)] += remains * robot.maxHealth;
    }

    private Body create(RobotType type, Team team, MapLocation at) {
        Body body = world.meet(world.ids.invent(), team, false);
        double strength = team == Team.ZOMBIE ? type.getOutbreakMultiplier(world.round, world.setup.isArmageddon) : 1;
        body.type = type;
        body.location = at;
        body.health = body.maxHealth = type.maxHealth * strength;
        body.attackPower = type.attackPower * strength;
        world.add(body);
        return body;
    }

    private void collectParts(Body robot) {
        if (robot.type != RobotType.ARCHON) return;
        world.parts += board.partsAt(robot.location);
        board.parts[board.indexOf(robot.location)] = 0;
    }
}
