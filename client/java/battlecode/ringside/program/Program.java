package battlecode.ringside.program;

import battlecode.common.RobotController;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** One robot's program, on a thread for the sake of its stack. It runs only while whoever gave it the turn waits. */
public final class Program extends Thread {
    private static final int STACK_BYTES = 1 << 20;
    private static final int PATIENCE_S = 3;
    private static final long SLICE_NS = TimeUnit.MILLISECONDS.toNanos(50);
    private static final String RETURNED = "Its run has returned, so it disintegrates. To live on, it must loop.";
    private static final Error DEATH = new Error("The robot has died.", null, false, false) {};
    /** These two are made ahead, as there may be no memory by then. */
    private static final Failure UNTOLD = new Failure("The robot ran out of memory, or its exception threw.");
    private static final Failure NO_THREAD = new Failure("There is no room for another robot's thread.");

    final int allowance;
    final long seed;
    /** For Math.random. */
    final Random random;
    /** Of this turn's allowance. */
    int left;
    int turns;

    private final BotClasses classes;
    private final RobotController controller;
    private final Thread commander = Thread.currentThread();
    private volatile boolean hasTurn, isDead, isAbandoned;
    private volatile Failure failure;

    public Program(BotClasses classes, RobotController controller, long seed) {
        super(null, null, "robot " + controller.getID(), STACK_BYTES);
        this.classes = classes;
        this.controller = controller;
        this.seed = seed;
        random = new Random(seed);
        left = allowance = controller.getType().bytecodeLimit;
        setDaemon(true);
        Reserve.watch(this);
    }

    /** Returns when the robot has yielded, spent its allowance or died. */
    public void takeTurn() {
        turns++;
        if (!isDead) lendTurn();
        Reserve.keep();
    }

    public boolean isDead() {
        return isDead;
    }

    /** What it died of, once only, or else null. A robot that returned or exited has not failed. */
    public Failure takeFailure() {
        Failure taken = failure;
        failure = null;
        return taken;
    }

    /** Unwinds its stack, which frees all that it holds. */
    public void kill() {
        if (isDead) return;
        isDead = true;
        lendTurn();
    }

    void kill(Failure cause) {
        kill();
        failure = cause;
    }

    /** Ends the program that calls it. */
    public static Error die() {
        current().isDead = true;
        current().left = 0;
        throw DEATH;
    }

    /** Lets no more of a dead robot's code run. */
    public static void checkAlive() {
        if (current().isDead) throw die();
    }

    static Program current() {
        Thread thread = Thread.currentThread();
        if (thread instanceof Program) return (Program) thread;
        throw new IllegalStateException("A robot's code cannot run on a thread of its own.");
    }

    @Override
    public void run() {
        try {
            play();
        } finally {
            isDead = true;
            handBack();
        }
    }

    /** Returns at the start of its next turn, from which an overdraft is taken. */
    void endTurn() {
        checkAlive();
        handBack();
        while (!hasTurn && !isAbandoned) LockSupport.park();
        checkAlive();
        left = Math.min(left, 0) + allowance;
    }

    /** What was thrown holds the robot's classes and statics, so this frame must be gone before Reserve looks. */
    private void play() {
        try {
            classes.run(controller);
            if (!isDead) System.out.println(RETURNED);
        } catch (Throwable thrown) {
            if (!isDead) fail(thrown);
        }
    }

    private void fail(Throwable thrown) {
        try {
            failure = Failure.of(thrown);
        } catch (Throwable untold) {
            failure = UNTOLD;
        }
    }

    private void handBack() {
        hasTurn = false;
        LockSupport.unpark(commander);
    }

    private void lendTurn() {
        hasTurn = true;
        if (getState() == State.NEW) begin();
        else LockSupport.unpark(this);
        for (long waitedNs = 0; hasTurn && waitedNs < TimeUnit.SECONDS.toNanos(PATIENCE_S); ) {
            long startNs = System.nanoTime();
            LockSupport.parkNanos(SLICE_NS);
            // A wait may end early for no reason, and the jail stops the whole process for any time.
            waitedNs += Math.min(SLICE_NS, System.nanoTime() - startNs);
        }
        if (hasTurn) abandon();
    }

    private void begin() {
        try {
            start();
        } catch (OutOfMemoryError error) {
            failure = NO_THREAD;
            isDead = true;
            hasTurn = false;
        }
    }

    /** It is inside the JDK, where nothing is counted. It dies if it ever comes back to the bot's code. */
    private void abandon() {
        failure = new Failure("The robot was stuck for " + PATIENCE_S + " seconds.", getStackTrace());
        isDead = true;
        isAbandoned = true;
        left = 0;
        interrupt();
    }
}
