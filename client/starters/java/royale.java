import java.util.List;
import java.util.Map;

public class Bot implements Ringside.Actor {
    /** Called once a round. Return "N", "NE", "SE", "S", "SW", "NW", "WAIT" or Map.of("shoot", seat). */
    public Object act(Ringside.Json view, Ringside.Context context) {
        if (!view.get("escape").isNull()) return view.text("escape");
        List<Ringside.Json> targets = view.get("targets").items();
        if (!targets.isEmpty()) return Map.of("shoot", targets.get(0).toInt());
        // To do better: view.get("medkits") heal you, and bushes hide you.
        List<String> moves = Ringside.royaleMoves(view, context);
        return moves.isEmpty() ? "WAIT" : moves.get(context.random.nextInt(moves.size()));
    }

    public static void main(String[] args) {
        Ringside.run("royale", Bot::new, args);
    }
}
