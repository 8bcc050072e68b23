package battlecode.ringside.world;

import battlecode.common.*;
import battlecode.ringside.Ringside.Json;
import java.util.*;

/** Sets the world to what a view says, whatever was foreseen in the round before. */
public final class ViewReader {
    private final World world;
    private final Team team;
    private boolean isFirst = true;

    public ViewReader(World world) {
        this.world = world;
        team = world.setup.team;
    }

    /** Gives the team's own robots, in turn order. */
    public List<Body> read(Json view, int round) {
        world.round = round;
        world.parts = view.get("parts").toDouble();
        world.isNight = view.is("night");
        List<Body> before = new ArrayList<>(world.bodies), now = new ArrayList<>(), own = new ArrayList<>();
        Map<MapLocation, Body> newborn = new HashMap<>();
        for (Body body : before) {
            if (body.viewId == 0 && !staysPut(body)) newborn.put(body.location, body);
            body.viewId = 0;
            body.isPresent = false;
        }
        for (Json robot : view.get("robots").items()) {
            Body body = bodyOf(robot, newborn);
            update(body, robot);
            now.add(body);
            if (body.team == team) own.add(body);
        }
        world.board.clearFor(own);
        for (Json tile : view.get("terrain").items()) {
            int index = tile.integer("index");
            world.board.rubble[index] = tile.get("rubble").toDouble();
            world.board.parts[index] = tile.get("parts").toDouble();
        }
        for (Body body : before) if (staysPut(body) && !world.board.isInView(body.location)) now.add(body);
        now.sort(Comparator.comparingInt(body -> body.seniority));
        world.bodies.clear();
        now.forEach(world::add);
        deliverSignals(view);
        isFirst = false;
        return own;
    }

    /** A robot that was built or activated in the last round, or rose as a zombie, still stands where that happened. */
    private Body bodyOf(Json robot, Map<MapLocation, Body> newborn) {
        int viewId = robot.integer("id");
        Team side = Wire.teamOf(robot);
        RobotType type = Wire.typeOf(robot);
        if (!world.ids.knows(viewId)) {
            Body foreseen = newborn.get(Wire.locationOf(robot));
            if (foreseen != null && foreseen.team == side && foreseen.type == type) world.ids.bind(viewId, foreseen.id);
        }
        int id = world.ids.shownFor(viewId);
        if (world.find(id) != null) return world.find(id);
        boolean isOld = side == Team.NEUTRAL || type == RobotType.ZOMBIEDEN || type == RobotType.ARCHON;
        return world.meet(id, side, isFirst || side != team && isOld);
    }

    private void update(Body body, Json robot) {
        body.viewId = robot.integer("id");
        body.type = Wire.typeOf(robot);
        MapLocation at = Wire.locationOf(robot);
        // Its RobotInfo keeps the old object, and a bot may compare the two with ==.
        if (!at.equals(body.location)) body.location = at;
        body.health = robot.get("health").toDouble();
        body.maxHealth = robot.get("maxHealth").toDouble();
        body.attackPower = robot.get("damage").toDouble();
        body.zombieInfection = robot.integer("zombieInfection");
        body.viperInfection = robot.integer("viperInfection");
        double core = robot.get("coreDelay").toDouble(), weapon = robot.get("weaponDelay").toDouble();
        body.coreDelay = body.team == team ? beforeFall(core, body.coreDelay) : core;
        body.weaponDelay = body.team == team ? beforeFall(weapon, body.weaponDelay) : weapon;
        body.isFinished = body.team == team && robot.integer("buildTurnsLeft") == 0;
    }

    /**
     * A view gives the team's delays as they will stand at each robot's turn, and the API as they stand now.
     * The fall gives the view's figure again to the last bit, since taking 1 from a delay above 1 is exact.
     */
    private static double beforeFall(double fallen, double foreseen) {
        if (Rules.fallen(foreseen) == fallen) return foreseen;
        return fallen > 0 ? fallen + 1 : 0;
    }

    private static boolean staysPut(Body body) {
        return body.team == Team.NEUTRAL || body.team == Team.ZOMBIE && body.type == RobotType.ZOMBIEDEN;
    }

    /** The team's own signals were delivered as they were sent. */
    private void deliverSignals(Json view) {
        Map<Integer, List<Body>> audiences = new HashMap<>();
        for (Json heard : view.get("signals").items()) {
            Team side = Wire.teamOf(heard);
            if (side == team) continue;
            MapLocation from = Wire.locationOf(heard);
            int id = world.ids.shownFor(heard.integer("id"));
            Json message = heard.get("message");
            Signal signal = message.isNull() ? new Signal(from, id, side)
                    : new Signal(from, id, side, message.get(0).toInt(), message.get(1).toInt());
            for (Body listener : audiences.computeIfAbsent(heard.integer("heardBy"), list -> living(view, list))) {
                listener.hear(signal);
            }
        }
    }

    private List<Body> living(Json view, int list) {
        List<Body> listeners = new ArrayList<>();
        for (Json id : view.get("listeners").get(list).items()) {
            Body body = world.find(world.ids.shownFor(id.toInt()));
            if (body != null && body.isPresent) listeners.add(body);
        }
        return listeners;
    }
}
