// Uses every member of the SDK for zombies, and notes each answer. bot.py is the same, line for line.
import { zombies } from "ringside";

const { DIRECTIONS, BUILDABLE, STATS, distance, heading, neighbour, turn } = zombies;
const finite = (number) => (number === Infinity ? -1 : number);
const ids = (robots) => robots.map(({ id }) => id);
const nearest = (robot, squares) => squares.toSorted((a, b) => distance(robot, a) - distance(robot, b))[0];

let seed, answers;
/** The two languages' `random` differ. */
function roll(sides) {
  seed = (seed * 48271) % 2147483647;
  return seed % sides;
}
const note = (...values) => answers.push(JSON.stringify(values));

function sense(robot) {
  const square = { x: robot.x + roll(17) - 8, y: robot.y + roll(17) - 8 };
  const [way, radius, chance] = [DIRECTIONS[roll(8)], roll(60) - 2, robot.random()];
  note(robot.id, robot.type, robot.team, robot.round, robot.night, robot.parts, robot.robotCount, chance < 1);
  note(finite(robot.stats.sight), robot.setup.width, zombies.isOnMap(robot.setup, square), turn(way, -roll(20)));
  note(ids(robot.senseHostiles(radius)), ids(robot.senseFriends(radius)), ids(robot.senseNeutrals(radius)));
  note(robot.canSense(square), robot.senseRobot(square), robot.senseRubble(square), robot.senseParts().length);
  note(robot.canMove(way), robot.canClear(way), robot.canBuild(BUILDABLE[roll(5)], way), robot.canAttack(square));
  note(robot.canRepair(square), robot.canActivate(square), robot.isCoreReady(), robot.isWeaponReady());
  if (roll(4) > 0) return;
  const signals = robot.readSignals();
  note(signals.length, signals[0], signals.at(-1));
  robot.memory.call = signals.findLast(({ team, message }) => team === robot.team && message) ?? robot.memory.call;
}

function lead(robot) {
  for (const friend of robot.senseFriends(zombies.REPAIR_RANGE + 2).slice(-3)) note(robot.repair(friend));
  for (const neutral of robot.senseNeutrals()) note(robot.activate(neutral));
  robot.memory.plan ??= BUILDABLE[[4, 0, 1, 1, 2, 2, 3][roll(7)]];
  if (robot.build(robot.memory.plan, ...DIRECTIONS.slice(roll(8)))) robot.memory.plan = null;
}

function fight(robot) {
  const hostiles = robot.senseHostiles();
  for (const foe of hostiles) note(robot.attack(roll(3) ? foe : { x: foe.x, y: foe.y }));
  if (roll(40) === 0) note(robot.attack(neighbour(robot, DIRECTIONS[roll(8)])));
  if (roll(25) === 0) note(robot.pack() || robot.unpack());
  if (roll(300) === 0) note(robot.disintegrate(), robot.canAct(), robot.disintegrate());
  return nearest(robot, hostiles) ?? robot.memory.call ?? robot.setup.archons[zombies.opponentOf(robot.team)][0];
}

function walk(robot, goal) {
  const ahead = goal && roll(5) ? heading(robot, goal) : DIRECTIONS[roll(8)];
  const rubble = robot.senseRubble(neighbour(robot, ahead)) ?? 0;
  if (rubble >= (roll(2) ? zombies.SLOWING_RUBBLE : zombies.BLOCKING_RUBBLE)) note(robot.clear(ahead));
  if (roll(9) === 0) note(robot.clear("HERE"));
  note(robot.move(ahead, turn(ahead, 1), turn(ahead, -1)));
}

function call(robot) {
  if (roll(15) === 0) note(robot.signal(roll(300), [robot.x, -robot.y]) || robot.signal(roll(300)));
  if (roll(50) === 0) note(robot.signal(-1), robot.signal(1.5), robot.signal(1, [2 ** 31, 0]), robot.signal(1, [1]));
  if (roll(200) === 0) for (let i = 0; i < 22; i++) note(robot.signal(9, [i, i]), robot.signal(9));
}

function run(robot) {
  sense(robot);
  if (robot.type === "archon") lead(robot);
  const wants = () => [...robot.senseNeutrals(), ...robot.senseParts()];
  walk(robot, robot.type === "archon" ? nearest(robot, wants()) : fight(robot));
  call(robot);
  if (robot.round === robot.setup.rounds - 3) note(robot.resign());
  if (roll(9) === 0) robot.debug({ text: robot.type, dots: [{ at: [robot.x, robot.y] }] });
  note(robot.self);
}

function survey(army, alone) {
  const { terrain } = army;
  for (let i = 0; i < 20; i++) {
    const square = { x: roll(terrain.width + 2) - 1, y: roll(terrain.height + 2) - 1 };
    note(finite(terrain.age(square)), terrain.rubbleAt(square), terrain.partsAt(square), army.robotAt(square)?.id);
  }
  const middle = { x: army.setup.width / 2, y: army.setup.height / 2 };
  note(finite(alone.age(middle)), alone.rubbleAt(middle), roll(5) || terrain.piles().map(({ index }) => index));
  note(
    ids(army.robots),
    ids(army.friends),
    ids(army.neutrals),
    army.hostiles.map(({ health }) => health),
  );
  note(army.night, army.parts, army.context.round, STATS[BUILDABLE[roll(5)]]);
}

const team = zombies.perRobot(run);

export default {
  act(view, context) {
    [seed, answers] = [context.round + 1000, []];
    context.memory.army ??= new zombies.Army(context.setup);
    context.memory.terrain ??= new zombies.Terrain(context.setup);
    team.act(view, context);
    context.memory.terrain.update(view);
    survey(context.memory.army, context.memory.terrain);
    context.debug(`[${answers.join(",")}]`);
    return context.memory.army.orders;
  },
};
