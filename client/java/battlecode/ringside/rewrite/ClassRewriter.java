package battlecode.ringside.rewrite;

import java.nio.ByteBuffer;

/** Copies a class file (JVM specification, 4.1), with the code of each method rewritten. */
public final class ClassRewriter {
    private static final int MAGIC_AND_VERSION = 8, FLAGS_AND_NAMES = 6;

    private final ByteBuffer in;
    private final ConstantPool pool;
    private final Hooks hooks;
    /** All that comes after the pool, which grows meanwhile. */
    private final Bytes rest = new Bytes();

    public static byte[] rewrite(byte[] classFile) {
        ByteBuffer in = ByteBuffer.wrap(classFile);
        Bytes out = new Bytes().copy(in, MAGIC_AND_VERSION);
        ClassRewriter rewriter = new ClassRewriter(in);
        rewriter.copyRest();
        rewriter.pool.writeTo(out);
        return out.all(rewriter.rest.toByteArray()).toByteArray();
    }

    private ClassRewriter(ByteBuffer in) {
        this.in = in;
        pool = new ConstantPool(in);
        hooks = new Hooks(pool);
    }

    private void copyRest() {
        rest.copy(in, FLAGS_AND_NAMES);
        int interfaces = copyNumber();
        rest.copy(in, 2 * interfaces);
        for (int fields = copyNumber(); fields > 0; fields--) copyMember();
        for (int methods = copyNumber(); methods > 0; methods--) copyMember();
        rest.copy(in, in.remaining());
    }

    private void copyMember() {
        rest.copy(in, 2);
        String name = pool.text(copyNumber()), descriptor = pool.text(copyNumber());
        for (int count = copyNumber(); count > 0; count--) {
            int kind = in.getChar();
            byte[] body = Bytes.take(in, in.getInt());
            rest.attribute(kind, pool.text(kind).equals("Code") ? rewriteCode(body, name, descriptor) : body);
        }
    }

    private byte[] rewriteCode(byte[] body, String name, String descriptor) {
        CodeRewriter code = new CodeRewriter(ByteBuffer.wrap(body), pool, hooks);
        // The original makes no call to such a method, though it works out the arguments.
        if (name.startsWith("debug_") && descriptor.endsWith(")V")) return code.emptied();
        return code.rewrite().orElseThrow(() -> new LinkageError("The method " + name + " is too long; split it."));
    }

    private int copyNumber() {
        int number = in.getChar();
        rest.u2(number);
        return number;
    }
}
