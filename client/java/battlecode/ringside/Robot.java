package battlecode.ringside;

import battlecode.ringside.answer.*;
import battlecode.ringside.control.Controller;
import battlecode.ringside.program.*;
import battlecode.ringside.world.*;
import java.io.PrintStream;

/** One of the team's robots, from its first turn: its program, and what that says. */
final class Robot {
    final Notes notes = new Notes();
    final Program program;

    Robot(BotClasses classes, World world, Body body, Orders orders, long seed) {
        program = new Program(classes, new Controller(world, body, orders, notes), seed);
    }

    /** Gives what the robot has died of in this turn, or else null. */
    Failure takeTurn() {
        notes.beginTurn();
        PrintStream out = System.out, err = System.err;
        System.setOut(notes.out);
        System.setErr(notes.out);
        program.takeTurn();
        System.setOut(out);
        System.setErr(err);
        Failure failure = program.takeFailure();
        if (failure != null) failure.printStackTrace(notes.out);
        return failure;
    }
}
