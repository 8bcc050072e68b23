package battlecode.ringside.rewrite;

import java.nio.ByteBuffer;
import java.util.*;

/** One instruction of a method's code (JVM specification, 6.5). */
final class Instruction {
    static final int SIPUSH = 17, DUP = 89, IINC = 132, IFEQ = 153, JSR = 168, TABLESWITCH = 170, LOOKUPSWITCH = 171;
    static final int IRETURN = 172, RETURN = 177, INVOKEVIRTUAL = 182, INVOKESPECIAL = 183, INVOKESTATIC = 184;
    static final int INVOKEINTERFACE = 185, ATHROW = 191, WIDE = 196, IFNULL = 198, IFNONNULL = 199, GOTO_W = 200;

    /** By opcode, fifty to a row. The two switches and `wide` vary. */
    private static final String LENGTHS = ""
            + "11111111111111112323322222111111111111111111111111"
            + "11112222211111111111111111111111111111111111111111"
            + "11111111111111111111111111111111311111111111111111"
            + "11133333333333333332001111113333333553231133110433"
            + "55";

    final int at, opcode;
    /** All after the opcode, without a switch's padding. */
    final ByteBuffer operands;
    /** The places among the operands that say how far it jumps. */
    final List<Integer> jumps = new ArrayList<>();

    Instruction(ByteBuffer code) {
        at = code.position();
        opcode = code.get() & 0xff;
        if (isSwitch()) code.position((at + 4) & ~3);
        int start = code.position(), length = LENGTHS.charAt(opcode) - '1';
        if (opcode == WIDE) length = (code.get(start) & 0xff) == IINC ? 5 : 3;
        if (opcode == TABLESWITCH) length = 12 + 4 * (code.getInt(start + 8) - code.getInt(start + 4) + 1);
        if (opcode == LOOKUPSWITCH) length = 8 + 8 * code.getInt(start + 4);
        operands = ByteBuffer.wrap(Bytes.take(code, length));
        if (jumpsFar() || opcode >= IFEQ && opcode <= JSR || opcode == IFNULL || opcode == IFNONNULL) jumps.add(0);
        for (int place = 12; isSwitch() && place < length; place += opcode == TABLESWITCH ? 4 : 8) jumps.add(place);
    }

    boolean isSwitch() {
        return opcode == TABLESWITCH || opcode == LOOKUPSWITCH;
    }

    /** Whether its jumps take four bytes each, and not two. */
    boolean jumpsFar() {
        return isSwitch() || opcode == GOTO_W;
    }

    int targetOf(int jump) {
        return at + (jumpsFar() ? operands.getInt(jump) : operands.getShort(jump));
    }

    boolean branches() {
        return !jumps.isEmpty() || opcode == ATHROW || opcode >= IRETURN && opcode <= RETURN;
    }

    boolean isCall() {
        return opcode >= INVOKEVIRTUAL && opcode <= INVOKEINTERFACE;
    }

    /** The constant that a call names. */
    int method() {
        return operands.getChar(0);
    }
}
