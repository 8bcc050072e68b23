package battlecode.common;

/** The numbers of the rules. Those of each kind of robot are in {@link RobotType}. */
public interface GameConstants {
    /** The fewest rows of an official map. */
    int MAP_MIN_HEIGHT = 30;
    /** The most rows of an official map. */
    int MAP_MAX_HEIGHT = 80;
    /** The fewest columns of an official map. */
    int MAP_MIN_WIDTH = 30;
    /** The most columns of an official map. */
    int MAP_MAX_WIDTH = 80;
    /** The most archons that a team starts with on an official map. */
    int NUMBER_OF_ARCHONS_MAX = 4;
    /** The contest's seed for a map that named none. */
    int GAME_DEFAULT_SEED = 6370;
    /** The usual length of a game. {@link RobotController#getRoundLimit} gives this game's. */
    int GAME_DEFAULT_ROUNDS = 3000;

    /** The length of {@link RobotController#getTeamMemory}. */
    int TEAM_MEMORY_LENGTH = 32;
    /** How many indicator strings a robot has. */
    int NUMBER_OF_INDICATOR_STRINGS = 3;
    /** The bytecodes that it costs to catch an exception. */
    int EXCEPTION_BYTECODE_PENALTY = 500;

    /** The most unread signals that a robot keeps. The oldest are dropped. */
    int SIGNAL_QUEUE_MAX_SIZE = 1000;
    /** The most plain signals that a robot sends in a turn. */
    int BASIC_SIGNALS_PER_TURN = 5;
    /** The most messages that an archon or a scout sends in a turn. */
    int MESSAGE_SIGNALS_PER_TURN = 20;
    /** A signal costs only the base delay up to this many times the sender's sensor radius. */
    double BROADCAST_RANGE_MULTIPLIER = 2;
    /** What every signal adds to both of the sender's delays. */
    double BROADCAST_BASE_DELAY_INCREASE = 0.05;
    /** What a signal adds to both delays for each further sensor radius that it reaches. */
    double BROADCAST_ADDITIONAL_DELAY_INCREASE = 0.03;

    /** The parts that a team starts with. */
    double PARTS_INITIAL_AMOUNT = 300;
    /** The parts that a team gains in a round, before the penalty for its robots. */
    double ARCHON_PART_INCOME = 2;
    /** What each robot takes from its team's income. */
    double PART_INCOME_UNIT_PENALTY = 0.01;
    /** The parts for destroying a den. */
    double DEN_PART_REWARD = 200;

    /** How many times as long a diagonal step takes. */
    double DIAGONAL_DELAY_MULTIPLIER = 1.4;
    /** This much rubble closes a square, except to types that ignore rubble. */
    double RUBBLE_OBSTRUCTION_THRESH = 100;
    /** This much rubble doubles the delays of a step onto the square. */
    double RUBBLE_SLOW_THRESH = 50;
    /** The share of a square's rubble that one clearing removes. */
    double RUBBLE_CLEAR_PERCENTAGE = 0.05;
    /** The rubble that one clearing removes after that share. */
    double RUBBLE_CLEAR_FLAT_AMOUNT = 10;
    /** The share of the usual rubble that a turret's victim leaves. */
    double RUBBLE_FROM_TURRET_FACTOR = 1.0 / 3.0;

    /** A turret cannot hit a square at a smaller squared distance than this. */
    int TURRET_MINIMUM_RANGE = 6;
    /** What packing or unpacking adds to both delays. */
    int TURRET_TRANSFORM_DELAY = 10;
    /** The squared distance within which an archon activates a neutral robot. */
    int ARCHON_ACTIVATION_RANGE = 2;
    /** The health that one repair restores. */
    double ARCHON_REPAIR_AMOUNT = 1;
    /** How many times as hard a guard hits zombies and dens. */
    double GUARD_ZOMBIE_MULTIPLIER = 2;
    /** A guard's armour works against hits of more damage than this. */
    double GUARD_DEFENSE_THRESHOLD = 10;
    /** The damage that a guard's armour takes off such a hit. */
    double GUARD_DAMAGE_REDUCTION = 4;
    /** The health that a viper's victim loses in each turn of its infection. */
    double VIPER_INFECTION_DAMAGE = 2;

    /** The damage to each neighbour of a den that has no room for its zombies. */
    double DEN_SPAWN_PROXIMITY_DAMAGE = 10;
    /** New zombies grow stronger each time that this many rounds have passed. */
    int OUTBREAK_TIMER = 300;
    /** The rounds of a day on an Armageddon map. */
    int ARMAGEDDON_DAY_TIMER = 300;
    /** The rounds of a night on an Armageddon map. */
    int ARMAGEDDON_NIGHT_TIMER = 900;
    /** The outbreak multiplier of an Armageddon day. */
    double ARMAGEDDON_DAY_OUTBREAK_MULTIPLIER = 1;
    /** The outbreak multiplier of an Armageddon night. */
    double ARMAGEDDON_NIGHT_OUTBREAK_MULTIPLIER = 2;
    /** What a zombie's health changes by in each turn of an Armageddon day. */
    double ARMAGEDDON_DAY_ZOMBIE_REGENERATION = -0.2;
    /** What a zombie's health changes by in each turn of an Armageddon night. */
    double ARMAGEDDON_NIGHT_ZOMBIE_REGENERATION = 0.05;
}
