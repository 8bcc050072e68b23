package battlecode.common;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** When zombies are due, and how many. The counts are for the whole map, and its dens share them out. */
public class ZombieSpawnSchedule implements Serializable {
    private static final long serialVersionUID = 1;

    private final TreeMap<Integer, EnumMap<RobotType, Integer>> waves = new TreeMap<>();

    /** An empty schedule. */
    public ZombieSpawnSchedule() {}

    /** A copy that shares nothing with the original. */
    public ZombieSpawnSchedule(ZombieSpawnSchedule other) {
        for (Map.Entry<Integer, EnumMap<RobotType, Integer>> wave : other.waves.entrySet())
            waves.put(wave.getKey(), wave.getValue().clone());
    }

    /** Adds to the count of this round and type. It changes this object only, and not the game. */
    public void add(int round, RobotType type, int count) {
        if (!waves.containsKey(round)) waves.put(round, new EnumMap<>(RobotType.class));
        EnumMap<RobotType, Integer> wave = waves.get(round);
        wave.put(type, wave.getOrDefault(type, 0) + count);
    }

    /** The rounds in which zombies are due, earliest first. */
    public int[] getRounds() {
        int[] rounds = new int[waves.size()];
        int next = 0;
        for (int round : waves.keySet()) rounds[next++] = round;
        return rounds;
    }

    /** What is due in this round, in the order of {@link RobotType}. It is empty for a round with no zombies. */
    public ZombieCount[] getScheduleForRound(int round) {
        List<ZombieCount> counts = new ArrayList<>();
        if (waves.containsKey(round))
            for (Map.Entry<RobotType, Integer> due : waves.get(round).entrySet())
                counts.add(new ZombieCount(due.getKey(), due.getValue()));
        return counts.toArray(new ZombieCount[0]);
    }

    /** Whether the other is a schedule with the same counts in the same rounds. */
    @Override
    public boolean equals(Object other) {
        return other instanceof ZombieSpawnSchedule && waves.equals(((ZombieSpawnSchedule) other).waves);
    }

    /** The same for equal schedules. */
    @Override
    public int hashCode() {
        // An enum's own hash differs from run to run, and its name does not.
        return waves.toString().hashCode();
    }
}
