import java.util.List;

public class Bot implements Ringside.Player {
    /** The name that you play under, unless you give --name. */
    public String getName() {
        return System.getProperty("user.name");
    }

    /** Called once a round. maze[y][x] is FLOOR, WALL or RICE. Return UP, DOWN, LEFT, RIGHT, EAT or SLEEP. */
    public String execute(int x, int y, int[][] maze, List<Ringside.Mouse> others) {
        if (maze[y][x] == RICE) return EAT;
        // To do better: a pile of rice is worth a longer walk than one grain.
        List<String> moves = Ringside.path(maze, x, y, (cellX, cellY) -> maze[cellY][cellX] == RICE);
        return moves.isEmpty() ? SLEEP : moves.get(0);
    }

    public static void main(String[] args) {
        Ringside.run(Bot::new, args);
    }
}
