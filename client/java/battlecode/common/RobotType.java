package battlecode.common;

/** The kinds of robot, with their figures. Every radius is squared. */
public enum RobotType {
    // Cost, build turns, health, attack power, attack and sensor radius, movement, attack and cooldown delay,
    // infect turns, bytecodes, ignores rubble, spawn source, turns into.

    /** Releases zombies on a schedule. Destroying it earns 200 parts. */
    ZOMBIEDEN(0, 0, 2000, 0, 0, -1, 0, 0, 0, 0, 10000, false, null, null),
    /** A slow zombie that bites its neighbours. */
    STANDARDZOMBIE(0, 0, 60, 2.5, 2, -1, 3, 2, 1, 10, 10000, false, ZOMBIEDEN, null),
    /** A zombie that reaches as far as a soldier. */
    RANGEDZOMBIE(0, 0, 60, 3, 13, -1, 3, 1, 1, 10, 10000, false, ZOMBIEDEN, null),
    /** A zombie that runs over rubble, as fast as a scout. */
    FASTZOMBIE(0, 0, 80, 3, 2, -1, 1.4, 1, 1, 10, 10000, true, ZOMBIEDEN, null),
    /** A very slow, very strong zombie that walks over rubble. */
    BIGZOMBIE(0, 0, 500, 25, 2, -1, 4, 3, 2, 10, 10000, true, ZOMBIEDEN, null),
    /** Builds, repairs, activates and collects parts. A team loses with its last archon. */
    ARCHON(0, 0, 1000, 0, 24, 35, 2, 1, 1, 0, 20000, false, null, BIGZOMBIE),
    /** Sees far, flies over rubble and sends messages, but has no weapon. */
    SCOUT(25, 20, 80, 0, 0, 53, 1.4, 0, 1, 0, 20000, true, ARCHON, FASTZOMBIE),
    /** A cheap fighter that shoots from a distance. */
    SOLDIER(30, 12, 60, 4, 13, 24, 2, 2, 1, 0, 10000, false, ARCHON, STANDARDZOMBIE),
    /** A tough fighter that hits its neighbours, and zombies twice as hard. */
    GUARD(30, 10, 145, 1.5, 2, 24, 2, 1, 1, 0, 10000, false, ARCHON, STANDARDZOMBIE),
    /** Its shots infect: the victim loses health each turn, and rises as a zombie if it dies. */
    VIPER(120, 30, 120, 2, 20, 24, 2, 3, 1, 20, 10000, false, ARCHON, RANGEDZOMBIE),
    /** Shoots farther than it sees, but not at close range. It must pack to move. */
    TURRET(130, 25, 100, 13, 40, 24, 0, 3, 3, 0, 10000, false, ARCHON, RANGEDZOMBIE),
    /** A turret that is packed for travel. */
    TTM(130, 10, 100, 0, 0, 24, 2, 0, 2, 0, 10000, false, TURRET, RANGEDZOMBIE);

    private static final double[] OUTBREAKS = {1, 1.1, 1.2, 1.3, 1.5, 1.7, 2, 2.3, 2.6, 3};

    /** The parts that it costs to build. */
    public final int partCost;
    /** The turns for which both the new robot and its archon are busy. */
    public final int buildTurns;
    /** How far it attacks, or how far an archon repairs. */
    public final int attackRadiusSquared;
    /** How far it sees. Zombies see everything, and have -1. */
    public final int sensorRadiusSquared;
    /** The turns for which its attack infects the victim. */
    public final int infectTurns;
    /** How much it may think in one turn. See {@link Clock}. */
    public final int bytecodeLimit;
    /** Its full health, before any outbreak. */
    public final double maxHealth;
    /** The damage of one attack, before any outbreak. */
    public final double attackPower;
    /** What a move adds to its core delay. */
    public final double movementDelay;
    /** What an attack adds to its weapon delay. */
    public final double attackDelay;
    /** The least weapon delay after a move, and the least core delay after an attack. */
    public final double cooldownDelay;
    /** The type that makes it, or null. */
    public final RobotType spawnSource;
    /** The zombie that rises when it dies infected, or null. */
    public final RobotType turnsInto;
    /** True for a den alone. */
    public final boolean isBuilding;
    /** True for the four kinds of zombie, and for a den. */
    public final boolean isZombie;
    /** Whether rubble neither stops nor slows it. */
    public final boolean ignoresRubble;
    /** Always 0. */
    public final int strengthWeight;

    RobotType(int partCost, int buildTurns, double maxHealth, double attackPower, int attackRadiusSquared,
            int sensorRadiusSquared, double movementDelay, double attackDelay, double cooldownDelay, int infectTurns,
            int bytecodeLimit, boolean ignoresRubble, RobotType spawnSource, RobotType turnsInto) {
        this.partCost = partCost;
        this.buildTurns = buildTurns;
        this.maxHealth = maxHealth;
        this.attackPower = attackPower;
        this.attackRadiusSquared = attackRadiusSquared;
        this.sensorRadiusSquared = sensorRadiusSquared;
        this.movementDelay = movementDelay;
        this.attackDelay = attackDelay;
        this.cooldownDelay = cooldownDelay;
        this.infectTurns = infectTurns;
        this.bytecodeLimit = bytecodeLimit;
        this.ignoresRubble = ignoresRubble;
        this.spawnSource = spawnSource;
        this.turnsInto = turnsInto;
        this.isBuilding = ordinal() == 0;
        this.isZombie = turnsInto == null;
        this.strengthWeight = 0;
    }

    /** Whether it has a weapon. */
    public boolean canAttack() {
        return attackPower > 0;
    }

    /** Whether its attack infects. */
    public boolean canInfect() {
        return infectTurns > 0;
    }

    /** Whether it can be infected, as all but zombies and dens can. */
    public boolean isInfectable() {
        return !isZombie;
    }

    /** True for all but a den and a turret. */
    public boolean canMove() {
        return this != ZOMBIEDEN && this != TURRET;
    }

    /** True for all but a turret and a TTM. */
    public boolean canClearRubble() {
        return this != TURRET && this != TTM;
    }

    /** True for an archon and a den. */
    public boolean canBuild() {
        return this == ARCHON || this == ZOMBIEDEN;
    }

    /** Whether its signals may carry a message, as an archon's and a scout's may. */
    public boolean canMessageSignal() {
        return this == ARCHON || this == SCOUT;
    }

    /** Whether an archon or a den makes it. */
    public boolean isBuildable() {
        return spawnSource == ARCHON || spawnSource == ZOMBIEDEN;
    }

    /** What multiplies the health and attack power of a zombie that appears in this round of an ordinary map. */
    public double getOutbreakMultiplier(int round) {
        return getOutbreakMultiplier(round, false);
    }

    /** What multiplies the health and attack power of a zombie that appears in this round. */
    public double getOutbreakMultiplier(int round, boolean armageddon) {
        if (armageddon) {
            int hour = round % (GameConstants.ARMAGEDDON_DAY_TIMER + GameConstants.ARMAGEDDON_NIGHT_TIMER);
            if (hour < GameConstants.ARMAGEDDON_DAY_TIMER) return GameConstants.ARMAGEDDON_DAY_OUTBREAK_MULTIPLIER;
            return GameConstants.ARMAGEDDON_NIGHT_OUTBREAK_MULTIPLIER;
        }
        int level = Math.max(0, round / GameConstants.OUTBREAK_TIMER);
        return level < OUTBREAKS.length ? OUTBREAKS[level] : level - 6;
    }

    /** The attack power of one that appears in this round of an ordinary map. Only zombies grow. */
    public double attackPower(int round) {
        return attackPower(round, false);
    }

    /** The attack power of one that appears in this round. Only zombies grow. */
    public double attackPower(int round, boolean armageddon) {
        return isZombie ? attackPower * getOutbreakMultiplier(round, armageddon) : attackPower;
    }

    /** The full health of one that appears in this round of an ordinary map. Only zombies grow. */
    public double maxHealth(int round) {
        return maxHealth(round, false);
    }

    /** The full health of one that appears in this round. Only zombies grow. */
    public double maxHealth(int round, boolean armageddon) {
        return isZombie ? maxHealth * getOutbreakMultiplier(round, armageddon) : maxHealth;
    }
}
