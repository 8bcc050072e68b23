package mybot;

import battlecode.common.*;

/**
 * Every robot of your team runs this program by itself, with its own copy of each static field.
 * It knows only what it senses, what it remembers, and what signals tell it.
 */
public class RobotPlayer {
    /** Called once for each robot. If it returns or throws, the robot dies. */
    public static void run(RobotController rc) {
        while (true) {
            try {
                // To do better: give guards, scouts, vipers and turrets a class each.
                if (rc.getType() == RobotType.ARCHON) Archon.takeTurn(rc);
                else Soldier.takeTurn(rc);
            } catch (Exception e) {
                // An action that the rules refuse throws, and costs only the rest of this turn.
                e.printStackTrace();
            }
            Clock.yield(); // Ends the turn. The loop goes on in the next round.
        }
    }
}
