package battlecode.common;

import java.io.Serializable;

/** How many zombies of one type are due in a round of the {@link ZombieSpawnSchedule}. */
public class ZombieCount implements Serializable, Comparable<ZombieCount> {
    private static final long serialVersionUID = 1;

    private final RobotType type;
    private final int count;

    /** So many of this type. */
    public ZombieCount(RobotType type, int count) {
        this.type = type;
        this.count = count;
    }

    /** A copy. */
    public ZombieCount(ZombieCount other) {
        this(other.type, other.count);
    }

    /** The kind of zombie. */
    public RobotType getType() {
        return type;
    }

    /** How many, from all dens together. */
    public int getCount() {
        return count;
    }

    /** Orders by type, and then by count. */
    @Override
    public int compareTo(ZombieCount other) {
        return type != other.type ? type.ordinal() - other.type.ordinal() : count - other.count;
    }

    /** Whether the other has the same type and count. */
    @Override
    public boolean equals(Object other) {
        if (!(other instanceof ZombieCount)) return false;
        return type == ((ZombieCount) other).type && count == ((ZombieCount) other).count;
    }

    /** 31 times the type's hash, plus the count. */
    @Override
    public int hashCode() {
        return 31 * type.hashCode() + count;
    }
}
