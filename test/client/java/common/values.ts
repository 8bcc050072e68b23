// What the API's value classes do: a Java expression, and its value or what it throws.

export const MEMBERS = `
  static RobotInfo info() { return new RobotInfo(7, Team.A, TTM, at(1, 2), 0.5, 1.5, 13, 40, 100, 3, 4); }
  static Signal message() { return new Signal(at(1, 2), 9, Team.B, -5, 6); }
  static ZombieSpawnSchedule schedule() {
    ZombieSpawnSchedule schedule = new ZombieSpawnSchedule();
    schedule.add(300, BIGZOMBIE, 1);
    schedule.add(50, FASTZOMBIE, 0);
    schedule.add(300, STANDARDZOMBIE, 2);
    schedule.add(300, BIGZOMBIE, 4);
    return schedule;
  }
  static Object due(ZombieSpawnSchedule schedule, int round) {
    return Arrays.stream(schedule.getScheduleForRound(round)).map(one -> one.getCount() + " " + one.getType()).toArray();
  }
  static ZombieCount big(int count) { return new ZombieCount(BIGZOMBIE, count); }
  static <T> Object each(T[] all, java.util.function.Function<T, Object> of) { return Arrays.stream(all).map(of).toArray(); }
  static <T> Object those(T[] all, java.util.function.Predicate<T> are) { return Arrays.stream(all).filter(are).toArray(); }
  static Object stored(Object value) throws Exception {
    java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
    new java.io.ObjectOutputStream(bytes).writeObject(value);
    return new java.io.ObjectInputStream(new java.io.ByteArrayInputStream(bytes.toByteArray())).readObject();
  }`;

const [NPE, IAE] = ["NullPointerException", "IllegalArgumentException"];
const WALKERS = "STANDARDZOMBIE, RANGEDZOMBIE, FASTZOMBIE, BIGZOMBIE";
const types = (test) => `those(RobotType.values(), type -> type.${test})`;

// biome-ignore format: a table
export const VALUES = {
  Clock: [
    ["list(Clock.getBytecodesLeft(), Clock.getBytecodeNum())", "[7, 3]"],
    ["{ Clock.yield(); return battlecode.ringside.program.Meter.turns; }", "1"],
  ],
  Direction: [
    ["each(Direction.values(), way -> way.dx)", "[0, 1, 1, 1, 0, -1, -1, -1, 0, 0]"],
    ["each(Direction.values(), way -> way.dy)", "[-1, -1, 0, 1, 1, 1, 0, -1, 0, 0]"],
    ["each(Direction.values(), way -> way.opposite().ordinal())", "[4, 5, 6, 7, 0, 1, 2, 3, 8, 9]"],
    ["each(Direction.values(), way -> way.rotateLeft().ordinal())", "[7, 0, 1, 2, 3, 4, 5, 6, 8, 9]"],
    ["each(Direction.values(), way -> way.rotateRight().ordinal())", "[1, 2, 3, 4, 5, 6, 7, 0, 8, 9]"],
    ["those(Direction.values(), Direction::isDiagonal)", "[NORTH_EAST, SOUTH_EAST, SOUTH_WEST, NORTH_WEST]"],
  ],
  Team: [
    ["each(Team.values(), Team::opponent)", "[B, A, NEUTRAL, ZOMBIE]"],
    ["those(Team.values(), Team::isPlayer)", "[A, B]"],
  ],
  MapLocation: [
    ["each(new Object[] {at(1, 2), at(1, 3), at(2, 2), null, \"[1, 2]\"}, at(1, 2)::equals)", "[true, false, false, false, false]"],
    ["list(at(12, -3), at(12, -3).hashCode(), stored(at(12, -3)))", "[[12, -3], 87, [12, -3]]"],
    ["each(new MapLocation[] {at(2, 99), at(5, 9), at(5, 5)}, at(5, 5)::compareTo)", "[3, -4, 0]"],
    ['each(new String[] {"[12, -3]", " {(4) ,5}] ", "6,7"}, MapLocation::valueOf)', "[[12, -3], [4, 5], [6, 7]]"],
    ['MapLocation.valueOf("[1]")', IAE],
    ['MapLocation.valueOf("1, 2, 3")', IAE],
    ['MapLocation.valueOf("1, 2.0")', "NumberFormatException"],
    ["list(at(1, 1).distanceSquaredTo(at(4, -3)), at(0, 0).distanceSquaredTo(at(65536, 1)))", "[25, 1]"],
    ["each(new MapLocation[] {at(0, 0), at(0, 1), at(-1, 1), at(2, 0)}, at(0, 0)::isAdjacentTo)", "[false, true, true, false]"],
    ["each(new MapLocation[] {at(0, 0), null, at(2414, 1000), at(2413, 1000)}, at(0, 0)::directionTo)", "[OMNI, null, EAST, SOUTH_EAST]"],
    ["list(at(5, 5).add(NORTH_EAST), at(5, 5).add(WEST, -3), at(5, 5).add(1, -7), at(5, 5).subtract(SOUTH))", "[[6, 4], [8, 5], [6, -2], [5, 4]]"],
    ["{ MapLocation a = at(1, 2); return list(a.add(NONE) == a, a.subtract(OMNI) == a, a.add(OMNI, 3)); }", "[false, false, [1, 2]]"],
    ...["distanceSquaredTo(null)", "isAdjacentTo(null)", "add(null)", "add(null, 0)", "subtract(null)"].map((call) => [`at(0, 0).${call}`, NPE]),
    ["MapLocation.getAllMapLocationsWithinRadiusSq(at(0, 7), 1)", "[[-1, 7], [0, 6], [0, 7], [0, 8], [1, 7]]"],
    ["each(new Integer[] {0, 2, 24, 100}, r -> MapLocation.getAllMapLocationsWithinRadiusSq(at(0, 0), r).length)", "[1, 9, 69, 317]"],
    ["MapLocation.getAllMapLocationsWithinRadiusSq(at(0, 0), -1)", IAE],
    ["MapLocation.getAllMapLocationsWithinRadiusSq(at(0, 0), 101)", IAE],
  ],
  RobotType: [
    ["each(RobotType.values(), type -> type.infectTurns)", "[0, 10, 10, 10, 10, 0, 0, 0, 0, 20, 0, 0]"],
    ["each(RobotType.values(), type -> type.bytecodeLimit / 1e4)", "[1.0, 1.0, 1.0, 1.0, 1.0, 2.0, 2.0, 1.0, 1.0, 1.0, 1.0, 1.0]"],
    [types("spawnSource == ZOMBIEDEN"), `[${WALKERS}]`],
    [types("spawnSource == ARCHON"), "[SCOUT, SOLDIER, GUARD, VIPER, TURRET]"],
    ["list(ZOMBIEDEN.spawnSource, ARCHON.spawnSource, TTM.spawnSource)", "[null, null, TURRET]"],
    [types("strengthWeight != 0"), "[]"],
    [types("isBuilding"), "[ZOMBIEDEN]"],
    [types("isZombie"), `[ZOMBIEDEN, ${WALKERS}]`],
    [types("isInfectable() == false"), `[ZOMBIEDEN, ${WALKERS}]`],
    [types("canAttack() == false"), "[ZOMBIEDEN, ARCHON, SCOUT, TTM]"],
    [types("canInfect()"), `[${WALKERS}, VIPER]`],
    [types("canMove() == false"), "[ZOMBIEDEN, TURRET]"],
    [types("canClearRubble() == false"), "[TURRET, TTM]"],
    [types("canBuild()"), "[ZOMBIEDEN, ARCHON]"],
    [types("canMessageSignal()"), "[ARCHON, SCOUT]"],
    [types("isBuildable() == false"), "[ZOMBIEDEN, ARCHON, TTM]"],
    ["list(BIGZOMBIE.attackPower(1200), BIGZOMBIE.attackPower(300, true), GUARD.attackPower(1200))", "[37.5, 50.0, 1.5]"],
    ["list(ZOMBIEDEN.maxHealth(1200), ZOMBIEDEN.maxHealth(300, true), ARCHON.maxHealth(300, true))", "[3000.0, 4000.0, 1000.0]"],
    ["SOLDIER.getOutbreakMultiplier(1200)", "1.5"],
  ],
  RobotInfo: [
    ["info()", "RobotInfo{ID=7, team=A, type=TTM, location=[1, 2], coreDelay=0.5, weaponDelay=1.5, health=40.0, zombieInfectedTurns=3, viperInfectedTurns=4}"],
    ["list(info().attackPower, info().maxHealth, info().hashCode(), info().equals(info()))", "[13.0, 100.0, 7, false]"],
  ],
  Signal: [
    ["list(message().getID(), message().getRobotID(), message().getTeam(), message().getLocation())", "[9, 9, B, [1, 2]]"],
    ["{ Signal signal = message(); signal.getMessage()[0] = 0; return ((Signal) stored(signal)).getMessage(); }", "[-5, 6]"],
    ["list(new Signal(at(1, 2), 9, Team.A).getMessage(), message().equals(message()))", "[null, false]"],
  ],
  ZombieSpawnSchedule: [
    ["{ ZombieSpawnSchedule one = schedule(); one.getRounds()[0] = 1; return one.getRounds(); }", "[50, 300]"],
    ["each(new Integer[] {300, 50, 51}, round -> due(schedule(), round))", "[[2 STANDARDZOMBIE, 5 BIGZOMBIE], [0 FASTZOMBIE], []]"],
    ["list(schedule().equals(stored(schedule())), schedule().hashCode() == schedule().hashCode(), schedule().equals(null))", "[true, true, false]"],
    [`{ ZombieSpawnSchedule one = schedule(), copy = new ZombieSpawnSchedule(one); boolean was = copy.equals(one);
        copy.add(50, FASTZOMBIE, 1); return list(was, copy.equals(one), one.equals(schedule())); }`, "[true, false, true]"],
  ],
  ZombieCount: [
    ["each(new ZombieCount[] {big(9), big(5), new ZombieCount(RANGEDZOMBIE, 9)}, big(5)::compareTo)", "[-4, 0, 2]"],
    ["each(new Object[] {new ZombieCount(big(5)), big(6), new ZombieCount(FASTZOMBIE, 5), null}, big(5)::equals)", "[true, false, false, false]"],
    ["big(5).hashCode() - 31 * BIGZOMBIE.hashCode()", "5"],
  ],
  GameActionException: [
    ['{ GameActionException one = new GameActionException(GameActionExceptionType.NOT_ACTIVE, "no"); return list(one.getType(), one.getMessage()); }', "[NOT_ACTIVE, no]"],
  ],
};
