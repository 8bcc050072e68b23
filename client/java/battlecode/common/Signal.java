package battlecode.common;

import java.io.Serializable;

/** A broadcast that a robot heard. It may come from either team, so look at {@link #getTeam} first. */
public class Signal implements Serializable {
    private static final long serialVersionUID = 1;

    private final MapLocation from;
    private final int id;
    private final Team team;
    private final int[] message;

    /** A plain signal. Making one sends nothing: see {@link RobotController#broadcastSignal}. */
    public Signal(MapLocation from, int id, Team team) {
        this(from, id, team, null);
    }

    /** A signal with a message. Making one sends nothing: see {@link RobotController#broadcastMessageSignal}. */
    public Signal(MapLocation from, int id, Team team, int first, int second) {
        this(from, id, team, new int[] {first, second});
    }

    private Signal(MapLocation from, int id, Team team, int[] message) {
        this.from = from;
        this.id = id;
        this.team = team;
        this.message = message;
    }

    /** The sender's ID. */
    public int getID() {
        return id;
    }

    /** The sender's ID, as {@link #getID} gives it. */
    public int getRobotID() {
        return id;
    }

    /** The sender's team. */
    public Team getTeam() {
        return team;
    }

    /** Where the sender stood when it sent the signal. */
    public MapLocation getLocation() {
        return from;
    }

    /** The message's two integers in a new array, or null for a plain signal. */
    public int[] getMessage() {
        return message == null ? null : message.clone();
    }
}
