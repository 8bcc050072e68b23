package battlecode.ringside;

import battlecode.ringside.program.BotClasses;
import java.io.InputStream;

/** Starts a RobotPlayer as a bot for zombies. */
public final class Battlecode {
    /** More identity hashes than a JVM uses as it starts. */
    private static final int FIRST_HASH = 4096;

    /** Of the latest match. A bot that is connected to a server plays one after another. */
    private static Commander commander;

    private Battlecode() {}

    /** For Ringside, which names the class that it has compiled. */
    public static void main(String[] args) {
        run(System.getProperty("ringside.player"), args);
    }

    /** Plays on the server that the arguments name, or else over stdin and stdout. */
    public static void run(Class<?> player, String[] args) {
        run(player.getName(), args);
    }

    private static void run(String player, String[] args) {
        BotClasses classes = new BotClasses(player);
        Ringside.run("zombies", () -> {
            if (commander != null) commander.endMatch();
            commander = null;
            return (view, context) -> commanderOf(classes, context).playRound(view, context);
        }, args);
    }

    private static Commander commanderOf(BotClasses classes, Ringside.Context context) {
        if (commander != null) return commander;
        // The protocol has its stream by now, and no robot may read that.
        System.setIn(InputStream.nullInputStream());
        // Identity hashes come in sequence. The jail's start uses more, which would reorder a bot's hash tables.
        while (new Object().hashCode() < FIRST_HASH) continue;
        commander = new Commander(classes, context);
        return commander;
    }
}
