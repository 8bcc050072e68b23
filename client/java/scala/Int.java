package scala;

/** The contest put Scala's library on every class path, and the champion's entry calls this. */
public final class Int {
    private Int() {}

    public static int MaxValue() {
        return Integer.MAX_VALUE;
    }
}
