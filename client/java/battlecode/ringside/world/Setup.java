package battlecode.ringside.world;

import battlecode.common.*;
import battlecode.ringside.Ringside.Json;
import java.util.*;

/** What is fixed for a match. */
public final class Setup {
    public final Team team;
    public final int rounds;
    public final boolean isArmageddon;
    final int width, height;

    private final ZombieSpawnSchedule schedule = new ZombieSpawnSchedule();
    private final Map<Team, MapLocation[]> archons = new EnumMap<>(Team.class);

    public Setup(Json setup) {
        team = Wire.teamOf(setup);
        rounds = setup.integer("rounds");
        isArmageddon = setup.is("armageddon");
        width = setup.integer("width");
        height = setup.integer("height");
        for (Team side : List.of(Team.A, Team.B)) {
            List<Json> squares = setup.get("archons").get(side.name()).items();
            archons.put(side, squares.stream().map(Wire::locationOf).toArray(MapLocation[]::new));
        }
        for (Json wave : setup.get("schedule").items()) {
            for (RobotType type : EnumSet.range(RobotType.STANDARDZOMBIE, RobotType.BIGZOMBIE)) {
                int count = wave.integer(Wire.nameOf(type));
                if (count > 0) schedule.add(wave.integer("round"), type, count);
            }
        }
    }

    public ZombieSpawnSchedule copyOfSchedule() {
        return new ZombieSpawnSchedule(schedule);
    }

    public MapLocation[] archonsOf(Team side) {
        return archons.getOrDefault(side, new MapLocation[0]).clone();
    }
}
