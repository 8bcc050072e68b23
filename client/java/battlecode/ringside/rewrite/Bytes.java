package battlecode.ringside.rewrite;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

/** A part of a class file that is being written. */
final class Bytes extends ByteArrayOutputStream {
    Bytes u1(int value) {
        write(value);
        return this;
    }

    Bytes u2(int value) {
        return u1(value >> 8).u1(value);
    }

    Bytes u4(int value) {
        return u2(value >> 16).u2(value);
    }

    Bytes all(byte[] bytes) {
        writeBytes(bytes);
        return this;
    }

    Bytes copy(ByteBuffer from, int length) {
        return all(take(from, length));
    }

    Bytes attribute(int name, byte[] body) {
        return u2(name).u4(body.length).all(body);
    }

    static byte[] take(ByteBuffer from, int length) {
        byte[] taken = new byte[length];
        from.get(taken);
        return taken;
    }
}
