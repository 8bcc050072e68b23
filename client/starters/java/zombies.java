import java.util.*;

public class Bot implements Ringside.Actor {
    static final int SOLDIER_COST = 30, SOLDIER_RANGE = 13;

    /** Called once a round. Return each robot's orders, by its id. A robot that acts before it is ready dies. */
    public Object act(Ringside.Json view, Ringside.Context context) {
        String team = context.setup.text("team");
        List<Ringside.Json> own = new ArrayList<>(), foes = new ArrayList<>();
        for (Ringside.Json robot : view.get("robots").items()) {
            if (robot.text("team").equals(team)) own.add(robot);
            else if (!robot.text("team").equals("neutral")) foes.add(robot);
        }

        double parts = view.get("parts").toDouble();
        Ringside.ZombiesSquares squares = new Ringside.ZombiesSquares(view, context);
        Map<Integer, Object> orders = new TreeMap<>();
        for (Ringside.Json robot : own) {
            int id = robot.integer("id");
            String type = robot.text("type");
            Ringside.Json foe = foes.stream().filter(one -> Ringside.zombiesDistance(robot, one) <= SOLDIER_RANGE).findFirst().orElse(null);
            List<String> ways = squares.freeWays(robot);
            boolean canGo = robot.is("coreReady") && ways.size() >= 3; // In a crowd, others may take the last free squares first.
            // To do better: keep your soldiers together, and your archons behind them.
            if (type.equals("soldier") && robot.is("weaponReady") && foe != null) {
                orders.put(id, List.of(Map.of("do", "attack", "at", List.of(foe.integer("x"), foe.integer("y")))));
            } else if (type.equals("soldier") && canGo) {
                orders.put(id, List.of(Map.of("do", "move", "dir", ways)));
                squares.take(robot, ways.get(0));
            } else if (type.equals("archon") && canGo && parts >= SOLDIER_COST) {
                orders.put(id, List.of(Map.of("do", "build", "dir", ways, "type", "soldier")));
                squares.take(robot, ways.get(0));
                parts -= SOLDIER_COST;
            }
        }
        return orders;
    }

    public static void main(String[] args) {
        Ringside.run("zombies", Bot::new, args);
    }
}
