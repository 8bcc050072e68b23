package battlecode.ringside.answer;

import java.util.*;

/**
 * The team's orders. Ringside faults an action that is too long, or that passes the seat's share of the replay, and the
 * original has no such limits. So when room is short, the orders that a robot can repeat within a turn are left out.
 */
public final class Orders {
    private static final int MATCH_LIMIT = 64_000_000, ACTION_LIMIT = 200_000;
    /** The part of each limit that is kept for the other orders. */
    private static final double RESERVED = 0.75;
    private static final Set<Object> REPEATABLE = Set.of("signal", "pack", "unpack");

    private final double reservedEachRound;
    private Map<Integer, List<Object>> given = new HashMap<>();
    /** What is left for the match, and what this round's orders take, in all and of the kinds that repeat. */
    private int room, size, repeatableSize;
    private int roundsLeft;
    private boolean wasShort;

    public Orders(int seats, int rounds) {
        room = MATCH_LIMIT / seats;
        reservedEachRound = RESERVED * room / rounds;
    }

    public void beginRound(int roundsLeft) {
        this.roundsLeft = roundsLeft;
        given = new LinkedHashMap<>();
        size = Size.of(given);
        repeatableSize = 0;
    }

    public void give(int robot, Map<String, Object> order) {
        int cost = Size.of(order) + (given.containsKey(robot) ? 0 : Size.ENTRY);
        boolean fits = size + cost <= Math.min(room, ACTION_LIMIT);
        if (REPEATABLE.contains(order.get("do"))) {
            repeatableSize += cost;
            fits &= repeatableSize <= ACTION_LIMIT / 2 && size + cost <= room - reservedEachRound * (roundsLeft - 1);
        }
        wasShort |= !fits;
        if (!fits) return;
        given.computeIfAbsent(robot, id -> new ArrayList<>()).add(order);
        size += cost;
    }

    /** The round's action, which is null if it has no orders. */
    public Object endRound() {
        if (given.isEmpty()) return null;
        room -= size;
        return given;
    }

    /** Whether an order has ever been left out. */
    public boolean wasShort() {
        return wasShort;
    }
}
