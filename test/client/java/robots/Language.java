/** Prints what many constructs of the language come to. Its package line and imports are added, as for every test's bot. */
public class Language {
    enum Suit {
        CLUBS { int worth() { return 1; } }, HEARTS { int worth() { return 2; } }, SPADES;

        int worth() { return 0; }
    }

    interface Shape {
        double area();

        default String name() { return "shape of " + area(); }

        static Shape square(double side) { return () -> side * side; }
    }

    static class Resource implements AutoCloseable {
        final StringBuilder trace;

        Resource(StringBuilder trace) { this.trace = trace; }

        public void close() {
            trace.append("closed ");
            throw new IllegalStateException("closing");
        }
    }

    static class Pair {
        final Object first;
        final long second;

        Pair(Object first, long second) {
            this.first = first;
            this.second = second;
        }

        Pair(boolean flag) { this(flag ? new Pair(flag ? "a" : "b", 1) : null, flag ? 2L : 3L); }

        public String toString() { return "(" + first + " " + second + ")"; }
    }

    int field = 3;

    class Inner {
        int twice() { return 2 * field++; }
    }

    static String switches(int number, String word, Suit suit) {
        String found = "";
        switch (number) { case 0: found += "zero"; case 1: found += "one"; break; case 2: case 3: found += "few"; }
        switch (number * 1000) { case -5: found += "never"; case 1000: found += "k"; break; default: found += "other"; }
        // These two have the same hash.
        switch (word) { case "Aa": found += 1; break; case "BB": found += 2; break; default: found += 3; }
        switch (suit) { case HEARTS: return found + suit.worth(); case CLUBS: break; default: found += "!"; }
        return found;
    }

    static String finallies(int way) {
        StringBuilder trace = new StringBuilder();
        outer:
        for (int i = 0; i < 2; i++) {
            try {
                try {
                    if (way == 0) continue outer;
                    if (way == 1) break outer;
                    if (way == 2) return trace.append("returned ").toString();
                    trace.append((new int[0])[way]);
                } finally {
                    trace.append("inner ");
                }
            } catch (ArithmeticException | ArrayIndexOutOfBoundsException e) {
                trace.append("caught ");
            } finally {
                trace.append("outer ");
            }
        }
        return trace.toString();
    }

    static synchronized String resources() {
        StringBuilder trace = new StringBuilder();
        try (Resource first = new Resource(trace); Resource second = new Resource(trace)) {
            synchronized (trace) {
                throw new java.io.IOException("body");
            }
        } catch (Exception e) {
            return trace + e.getMessage() + e.getSuppressed().length + Thread.holdsLock(trace);
        }
    }

    static double numbers(long whole, double fraction, float small, byte... bytes) {
        long[][] grid = new long[3][4];
        for (byte each : bytes) grid[each % 3][each & 3] += whole <<= each;
        do fraction /= small; while (fraction > 1e-3 && whole-- > 0);
        return grid[1][1] + (whole > 5_000_000_000L ? fraction : -fraction) + Math.max(whole, 1L) + Math.sqrt(small);
    }

    public static void main(String[] args) {
        for (int i = 0; i < 4; i++) {
            print(switches(i, new String[] {"Aa", "BB", "", "C"}[i], Suit.values()[i % 3]), finallies(i));
            print(new Pair(i > 1 ? new Pair(i == 2) : "none", i % 2 == 0 ? 1L << 40 : i), numbers(i, 9.5, 2f, (byte) 1, (byte) 37));
        }
        Language outer = new Language();
        print(outer.new Inner().twice(), outer.new Inner() { int twice() { return -super.twice(); } }.twice(), resources());
        List<Shape> shapes = new ArrayList<>(Arrays.asList(Shape.square(3), () -> outer.field, Shape.square(0.5)));
        shapes.sort(Comparator.comparingDouble(Shape::area));
        print(shapes.stream().map(Shape::name).map(StringBuilder::new).toArray());
        int[] cells = {1, 2, 3, 4};
        System.arraycopy(cells.clone(), 0, cells, 1, 3);
        print(Arrays.toString(cells), new Random(7).nextLong(), (int) "\0\u00e9\ud83d\udc22".charAt(2), int[].class);
        print(Generated.wideLocals(3), Generated.near(1), Generated.over32K(2), Generated.almost64K(3));
        System.out.println("end");
    }

    static void print(Object... values) { System.out.println(Arrays.toString(values)); }
}
