import java.util.List;

public class Bot implements Ringside.Actor {
    /** Called at each of your turns. Return one of the view's "open": anything else loses the match. */
    public Object act(Ringside.Json view, Ringside.Context context) {
        // To do better: view.get("board").get(y).get(x) is a seat or isNull(), and yours is context.seat.
        List<Ringside.Json> open = view.get("open").items();
        return open.get(context.random.nextInt(open.size()));
    }

    public static void main(String[] args) {
        Ringside.run("GAME", Bot::new, args);
    }
}
