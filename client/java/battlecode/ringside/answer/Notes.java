package battlecode.ringside.answer;

import static java.nio.charset.StandardCharsets.UTF_8;

import battlecode.common.GameConstants;
import java.io.*;
import java.util.*;

/** What one robot has to say. Its indicator strings stand until it changes them, and the rest lasts for a turn. */
public final class Notes {
    /** Ringside's limits on a piece's text, and on its dots and its lines. */
    private static final int TEXT_LIMIT = 4096, MARK_LIMIT = 500;
    /** What the names of the three fields take, with nothing in them. */
    private static final int FRAME = Size.of(Map.of("text", "", "dots", List.of(), "lines", List.of()));

    private final String[] indicators = new String[GameConstants.NUMBER_OF_INDICATOR_STRINGS];
    private final List<Object> dots = new ArrayList<>(), lines = new ArrayList<>();
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream() {
        @Override
        public void write(int one) {
            if (count < TEXT_LIMIT) super.write(one);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            super.write(bytes, start, Math.min(length, TEXT_LIMIT - count));
        }
    };

    /** Its System.out. It is the robot's own, since a robot can be suspended while it holds a stream's lock. */
    public final PrintStream out = new PrintStream(printed, false, UTF_8);

    public Notes() {
        Arrays.fill(indicators, "");
    }

    public static String colorOf(int red, int green, int blue) {
        int color = 1;
        for (int part : new int[] {red, green, blue}) color = color << 8 | Math.max(0, Math.min(255, part));
        return "#" + Integer.toHexString(color).substring(1);
    }

    public void indicate(int index, String text) {
        if (index >= 0 && index < indicators.length) indicators[index] = text;
    }

    public void addDot(List<Integer> at, String color) {
        if (dots.size() < MARK_LIMIT) dots.add(Map.of("at", at, "color", color));
    }

    public void addLine(List<Integer> from, List<Integer> to, String color) {
        if (lines.size() < MARK_LIMIT) lines.add(Map.of("from", from, "to", to, "color", color));
    }

    public void beginTurn() {
        printed.reset();
        dots.clear();
        lines.clear();
    }

    /** In this turn. */
    public String printed() {
        return printed.toString(UTF_8);
    }

    boolean isEmpty() {
        for (String text : indicators) if (!text.isEmpty()) return false;
        return printed.size() == 0 && dots.isEmpty() && lines.isEmpty();
    }

    /** A piece's notes in the protocol, of this size at most. */
    Map<String, Object> remarks(String heading, int room) {
        StringJoiner all = new StringJoiner("\n");
        for (String text : List.of(heading, indicators[0], indicators[1], indicators[2], printed().stripTrailing())) {
            if (!text.isEmpty()) all.add(cut(text, TEXT_LIMIT));
        }
        Map<String, Object> remarks = new LinkedHashMap<>();
        String text = cut(all.toString(), Math.min(TEXT_LIMIT, room - FRAME));
        if (!text.isEmpty()) remarks.put("text", text);
        room = addMarks(remarks, "lines", lines, room - FRAME - text.length());
        addMarks(remarks, "dots", dots, room);
        return remarks;
    }

    /** Gives the room that is then left. */
    private static int addMarks(Map<String, Object> remarks, String name, List<Object> marks, int room) {
        int count = 0;
        for (; count < marks.size() && Size.of(marks.get(count)) <= room; count++) room -= Size.of(marks.get(count));
        if (count > 0) remarks.put(name, List.copyOf(marks.subList(0, count)));
        return room;
    }

    private static String cut(String text, int length) {
        return text.length() <= length ? text : text.substring(0, length - 1) + "\u2026";
    }
}
