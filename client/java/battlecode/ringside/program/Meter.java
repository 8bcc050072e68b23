package battlecode.ringside.program;

import battlecode.common.GameConstants;

/** Counts the running robot's bytecodes. Its rewritten code calls this, and so does Clock. */
public final class Meter {
    private Meter() {}

    public static void spend(int cost) {
        Program program = Program.current();
        program.left -= cost;
        while (program.left <= 0) program.endTurn();
    }

    /** Comes first in each `catch` and `finally`, so that none of them sees a robot's death. */
    public static void caught(Throwable thrown) {
        Program.checkAlive();
        if (thrown instanceof VirtualMachineError) throw (VirtualMachineError) thrown;
        spend(GameConstants.EXCEPTION_BYTECODE_PENALTY);
    }

    public static void endTurn() {
        Program.current().endTurn();
    }

    public static int left() {
        return Program.current().left;
    }

    public static int spent() {
        return Program.current().allowance - left();
    }
}
