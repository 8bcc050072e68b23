import battlecode.ringside.Battlecode;
import java.io.*;

/** Plays one RobotPlayer after another, to spare each test a JVM. Its input is a class's name, a match, an empty line, and so on. */
public final class Host {
    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream answers = System.out;
        for (String player; (player = input.readLine()) != null; ) {
            System.setProperty("ringside.player", player);
            System.setIn(untilEmptyLine(input));
            System.setOut(answers);
            Battlecode.main(args);
        }
        System.exit(0);
    }

    private static InputStream untilEmptyLine(BufferedReader input) {
        return new ByteArrayInputStream(new byte[0]) {
            @Override
            public int read(byte[] into, int at, int most) {
                if (pos == count) refill();
                return super.read(into, at, most);
            }

            private void refill() {
                try {
                    String line = input.readLine();
                    if (line == null || line.isEmpty()) return;
                    buf = (line + "\n").getBytes("UTF-8");
                    pos = 0;
                    count = buf.length;
                } catch (IOException error) {
                    throw new UncheckedIOException(error);
                }
            }
        };
    }
}
