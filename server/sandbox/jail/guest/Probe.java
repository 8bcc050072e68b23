import java.io.*;
import java.nio.channels.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.CountDownLatch;

/** Tries to pass each of the jail's caps, and prints those that hold: Probe.java MEMORY-MB THREADS DISK-MB. */
public class Probe {
    static final int MB = 1024 * 1024;

    interface Step {
        void take(int count) throws Exception;
    }

    public static void main(String[] args) throws Exception {
        System.out.println();
        System.in.read();
        caps("network", 0, 0, count -> SocketChannel.open());
        caps("processes", 0, 0, count -> new ProcessBuilder("/proc/self/exe", "-version").start());
        int diskMb = Integer.parseInt(args[2]);
        caps("disk", diskMb / 4, diskMb, count -> Files.write(Path.of("/tmp/" + count), new byte[MB]));

        int threads = Integer.parseInt(args[1]);
        CountDownLatch finished = new CountDownLatch(1);
        caps("threads", threads / 4, threads, count -> new Thread(null, () -> await(finished), "", MB / 4).start());
        finished.countDown();

        // In large steps, since a JVM with no room left at all may not live to tell.
        try (FileChannel file = FileChannel.open(Path.of(System.getProperty("java.home"), "lib", "modules"))) {
            long size = Math.min(file.size(), 64 * MB);
            List<Object> kept = new ArrayList<>();
            int most = (int) (Long.parseLong(args[0]) * MB / size);
            caps("memory", 0, most, count -> kept.add(file.map(FileChannel.MapMode.READ_ONLY, 0, size)));
        }
        System.out.println("done");
    }

    /** It holds if the least can be had, and more than the most cannot. */
    static void caps(String word, int least, int most, Step step) {
        for (int count = 0; count <= most; count++) {
            try {
                step.take(count);
            } catch (Exception | OutOfMemoryError refusal) {
                if (count >= least) System.out.println(word);
                return;
            }
        }
    }

    static void await(CountDownLatch latch) {
        try {
            latch.await();
        } catch (InterruptedException error) {
            Thread.currentThread().interrupt();
        }
    }
}
