public class Bot implements Ringside.Actor {
    /** Called once a round. Return an action, as the game's rules describe it; null idles. */
    public Object act(Ringside.Json view, Ringside.Context context) {
        if (context.round == 0) System.out.println(view);
        return null;
    }

    public static void main(String[] args) {
        Ringside.run("GAME", Bot::new, args);
    }
}
