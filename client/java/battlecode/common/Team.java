package battlecode.common;

/** Whom a robot belongs to. */
public enum Team {
    A,
    B,
    /** Robots that stand still until an archon activates them. */
    NEUTRAL,
    /** Zombies and their dens. */
    ZOMBIE;

    /** B for A, and A for B. NEUTRAL and ZOMBIE give themselves. */
    public Team opponent() {
        if (!isPlayer()) return this;
        return this == A ? B : A;
    }

    /** Whether this is A or B. */
    public boolean isPlayer() {
        return this == A || this == B;
    }
}
