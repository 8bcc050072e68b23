package battlecode.ringside.rewrite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.*;

/** A class file's constants (JVM specification, 4.4). New ones go at the end, so that no index changes. */
final class ConstantPool {
    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10, NAME_AND_TYPE = 12, HANDLE = 15;
    /** The kind of handle that calls a static method. */
    private static final int STATIC_CALL = 6;
    /** By tag, the bytes that follow it. */
    private static final int[] LENGTHS = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final byte[] UNUSED = {};

    private final List<byte[]> entries = new ArrayList<>(List.of(UNUSED));
    private final Map<String, Integer> addedMethods = new HashMap<>();

    ConstantPool(ByteBuffer in) {
        for (int count = in.getChar(); entries.size() < count; ) {
            int tag = in.get(in.position());
            entries.add(Bytes.take(in, 1 + LENGTHS[tag] + (tag == TEXT ? in.getChar(in.position() + 1) : 0)));
            if (tag == LONG || tag == DOUBLE) entries.add(UNUSED);
        }
    }

    int size() {
        return entries.size();
    }

    boolean isMethod(int index) {
        return entries.get(index) != UNUSED && entries.get(index)[0] == METHOD;
    }

    /** The signature of what a method reference names, or "" for any other constant. */
    String referenceAt(int index) {
        byte[] entry = entries.get(index);
        return entry != UNUSED && entry[0] == HANDLE ? signature(ByteBuffer.wrap(entry).getChar(2)) : "";
    }

    String text(int index) {
        return new String(entries.get(index), 3, entries.get(index).length - 3, UTF_8);
    }

    /** These three are of the method at an index. */
    String owner(int method) {
        return text(first(first(method)));
    }

    String name(int method) {
        return text(first(second(method)));
    }

    String descriptor(int method) {
        return text(second(second(method)));
    }

    /** Such as java/lang/System.exit(I)V. */
    String signature(int method) {
        return owner(method) + "." + name(method) + descriptor(method);
    }

    int method(String owner, String name, String descriptor) {
        return addedMethods.computeIfAbsent(owner + "." + name + descriptor, key -> {
            int type = add(new Bytes().u1(CLASS).u2(addText(owner)));
            int nameAndType = add(new Bytes().u1(NAME_AND_TYPE).u2(addText(name)).u2(addText(descriptor)));
            return add(new Bytes().u1(METHOD).u2(type).u2(nameAndType));
        });
    }

    void replace(int index, int with) {
        entries.set(index, entries.get(with));
    }

    void replaceReference(int index, int staticMethod) {
        entries.set(index, new Bytes().u1(HANDLE).u1(STATIC_CALL).u2(staticMethod).toByteArray());
    }

    void writeTo(Bytes out) {
        out.u2(entries.size());
        entries.forEach(out::all);
    }

    private int first(int index) {
        return ByteBuffer.wrap(entries.get(index)).getChar(1);
    }

    private int second(int index) {
        return ByteBuffer.wrap(entries.get(index)).getChar(3);
    }

    private int addText(String ascii) {
        return add(new Bytes().u1(TEXT).u2(ascii.length()).all(ascii.getBytes(UTF_8)));
    }

    private int add(Bytes entry) {
        entries.add(entry.toByteArray());
        return entries.size() - 1;
    }
}
