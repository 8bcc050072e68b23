package battlecode.ringside.program;

import battlecode.common.RobotController;
import battlecode.ringside.rewrite.ClassRewriter;
import java.io.*;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;

/** A bot's classes. Each is rewritten once, and defined again for every robot, which gives that its own statics. */
public final class BotClasses {
    private static final ClassLoader LIBRARY = BotClasses.class.getClassLoader();

    private final String player;
    /** By name. A class that all robots share has nothing. */
    private final Map<String, Optional<byte[]>> rewritten = new ConcurrentHashMap<>();

    /** Takes the name of the class that has `run`. */
    public BotClasses(String player) {
        this.player = player;
    }

    /** Runs a fresh copy of the bot, and throws whatever that does. */
    void run(RobotController controller) throws Throwable {
        Method run = new Loader().loadClass(player).getMethod("run", RobotController.class);
        run.setAccessible(true);
        // Unlike reflection, a handle adds no lines to the traces that bots print.
        MethodHandles.lookup().unreflect(run).invoke(controller);
    }

    private static Optional<byte[]> rewrite(String name) {
        String path = name.replace('.', '/') + ".class";
        boolean isLibrary = name.startsWith("battlecode.common.") || name.startsWith("battlecode.ringside.");
        if (isLibrary || name.startsWith("java.")) return Optional.empty();
        if (ClassLoader.getPlatformClassLoader().getResource(path) != null) return Optional.empty();
        try (InputStream file = LIBRARY.getResourceAsStream(path)) {
            return file == null ? Optional.empty() : Optional.of(ClassRewriter.rewrite(file.readAllBytes()));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private final class Loader extends ClassLoader {
        Loader() {
            super(LIBRARY);
            setDefaultAssertionStatus(true);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] own = rewritten.computeIfAbsent(name, BotClasses::rewrite).orElse(null);
            if (own == null) return LIBRARY.loadClass(name);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, own, 0, own.length);
        }
    }
}
