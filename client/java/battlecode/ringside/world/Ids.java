package battlecode.ringside.world;

import java.util.*;

/**
 * The ids that robots are shown. A new robot needs one at once, but only the next view tells the match's own. So it
 * gets an invented one for life, and so does any robot whose own id turns out to have been taken in that way.
 */
final class Ids {
    /** As in the match, ids come in shuffled blocks, which keeps them small. */
    private static final int BLOCK = 4096;

    private final Map<Integer, Integer> byRealId = new HashMap<>();
    private final BitSet taken = new BitSet();
    private final List<Integer> drawn = new ArrayList<>();
    private final Random random;
    private int next;

    Ids(long seed) {
        random = new Random(seed);
    }

    boolean knows(int realId) {
        return byRealId.containsKey(realId);
    }

    int shownFor(int realId) {
        if (!knows(realId)) bind(realId, taken.get(realId) ? invent() : realId);
        return byRealId.get(realId);
    }

    void bind(int realId, int shown) {
        byRealId.put(realId, shown);
        taken.set(shown);
    }

    int invent() {
        for (; ; ) {
            if (next == drawn.size()) {
                for (int id = next + 1; id <= next + BLOCK; id++) drawn.add(id);
                Collections.shuffle(drawn.subList(next, next + BLOCK), random);
            }
            int id = drawn.get(next++);
            if (taken.get(id)) continue;
            taken.set(id);
            return id;
        }
    }
}
