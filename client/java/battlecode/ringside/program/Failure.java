package battlecode.ringside.program;

import java.util.Arrays;
import java.util.stream.Stream;

/** What a robot died of, as plain text and lines. What it threw may have code of the bot's, which only it may run. */
public final class Failure extends Throwable {
    private static final long serialVersionUID = 1;
    /** A stack that has overflowed has thousands of frames, and causes can form a ring. */
    private static final int FRAMES = 12, CAUSES = 3;

    Failure(String message, StackTraceElement... frames) {
        super(message);
        Stream<StackTraceElement> shown = Arrays.stream(frames).filter(Failure::isWorthShowing).limit(FRAMES);
        setStackTrace(shown.toArray(StackTraceElement[]::new));
    }

    static Failure of(Throwable thrown) {
        boolean isWrapper = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null;
        return copyOf(isWrapper ? thrown.getCause() : thrown, CAUSES);
    }

    @Override
    public String toString() {
        return getMessage();
    }

    private static Failure copyOf(Throwable thrown, int causes) {
        Failure copy = new Failure(String.valueOf(thrown.toString()), thrown.getStackTrace());
        if (causes > 0 && thrown.getCause() != null) copy.initCause(copyOf(thrown.getCause(), causes - 1));
        return copy;
    }

    /** The lines of the JDK and of this library could crowd out the bot's own. */
    private static boolean isWorthShowing(StackTraceElement frame) {
        return frame.getModuleName() == null && !frame.getClassName().startsWith("battlecode.ringside.");
    }
}
