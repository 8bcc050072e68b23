/** Reads each view and does nothing: what any Java bot costs. */
public class Idle {
    public static void main(String[] args) {
        Ringside.run("zombies", () -> (view, context) -> null, args);
    }
}
