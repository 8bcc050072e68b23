package battlecode.ringside.rewrite;

import java.util.*;

/** Where a method pays for its bytecodes: each stretch of code is paid for as it begins. */
enum Charges {
    /** Exactly what runs. */
    AT_EVERY_BRANCH,
    /** Only the first stretch of the method and of each loop, for a method that would otherwise grow too long. */
    AT_LOOPS;

    /** A longer stretch is paid for in parts, so that a robot does not wait long for code that it could begin. */
    private static final int MOST = 200;

    /** By each instruction's offset, what is to be paid before it. */
    int[] of(List<Instruction> code, BitSet handlers, ConstantPool pool) {
        BitSet targets = (BitSet) handlers.clone(), loops = new BitSet();
        for (Instruction instruction : code) {
            for (int jump : instruction.jumps) {
                int target = instruction.targetOf(jump);
                targets.set(target);
                if (target <= instruction.at) loops.set(target);
            }
        }
        int[] costs = new int[code.get(code.size() - 1).at + 1];
        int start = 0;
        boolean isOver = false;
        for (Instruction instruction : code) {
            if (isOver || targets.get(instruction.at)) start = instruction.at;
            String owner = instruction.isCall() ? pool.owner(instruction.method()) : null;
            int cost = owner == null ? 1 : Prices.of(owner, pool.name(instruction.method()));
            if (this == AT_EVERY_BRANCH || start == 0 || loops.get(start)) costs[start] += cost;
            // The clock must not tell of code that is yet to run, nor a turn pay for code of the next.
            // But if only a loop's first stretch is paid for, one that began by asking the clock would be free.
            boolean asksClock = this == AT_EVERY_BRANCH && "battlecode/common/Clock".equals(owner);
            isOver = instruction.branches() || costs[start] >= MOST || asksClock;
        }
        return costs;
    }
}
