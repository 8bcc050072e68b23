package battlecode.ringside.rewrite;

import static battlecode.ringside.rewrite.Instruction.*;

import battlecode.ringside.program.Substitutes;
import java.util.*;

/** The calls from one rewritten class into the library: to Meter, and to Substitutes in place of the JDK. */
final class Hooks {
    /** The most that a hook puts on the operand stack. */
    static final int STACK = 2;

    private static final String METER = "battlecode/ringside/program/Meter";
    /** A starter's javac compiles only the classes that the code mentions, so this is no plain string. */
    private static final String SUBSTITUTES = Substitutes.class.getName().replace('.', '/');
    private static final Set<String> STATICS = Set.of(
            "java/lang/Math.random()D",
            "java/lang/StrictMath.random()D",
            "java/lang/System.exit(I)V",
            "java/lang/System.arraycopy(Ljava/lang/Object;ILjava/lang/Object;II)V",
            "java/util/Collections.shuffle(Ljava/util/List;)V");
    private static final Set<String> EXITS = Set.of("java/lang/Runtime.exit(I)V", "java/lang/Runtime.halt(I)V");
    private static final String NEW_RANDOM = "java/util/Random.<init>()V";

    private final ConstantPool pool;

    Hooks(ConstantPool pool) {
        this.pool = pool;
        // In the pool, so that method references are turned too.
        for (int index = 0, count = pool.size(); index < count; index++) {
            if (pool.isMethod(index) && STATICS.contains(pool.signature(index))) {
                pool.replace(index, pool.method(SUBSTITUTES, pool.name(index), pool.descriptor(index)));
            }
            String reference = pool.referenceAt(index);
            if (EXITS.contains(reference)) pool.replaceReference(index, exit());
            if (reference.equals(NEW_RANDOM)) {
                pool.replaceReference(index, pool.method(SUBSTITUTES, "newRandom", "()Ljava/util/Random;"));
            }
        }
    }

    void spend(Bytes code, int cost) {
        code.u1(SIPUSH).u2(cost).u1(INVOKESTATIC).u2(pool.method(METER, "spend", "(I)V"));
    }

    void enterHandler(Bytes code) {
        code.u1(DUP).u1(INVOKESTATIC).u2(pool.method(METER, "caught", "(Ljava/lang/Throwable;)V"));
    }

    /** Writes what stands in for this instruction, if anything does. */
    boolean substitute(Bytes code, Instruction instruction) {
        String called = instruction.isCall() ? pool.signature(instruction.method()) : "";
        if (EXITS.contains(called)) {
            code.u1(INVOKESTATIC).u2(exit());
        } else if (called.equals(NEW_RANDOM)) {
            code.u1(INVOKESTATIC).u2(pool.method(SUBSTITUTES, "seed", "()J"));
            code.u1(INVOKESPECIAL).u2(pool.method("java/util/Random", "<init>", "(J)V"));
        } else {
            return false;
        }
        return true;
    }

    private int exit() {
        return pool.method(SUBSTITUTES, "exit", "(Ljava/lang/Runtime;I)V");
    }
}
