package battlecode.ringside.program;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.SoftReference;
import java.util.*;

/**
 * Memory that the JVM takes back before it refuses any. Without it, a robot that slowly fills the heap could leave
 * none for reading the next view, which would end the whole team.
 */
final class Reserve {
    private static final int BYTES = (int) Math.min(16 << 20, Runtime.getRuntime().maxMemory() / 16);
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final Failure GREEDY = new Failure("The team's memory is full, and this robot asked for the most.");

    private static final List<Program> programs = new ArrayList<>();
    private static SoftReference<byte[]> held = new SoftReference<>(null);

    private Reserve() {}

    static void watch(Program program) {
        programs.removeIf(Program::isDead);
        programs.add(program);
    }

    /** Sets it aside again if it has been used, and ends as many programs as that takes. */
    static void keep() {
        for (Program greediest; !isWhole() && (greediest = greediest()) != null; ) greediest.kill(GREEDY);
    }

    private static boolean isWhole() {
        try {
            if (held.get() == null) held = new SoftReference<>(new byte[BYTES]);
            return true;
        } catch (OutOfMemoryError error) {
            return false;
        }
    }

    /** By what it has asked for in a turn, as the JVM cannot tell who holds the most. This takes no memory itself. */
    private static Program greediest() {
        Program greediest = null;
        long most = -1;
        for (int at = 0; at < programs.size(); at++) {
            Program one = programs.get(at);
            long asked = one.isDead() ? -1 : THREADS.getThreadAllocatedBytes(one.getId()) / one.turns;
            if (asked > most) greediest = one;
            most = Math.max(most, asked);
        }
        return greediest;
    }
}
