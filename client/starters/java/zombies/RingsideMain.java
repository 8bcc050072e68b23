import battlecode.ringside.Battlecode;

/**
 * Enters your bot at an event, with only a JDK. If you rename the package mybot, rename it here too.
 *
 * <pre>
 * javac -d classes RingsideMain.java
 * java -cp classes RingsideMain http://192.168.1.20:2567 --name ada
 * </pre>
 *
 * A hand-in leaves out this file and the folder battlecode, as the server has its own.
 */
public class RingsideMain {
    public static void main(String[] args) {
        Battlecode.run(mybot.RobotPlayer.class, args);
    }
}
