package battlecode.ringside.answer;

import battlecode.ringside.world.Body;
import java.util.*;

/** What all the robots said in one round: each one's notes as its piece's, and their prints as the bot's log. */
public final class Report {
    /** Below Ringside's limit on `debug`, so that the answer fits a message even if every character is escaped. */
    private static final int NOTES_LIMIT = 120_000, PIECE_LIMIT = 1000;
    private static final int LOG_LIMIT = 65_536;

    private final Map<Body, Notes> speakers = new LinkedHashMap<>();
    private final StringBuilder log = new StringBuilder();
    private final int round;

    public Report(int round) {
        this.round = round;
    }

    public void add(Body robot, Notes notes) {
        if (notes.isEmpty()) return;
        if (speakers.size() < PIECE_LIMIT) speakers.put(robot, notes);
        notes.printed().lines().takeWhile(line -> log.length() < LOG_LIMIT).forEach(line -> {
            log.append('[').append(robot.team).append(':').append(robot.type).append('#').append(robot.id);
            log.append('@').append(round).append("] ").append(line).append('\n');
        });
    }

    public String log() {
        return log.toString();
    }

    /** By the ids that the viewer knows. Each robot gets an equal share of the room that those before it have left. */
    public Map<String, Object> pieces() {
        Map<String, Object> pieces = new LinkedHashMap<>();
        int room = NOTES_LIMIT;
        for (Body robot : speakers.keySet()) {
            String heading = robot.id == robot.viewId ? "" : "getID() " + robot.id;
            int share = room / (speakers.size() - pieces.size()) - Size.ENTRY;
            Map<String, Object> remarks = speakers.get(robot).remarks(heading, share);
            pieces.put(String.valueOf(robot.viewId), remarks);
            room -= Size.of(remarks) + Size.ENTRY;
        }
        return pieces;
    }
}
