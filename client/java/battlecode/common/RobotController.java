package battlecode.common;

/**
 * One robot's senses and actions. Each robot is given its own, in {@code RobotPlayer.run}.
 *
 * <p>Every distance and radius is squared. A robot may do several actions in a turn, and later answers reflect them.
 * A refused action throws and changes nothing. Its reasons are listed in the order in which they are tested, and
 * names in capitals are values of {@link GameActionExceptionType}. Arrays are new and never null. A null argument
 * throws NullPointerException, unless a method says otherwise.
 */
public interface RobotController {
    // The game

    /** The present round. The first is 0. */
    int getRoundNum();

    /** The number of rounds after which the tie-breaks decide. */
    int getRoundLimit();

    /** Whether team A is alone against the zombies on this map. */
    boolean isArmageddon();

    /** False during the night of an Armageddon map, and true at all other times. */
    boolean isArmageddonDaytime();

    /** A copy of the map's whole schedule, with the rounds that have passed. */
    ZombieSpawnSchedule getZombieSpawnSchedule();

    /** Where a team's archons started, by x and then by y. It is empty for NEUTRAL, ZOMBIE and null. */
    MapLocation[] getInitialArchonLocations(Team team);

    /** The parts that the team can spend now. */
    double getTeamParts();

    /** How many robots the team has, counting this one and those under construction. */
    int getRobotCount();

    // This robot

    /** This robot's number, which it keeps for life. */
    int getID();

    /** This robot's team, A or B. */
    Team getTeam();

    /** This robot's type. It changes when a turret packs or unpacks. */
    RobotType getType();

    /** This robot's square. */
    MapLocation getLocation();

    /** The delay that holds up moving, building, clearing and activating. It falls by 1 each turn. */
    double getCoreDelay();

    /** The delay that holds up attacking. It falls by 1 each turn. */
    double getWeaponDelay();

    /** Whether the core delay is below 1. Sending a signal raises it. */
    boolean isCoreReady();

    /** Whether the weapon delay is below 1. Sending a signal raises it. */
    boolean isWeaponReady();

    /** This robot's health. It dies at 0. */
    double getHealth();

    /** The turns left of a zombie's infection. */
    int getZombieInfectedTurns();

    /** The turns left of a viper's infection. */
    int getViperInfectedTurns();

    /** The turns left of the longer of the two infections. */
    int getInfectedTurns();

    /** Whether this robot would rise as a zombie if it died now. */
    boolean isInfected();

    // Sensing

    /** Whether a square is within this robot's sensor radius, even if it is off the map. */
    boolean canSense(MapLocation at);

    /** The same as {@link #canSense}. */
    boolean canSenseLocation(MapLocation at);

    /**
     * Whether a square is on the map. This is how a robot finds the edges.
     *
     * @throws GameActionException OUT_OF_RANGE if the square is not in sight
     */
    boolean onTheMap(MapLocation at) throws GameActionException;

    /** The rubble on a square. It is -1 out of sight, and 0 off the map. */
    double senseRubble(MapLocation at);

    /** The parts on a square. It is -1 out of sight, and 0 off the map. */
    double senseParts(MapLocation at);

    /** The squares with parts in sight and within the radius, by x and then by y. A negative radius is full sight. */
    MapLocation[] sensePartLocations(int radiusSquared);

    /**
     * Whether a robot stands on a square, even this one. Rubble does not count.
     *
     * @throws GameActionException OUT_OF_RANGE if the square is not in sight
     */
    boolean isLocationOccupied(MapLocation at) throws GameActionException;

    /**
     * The robot on a square, even this one, or null if there is none.
     *
     * @throws GameActionException OUT_OF_RANGE if the square is not in sight
     */
    RobotInfo senseRobotAtLocation(MapLocation at) throws GameActionException;

    /** Whether the robot with this ID is alive and in sight. */
    boolean canSenseRobot(int id);

    /**
     * The robot with this ID, never null.
     *
     * @throws GameActionException CANT_SENSE_THAT unless it is alive and in sight
     */
    RobotInfo senseRobot(int id) throws GameActionException;

    /** Every other robot in sight, dens and neutrals included. They come in turn order, not nearest first. */
    RobotInfo[] senseNearbyRobots();

    /** The other robots in sight and within the radius, in turn order. A negative radius is full sight. */
    RobotInfo[] senseNearbyRobots(int radiusSquared);

    /** Like {@link #senseNearbyRobots(int)}, for one team. A null team means all teams. */
    RobotInfo[] senseNearbyRobots(int radiusSquared, Team team);

    /** Like {@link #senseNearbyRobots(int, Team)}, with the radius measured from the centre. Sight still limits it. */
    RobotInfo[] senseNearbyRobots(MapLocation centre, int radiusSquared, Team team);

    /** Like {@link #senseNearbyRobots(MapLocation, int, Team)}, for the opponent, zombies and dens together. */
    RobotInfo[] senseHostileRobots(MapLocation centre, int radiusSquared);

    // Moving

    /** Whether this type moves and the square that way is open to it. Ask {@link #isCoreReady} as well. */
    boolean canMove(Direction direction);

    /**
     * Steps to a neighbouring square. An archon collects the parts there.
     *
     * @throws GameActionException NOT_ACTIVE if the core is not ready, CANT_DO_THAT for a turret, and CANT_MOVE_THERE
     *     if the square is off the map, occupied or closed by rubble
     * @throws IllegalArgumentException for null, NONE and OMNI
     */
    void move(Direction direction) throws GameActionException;

    /**
     * Removes 5% of the rubble of a neighbouring square, and then 10 more. NONE means this robot's own square.
     *
     * @throws GameActionException NOT_ACTIVE if the core is not ready, and CANT_DO_THAT for a turret or a TTM or if the
     *     square is off the map
     * @throws IllegalArgumentException for OMNI
     */
    void clearRubble(Direction direction) throws GameActionException;

    /**
     * Turns this turret into a TTM, which can move. It adds 10 to both delays.
     *
     * @throws GameActionException CANT_DO_THAT unless this is a turret
     */
    void pack() throws GameActionException;

    /**
     * Turns this TTM into a turret, which can attack. It adds 10 to both delays.
     *
     * @throws GameActionException CANT_DO_THAT unless this is a TTM
     */
    void unpack() throws GameActionException;

    // Fighting

    /** Whether this type attacks and the square is in its range. Ask {@link #isWeaponReady} as well. */
    boolean canAttackLocation(MapLocation at);

    /**
     * Hits whatever stands on a square, even a friend. The square need not be in sight.
     *
     * @throws GameActionException NOT_ACTIVE if the weapon is not ready, CANT_DO_THAT if this type has none, and
     *     OUT_OF_RANGE if the square is too far, or too near for a turret
     */
    void attackLocation(MapLocation at) throws GameActionException;

    /** Destroys this robot. The call does not return. */
    void disintegrate();

    /** Destroys the whole team, which loses the game. The call does not return. */
    void resign();

    // An archon's work

    /** Whether this is an archon, archons build that type, and the team has the parts. */
    boolean hasBuildRequirements(RobotType type);

    /** Whether {@link #hasBuildRequirements} holds and the square is open to it. Ask {@link #isCoreReady} as well. */
    boolean canBuild(Direction direction, RobotType type);

    /**
     * Builds a robot on a neighbouring square. Both it and this archon are busy for its {@link RobotType#buildTurns}.
     *
     * @throws GameActionException CANT_DO_THAT unless this is an archon and archons build that type, NOT_ACTIVE if the
     *     core is not ready, NOT_ENOUGH_RESOURCE if parts are short, and CANT_MOVE_THERE if the square is not open
     */
    void build(Direction direction, RobotType type) throws GameActionException;

    /**
     * Wins over a neighbouring neutral robot, at no cost in parts. It gets a new ID.
     *
     * @throws GameActionException CANT_DO_THAT unless this is an archon, OUT_OF_RANGE beyond 2, NO_ROBOT_THERE for an
     *     empty square, CANT_DO_THAT if the robot is not neutral, and NOT_ACTIVE if the core is not ready
     */
    void activate(MapLocation at) throws GameActionException;

    /**
     * Gives a teammate 1 health. An archon can do it once a turn, whatever its delays.
     *
     * @throws GameActionException CANT_DO_THAT unless this is an archon, OUT_OF_RANGE beyond 24, NO_ROBOT_THERE for an
     *     empty square, and CANT_DO_THAT for another team's robot, a second repair in the turn, or an archon
     */
    void repair(MapLocation at) throws GameActionException;

    // Signals

    /**
     * Tells every other robot within the radius, of either team, this robot's ID, team and square. It adds a little to
     * both delays, and more for a large radius.
     *
     * @throws GameActionException CANT_DO_THAT for a negative radius, or after 5 in this turn
     */
    void broadcastSignal(int radiusSquared) throws GameActionException;

    /**
     * Like {@link #broadcastSignal}, with a message of two integers.
     *
     * @throws GameActionException CANT_DO_THAT unless this is an archon or a scout, for a negative radius, or after 20
     *     in this turn
     */
    void broadcastMessageSignal(int first, int second, int radiusSquared) throws GameActionException;

    /** How many plain signals this robot has sent in this turn. */
    int getBasicSignalCount();

    /** How many messages this robot has sent in this turn. */
    int getMessageSignalCount();

    /** Takes the oldest unread signal, which may be the opponent's, or gives null if there is none. */
    Signal readSignal();

    /** Takes all unread signals, the opponent's too, oldest first. */
    Signal[] emptySignalQueue();

    // Notes for the viewer, which have no effect on play

    /** Shows a line of text for this robot. An index other than 0, 1 or 2 is ignored. */
    void setIndicatorString(int index, String text);

    /** Marks a square for this robot. The colours go from 0 to 255. */
    void setIndicatorDot(MapLocation at, int red, int green, int blue);

    /** Draws a line for this robot. The colours go from 0 to 255. */
    void setIndicatorLine(MapLocation from, MapLocation to, int red, int green, int blue);

    /** Makes a remark for whoever studies the match. */
    void addMatchObservation(String text);

    /** Always 0. In the contest, a person could set these bits in the viewer. */
    long getControlBits();

    // Memory between the games of a series. Ringside plays single games, so nothing is kept.

    /**
     * Has no effect. In the contest, it left a value for the next game.
     *
     * @throws ArrayIndexOutOfBoundsException unless the index is from 0 to 31
     */
    void setTeamMemory(int index, long value);

    /** Like {@link #setTeamMemory(int, long)}, for the bits of the mask only. */
    void setTeamMemory(int index, long value, long mask);

    /** Always 32 zeros, as in the first game of a series. */
    long[] getTeamMemory();
}
