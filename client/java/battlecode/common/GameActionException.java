package battlecode.common;

/** Thrown when the rules refuse a call of {@link RobotController}. The refused call has changed nothing. */
public class GameActionException extends Exception {
    private static final long serialVersionUID = 1;

    private final GameActionExceptionType type;

    /** A refusal of this kind, with a sentence for whoever reads the trace. */
    public GameActionException(GameActionExceptionType type, String message) {
        super(message);
        this.type = type;
    }

    /** Why the call was refused. */
    public GameActionExceptionType getType() {
        return type;
    }
}
