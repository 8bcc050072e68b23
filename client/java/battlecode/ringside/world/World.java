package battlecode.ringside.world;

import battlecode.common.*;
import java.util.*;

/** The match as the team knows it. A ViewReader sets it right before each round, and Rules move it on. */
public final class World {
    public final Setup setup;
    public final Board board;
    /** All that are on the board, in turn order as far as that is known. */
    public final List<Body> bodies = new ArrayList<>();
    public int round;
    public double parts;
    public boolean isNight;

    final Ids ids;
    /** By id, also those that have left the team's sight. */
    private final Map<Integer, Body> known = new HashMap<>();

    public World(Setup setup, long seed) {
        this.setup = setup;
        board = new Board(setup.width, setup.height);
        ids = new Ids(seed);
    }

    /** Null for a robot that was never seen. */
    public Body find(int id) {
        return known.get(id);
    }

    public int countOwn() {
        int count = 0;
        for (Body body : bodies) if (body.team == setup.team) count++;
        return count;
    }

    /** The map's robots act before all others. Among either kind, the order of first sighting is the best guess. */
    Body meet(int id, Team team, boolean isFromMap) {
        Body body = new Body(id, team, known.size() + (isFromMap ? Integer.MIN_VALUE : 0));
        known.put(id, body);
        return body;
    }

    void add(Body body) {
        bodies.add(body);
        board.occupants[board.indexOf(body.location)] = body;
        body.isPresent = true;
    }

    void remove(Body body) {
        bodies.remove(body);
        board.occupants[board.indexOf(body.location)] = null;
        body.isPresent = false;
    }
}
