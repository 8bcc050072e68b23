package battlecode.ringside.program;

import java.util.*;

/** What a robot's rewritten code calls in place of the JDK's methods of these names. */
public final class Substitutes {
    private Substitutes() {}

    /** For `new Random()`. */
    public static long seed() {
        return Program.current().seed;
    }

    /** For `Random::new`. */
    public static Random newRandom() {
        return new Random(seed());
    }

    public static double random() {
        return Program.current().random.nextDouble();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, Program.current().random);
    }

    public static void arraycopy(Object from, int start, Object to, int place, int length) {
        System.arraycopy(from, start, to, place, length);
        Meter.spend(length);
    }

    public static void exit(int status) {
        throw Program.die();
    }

    public static void exit(Runtime runtime, int status) {
        throw Program.die();
    }
}
