package ringside.launch;

import java.io.*;
import java.lang.reflect.*;
import java.util.Arrays;
import sun.misc.Signal;

/** Starts a bot that Build.java has compiled. If the bot crashes or sticks, Ringside is told where. */
public final class Start {
    /** The bot may point System.out elsewhere. */
    private static final PrintStream RINGSIDE = System.out;

    public static void main(String[] args) throws Throwable {
        try (InputStream facts = Start.class.getResourceAsStream("bot.properties")) {
            System.getProperties().load(facts);
        }
        Thread.setDefaultUncaughtExceptionHandler(Start::reportCrash);
        if (Boolean.getBoolean("ringside.jailed")) {
            Thread bot = Thread.currentThread();
            Signal.handle(new Signal("WINCH"), signal -> tell("it has not answered for two turns, and is still at this line", bot.getStackTrace()));
            RINGSIDE.println();
            new FileInputStream(FileDescriptor.in).read();
        }
        Method main = Class.forName(System.getProperty("ringside.main")).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) args);
        } catch (InvocationTargetException error) {
            throw withoutOwnFrames(error.getCause(), error.getStackTrace().length);
        }
    }

    private static Throwable withoutOwnFrames(Throwable error, int own) {
        StackTraceElement[] frames = error.getStackTrace();
        boolean endsHere = frames.length > own && frames[frames.length - 1].getClassName().equals(Start.class.getName());
        if (endsHere) error.setStackTrace(Arrays.copyOf(frames, frames.length - own));
        return error;
    }

    private static void reportCrash(Thread thread, Throwable thrown) {
        Throwable error = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null ? thrown.getCause() : thrown;
        tell(error.toString(), error.getStackTrace());
        thrown.printStackTrace();
    }

    private static void tell(String message, StackTraceElement[] frames) {
        RINGSIDE.println("{\"ringside.problem\":{\"message\":" + quote(message) + placeOf(frames) + "}}");
    }

    /** The innermost line that is the author's own. */
    private static String placeOf(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            String file = System.getProperty("ringside.source." + frame.getClassName());
            if (file == null || "Ringside.java".equals(frame.getFileName())) continue;
            return ",\"file\":" + quote(file) + ",\"line\":" + frame.getLineNumber();
        }
        return "";
    }

    /** As JSON, in ASCII, and no longer than Ringside keeps. */
    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char c : text.substring(0, Math.min(text.length(), 1000)).toCharArray()) {
            if (c >= ' ' && c <= '~' && c != '"' && c != '\\') quoted.append(c);
            else quoted.append("\\u").append(Integer.toHexString(0x10000 | c).substring(1));
        }
        return quoted.append('"').toString();
    }
}
