package battlecode.common;

/** A robot as it was when it was sensed. It never updates, so sense the robot again in a later turn. */
public class RobotInfo {
    /** The robot's number, which it keeps for life. */
    public final int ID;
    /** Whom it belongs to. */
    public final Team team;
    /** Its kind. */
    public final RobotType type;
    /** Its square. */
    public final MapLocation location;
    /** It can move, build, clear and activate when this is below 1. */
    public final double coreDelay;
    /** It can attack when this is below 1. */
    public final double weaponDelay;
    /** The damage of its attack, with the outbreak in which it appeared. */
    public final double attackPower;
    /** It dies when this reaches 0. */
    public final double health;
    /** Its full health, with the outbreak in which it appeared. */
    public final double maxHealth;
    /** The turns left of a zombie's infection. */
    public final int zombieInfectedTurns;
    /** The turns left of a viper's infection. */
    public final int viperInfectedTurns;

    /** A record of these values. Making one has no effect on the game. */
    public RobotInfo(int ID, Team team, RobotType type, MapLocation location, double coreDelay, double weaponDelay,
            double attackPower, double health, double maxHealth, int zombieInfectedTurns, int viperInfectedTurns) {
        this.ID = ID;
        this.team = team;
        this.type = type;
        this.location = location;
        this.coreDelay = coreDelay;
        this.weaponDelay = weaponDelay;
        this.attackPower = attackPower;
        this.health = health;
        this.maxHealth = maxHealth;
        this.zombieInfectedTurns = zombieInfectedTurns;
        this.viperInfectedTurns = viperInfectedTurns;
    }

    /** The ID. Two records of one robot need not be equal, so compare their IDs. */
    @Override
    public int hashCode() {
        return ID;
    }

    /** The fields by name, without attackPower and maxHealth. */
    @Override
    public String toString() {
        return "RobotInfo{ID=" + ID + ", team=" + team + ", type=" + type + ", location=" + location
                + ", coreDelay=" + coreDelay + ", weaponDelay=" + weaponDelay + ", health=" + health
                + ", zombieInfectedTurns=" + zombieInfectedTurns + ", viperInfectedTurns=" + viperInfectedTurns + "}";
    }
}
