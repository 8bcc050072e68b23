package battlecode.ringside.rewrite;

import java.nio.ByteBuffer;

/** The tables that describe a method's code by offset, moved to where the code now stands. */
final class CodeTables {
    /** Kinds of stack map frame (JVM specification, 4.7.4). Those below 128 hold their own offset. */
    private static final int ONE_ITEM = 64, SHORT_KINDS = 128, LONG_ONE_ITEM = 247, LONG_SAME = 251, FULL = 255;
    private static final int OBJECT = 7, UNINITIALISED = 8;

    private final int[] hooksAt, selfAt;

    CodeTables(int[] hooksAt, int[] selfAt) {
        this.hooksAt = hooksAt;
        this.selfAt = selfAt;
    }

    /** Takes and gives a Code attribute's own attributes, with their count. Those that no JVM needs are left out. */
    byte[] move(ByteBuffer in, ConstantPool pool) {
        Bytes kept = new Bytes();
        int keptCount = 0;
        for (int count = in.getChar(); count > 0; count--) {
            int name = in.getChar();
            ByteBuffer table = ByteBuffer.wrap(Bytes.take(in, in.getInt()));
            int rows = table.getChar();
            Bytes out = new Bytes().u2(rows);
            if (pool.text(name).equals("StackMapTable")) moveFrames(table, out);
            else if (pool.text(name).equals("LineNumberTable")) moveLines(table, out);
            else if (pool.text(name).equals("LocalVariableTable")) moveVariables(table, out);
            else continue;
            kept.attribute(name, out.toByteArray());
            keptCount++;
        }
        return new Bytes().u2(keptCount).all(kept.toByteArray()).toByteArray();
    }

    private void moveLines(ByteBuffer in, Bytes out) {
        while (in.hasRemaining()) out.u2(hooksAt[in.getChar()]).copy(in, 2);
    }

    /** With these, a NullPointerException names the variable. */
    private void moveVariables(ByteBuffer in, Bytes out) {
        while (in.hasRemaining()) {
            int start = in.getChar(), end = start + in.getChar();
            out.u2(hooksAt[start]).u2(hooksAt[end] - hooksAt[start]).copy(in, 6);
        }
    }

    private void moveFrames(ByteBuffer in, Bytes out) {
        for (int at = -1, movedTo = -1; in.hasRemaining(); movedTo = hooksAt[at]) {
            int kind = in.get() & 0xff;
            at += 1 + (kind < SHORT_KINDS ? kind % ONE_ITEM : in.getChar());
            if (kind < SHORT_KINDS) kind = kind < ONE_ITEM ? LONG_SAME : LONG_ONE_ITEM;
            out.u1(kind).u2(hooksAt[at] - movedTo - 1);
            if (kind == LONG_ONE_ITEM) moveTypes(in, out, 1);
            else if (kind != FULL) moveTypes(in, out, kind - LONG_SAME);
            else for (int list = 0; list < 2; list++) {
                int count = in.getChar();
                moveTypes(in, out.u2(count), count);
            }
        }
    }

    private void moveTypes(ByteBuffer in, Bytes out, int count) {
        for (; count > 0; count--) {
            int tag = in.get();
            out.u1(tag);
            if (tag == OBJECT) out.copy(in, 2);
            if (tag == UNINITIALISED) out.u2(selfAt[in.getChar()]);
        }
    }
}
