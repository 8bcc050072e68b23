package battlecode.ringside.world;

import battlecode.common.*;
import java.util.*;

/** A robot of any team, as far as it is known. */
public final class Body {
    /** As the API shows it. */
    public final int id;
    public final Team team;
    /** The id by which this round's view lists it, or 0 if that does not. */
    public int viewId;
    public RobotType type;
    public MapLocation location;
    public double health, maxHealth, attackPower, coreDelay, weaponDelay;
    public int zombieInfection, viperInfection;
    /** Whether it is on the board. */
    public boolean isPresent;

    /** These are for the team's own robots alone. */
    public final Deque<Signal> inbox = new ArrayDeque<>(0);
    public boolean isFinished, hasResigned;
    public int basicSignals, messageSignals, repairs;

    /** Lower is earlier in the turn order. */
    final int seniority;
    private RobotInfo info;

    Body(int id, Team team, int seniority) {
        this.id = id;
        this.team = team;
        this.seniority = seniority;
    }

    /** A map may have a neutral zombie, which still sees all once it is activated. */
    public int sight() {
        return type.isZombie ? Integer.MAX_VALUE : type.sensorRadiusSquared;
    }

    public boolean sees(MapLocation square) {
        return location.distanceSquaredTo(square) <= sight();
    }

    /** The same object for as long as nothing in it changes. */
    public RobotInfo info() {
        boolean isSame = info != null && info.type == type && info.location.equals(location) && info.health == health
                && info.coreDelay == coreDelay && info.weaponDelay == weaponDelay
                && info.zombieInfectedTurns == zombieInfection && info.viperInfectedTurns == viperInfection;
        if (!isSame) {
            info = new RobotInfo(id, team, type, location, coreDelay, weaponDelay, attackPower, health, maxHealth,
                    zombieInfection, viperInfection);
        }
        return info;
    }

    void hear(Signal signal) {
        if (inbox.size() == GameConstants.SIGNAL_QUEUE_MAX_SIZE) inbox.removeFirst();
        inbox.addLast(signal);
    }
}
