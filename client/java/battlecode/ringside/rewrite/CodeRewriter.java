package battlecode.ringside.rewrite;

import java.nio.ByteBuffer;
import java.util.*;

/** Puts the hooks into one method's Code attribute (JVM specification, 4.7.3), and moves all that points into it. */
final class CodeRewriter {
    private static final int LONGEST = 65535;

    private final ConstantPool pool;
    private final Hooks hooks;
    private final int maxStack, maxLocals;
    private final List<Instruction> instructions = new ArrayList<>();
    /** Each is a start, an end, a handler and a type. */
    private final List<int[]> catches = new ArrayList<>();
    private final BitSet handlers = new BitSet();
    private final ByteBuffer attributes;
    /** By old offset: where an instruction's hooks now begin, and where it stands itself. */
    private final int[] hooksAt, selfAt;

    CodeRewriter(ByteBuffer in, ConstantPool pool, Hooks hooks) {
        this.pool = pool;
        this.hooks = hooks;
        maxStack = in.getChar();
        maxLocals = in.getChar();
        ByteBuffer code = ByteBuffer.wrap(Bytes.take(in, in.getInt()));
        while (code.hasRemaining()) instructions.add(new Instruction(code));
        for (int count = in.getChar(); count > 0; count--) {
            int start = in.getChar(), end = in.getChar(), handler = in.getChar(), type = in.getChar();
            handlers.set(handler);
            // A `finally` covers its own first instruction, and would catch for ever what its hook throws.
            if (start <= handler && handler < end) end = handler;
            if (start < end) catches.add(new int[] {start, end, handler, type});
        }
        attributes = in;
        hooksAt = new int[code.limit() + 1];
        selfAt = new int[code.limit()];
    }

    /** Empty if the method is too long to take the hooks. */
    Optional<byte[]> rewrite() {
        for (Charges charges : Charges.values()) {
            ByteBuffer code = layOut(charges.of(instructions, handlers, pool));
            if (code.limit() <= LONGEST && aimJumps(code)) return Optional.of(attributeOf(code.array()));
        }
        return Optional.empty();
    }

    /** The same method with nothing in it. */
    byte[] emptied() {
        return new Bytes().u2(0).u2(maxLocals).u4(1).u1(Instruction.RETURN).u2(0).u2(0).toByteArray();
    }

    private ByteBuffer layOut(int[] costs) {
        Bytes code = new Bytes();
        for (Instruction instruction : instructions) {
            hooksAt[instruction.at] = code.size();
            if (handlers.get(instruction.at)) hooks.enterHandler(code);
            if (costs[instruction.at] > 0) hooks.spend(code, costs[instruction.at]);
            selfAt[instruction.at] = code.size();
            if (hooks.substitute(code, instruction)) continue;
            code.u1(instruction.opcode);
            while (instruction.isSwitch() && code.size() % 4 != 0) code.u1(0);
            code.all(instruction.operands.array());
        }
        hooksAt[hooksAt.length - 1] = code.size();
        return ByteBuffer.wrap(code.toByteArray());
    }

    /** Gives whether every jump still reaches. */
    private boolean aimJumps(ByteBuffer code) {
        for (Instruction instruction : instructions) {
            int from = selfAt[instruction.at], operands = instruction.isSwitch() ? (from + 4) & ~3 : from + 1;
            for (int jump : instruction.jumps) {
                int distance = hooksAt[instruction.targetOf(jump)] - from;
                if (instruction.jumpsFar()) code.putInt(operands + jump, distance);
                else if (distance == (short) distance) code.putShort(operands + jump, (short) distance);
                else return false;
            }
        }
        return true;
    }

    private byte[] attributeOf(byte[] code) {
        Bytes out = new Bytes().u2(maxStack + Hooks.STACK).u2(maxLocals).u4(code.length).all(code).u2(catches.size());
        for (int[] one : catches) out.u2(hooksAt[one[0]]).u2(hooksAt[one[1]]).u2(hooksAt[one[2]]).u2(one[3]);
        return out.all(new CodeTables(hooksAt, selfAt).move(attributes, pool)).toByteArray();
    }
}
