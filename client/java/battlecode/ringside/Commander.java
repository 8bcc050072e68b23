package battlecode.ringside;

import battlecode.ringside.answer.*;
import battlecode.ringside.program.*;
import battlecode.ringside.world.*;
import java.util.*;

/** Plays one match: in each round it reads the view, gives each robot its turn, and gathers what they did. */
final class Commander {
    private static final String SHORT_OF_ROOM = "The robots give more orders than a match has room for, "
            + "so some signals are left out. Teammates still hear them.";

    private final BotClasses classes;
    private final World world;
    private final ViewReader reader;
    private final Rules rules;
    private final Orders orders;
    /** Stands in for the map's seed, which is secret. */
    private final long seed;
    private final Map<Body, Robot> robots = new LinkedHashMap<>();

    Commander(BotClasses classes, Ringside.Context context) {
        this.classes = classes;
        seed = context.random.nextLong();
        world = new World(new Setup(context.setup), context.random.nextLong());
        reader = new ViewReader(world);
        rules = new Rules(world);
        orders = new Orders(context.players.size(), world.setup.rounds);
    }

    Object playRound(Ringside.Json view, Ringside.Context context) {
        List<Body> team = reader.read(view, context.round);
        buryTheDead();
        boolean wasShort = orders.wasShort();
        orders.beginRound(world.setup.rounds - world.round);
        Report report = new Report(world.round);
        for (Body body : team) {
            // A teammate may have killed it, but only the next view can tell for sure.
            if (!body.isPresent) continue;
            rules.beginTurn(body);
            if (body.isFinished) command(body, report, context);
            else rules.endTurn(body, false);
        }
        System.err.print(report.log());
        if (orders.wasShort() && !wasShort) System.err.println(SHORT_OF_ROOM);
        context.pieces = report.pieces();
        return orders.endRound();
    }

    void endMatch() {
        for (Robot robot : robots.values()) robot.program.kill();
    }

    private void command(Body body, Report report, Ringside.Context context) {
        Robot robot = robots.computeIfAbsent(body, born -> new Robot(classes, world, born, orders, seed));
        Failure failure = robot.takeTurn();
        if (context.thrown == null) context.thrown = failure;
        boolean isDead = robot.program.isDead();
        // In every round until it is gone, since a late answer is not obeyed.
        if (isDead) orders.give(body.viewId, Map.of("do", body.hasResigned ? "resign" : "disintegrate"));
        rules.endTurn(body, isDead);
        report.add(body, robot.notes);
    }

    private void buryTheDead() {
        robots.forEach((body, robot) -> {
            if (body.isPresent) return;
            robot.program.kill();
            body.inbox.clear();
        });
        robots.keySet().removeIf(body -> !body.isPresent);
    }
}
