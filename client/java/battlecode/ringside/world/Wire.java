package battlecode.ringside.world;

import battlecode.common.*;
import battlecode.ringside.Ringside.Json;
import java.util.*;

/** Between the API's squares and names, and the protocol's. */
public final class Wire {
    /** The original shifts every square, and its bots count on those just off the map not being negative. */
    static final int ORIGIN = 200;

    private static final List<String> WAYS = List.of("N", "NE", "E", "SE", "S", "SW", "W", "NW", "HERE");
    private static final Map<String, RobotType> TYPES = new HashMap<>();
    private static final Map<String, Team> TEAMS =
            Map.of("A", Team.A, "B", Team.B, "neutral", Team.NEUTRAL, "zombie", Team.ZOMBIE);

    static {
        for (RobotType type : RobotType.values()) TYPES.put(nameOf(type), type);
    }

    private Wire() {}

    public static String nameOf(RobotType type) {
        return type == RobotType.ZOMBIEDEN ? "den" : type.name().toLowerCase(Locale.ROOT);
    }

    public static String nameOf(Direction direction) {
        return WAYS.get(direction.ordinal());
    }

    public static List<Integer> squareOf(MapLocation location) {
        return List.of(location.x - ORIGIN, location.y - ORIGIN);
    }

    static RobotType typeOf(Json robot) {
        return TYPES.get(robot.text("type"));
    }

    static Team teamOf(Json thing) {
        return TEAMS.get(thing.text("team"));
    }

    static MapLocation locationOf(Json thing) {
        return new MapLocation(thing.integer("x") + ORIGIN, thing.integer("y") + ORIGIN);
    }
}
