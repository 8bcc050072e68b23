// Direwolf, after a student's entry to Battlecode 2016: packs of guards and soldiers that follow a leading archon.
// Each robot thinks alone, from its own sight, memory and signals. This one file can be submitted as it is.
import { zombies } from "ringside";

const { DIRECTIONS, distance, heading, neighbour, turn } = zombies;

type Square = zombies.Square;
type Wolf = zombies.Controller<{
  /** The squares that it has lately left, oldest first, each as `y * width + x`. */
  trail: number[];
  leads: boolean;
  /** The rounds since a leader called. */
  unled: number;
  /** The last word from its leader. */
  call: Square & { id: number; direction: zombies.Direction; round: number };
  /** Where a leader heads when nothing is in sight, and the round in which it gives that up. */
  quest: Square & { until: number };
  quests: number;
  recruits: number;
}>;

type Variant = {
  /** Attack the weakest hostile in range, not the first. */
  weakest?: boolean;
  /** An archon stops building while it has someone to repair. */
  repair?: boolean;
};

const OFFSETS = [0, 1, -1, 2, -2, 3, -3, 4];
const TRAIL_LENGTH = 12;
/** Archons that start farther apart than this lead packs of their own. It is also how far a leader calls. */
const PACK_RADIUS = 200;
const CALL_EVERY = 4;
/** After so many rounds without a call, the leader is taken for lost. */
const SILENCE = 30;
const DIGGABLE = 3000;
const MIDDLE = { inner: 0, outer: 8 };
const BETWEEN = { inner: 4, outer: 13 };
const SHELL = { inner: 8, outer: 25 };
/** Guards fall sooner than soldiers, so about seven in ten of the living are guards. */
const LITTER = ["soldier", "guard", "guard", "guard"] as const;

export function direwolf(variant: Variant = {}) {
  return zombies.perRobot((wolf: Wolf) => {
    listen(wolf);
    if (wolf.type === "archon") runArchon(wolf, variant);
    else runFighter(wolf, variant);
  });
}

export default direwolf();

function listen(wolf: Wolf): void {
  const { memory, round } = wolf;
  if (memory.call && round - memory.call.round > SILENCE) memory.call = undefined;
  const signals = wolf.readSignals();
  if (signals.length === 0) return;
  for (const { id, team, x, y, message } of signals) {
    if (team !== wolf.team || !message || memory.leads || (memory.call && memory.call.id !== id)) continue;
    memory.call = { id, x, y, direction: DIRECTIONS[message[0]!]!, round };
    memory.unled = 0;
  }
}

function runArchon(archon: Wolf, variant: Variant): void {
  const { memory, round } = archon;
  memory.leads ??= round === 0 && isFirstOfPack(archon);
  memory.unled = (memory.unled ?? 0) + 1;
  // Their ids keep the followers of a lost leader from all taking over at once.
  if (memory.unled > SILENCE + CALL_EVERY * (archon.id % 8)) memory.leads = true;

  const patient = variant.repair && archon.senseFriends().find((f) => f.health < f.maxHealth && archon.canRepair(f));
  if (patient) archon.repair(patient);
  if (!memory.leads && !archon.isCoreReady()) return;

  const threat = nearest(
    archon,
    archon.senseHostiles().filter(({ damage }) => damage > 0),
  );
  const prize = threat ? undefined : (nearest(archon, archon.senseNeutrals()) ?? nearest(archon, looseParts(archon)));
  let direction: zombies.Direction | undefined;
  if (threat) direction = heading(threat, archon);
  else if (prize) direction = heading(archon, prize);
  else direction = memory.leads ? heading(archon, questOf(archon)) : packDirection(archon);

  if (archon.isCoreReady()) {
    const isSafe = !threat || distance(archon, threat) > 13;
    const isBusy =
      archon.senseNeutrals(2).some((neutral) => archon.activate(neutral)) || (isSafe && !patient && recruit(archon));
    if (!isBusy && direction) advance(archon, direction);
  }
  // The pack turns on what the leader runs from.
  const call = threat ? heading(archon, threat) : direction;
  if (memory.leads && call && round % CALL_EVERY === 0) archon.signal(PACK_RADIUS, [DIRECTIONS.indexOf(call), 0]);
}

/** Every archon knows all the starting squares, so all agree on the leaders without a word. */
function isFirstOfPack(archon: Wolf): boolean {
  const leaders: Square[] = [];
  for (const start of archon.setup.archons[archon.team]) {
    if (leaders.every((leader) => distance(leader, start) > PACK_RADIUS)) leaders.push(start);
  }
  return leaders.some((leader) => distance(leader, archon) === 0);
}

function looseParts(archon: Wolf): Square[] {
  return archon.senseParts().filter((pile) => pile.rubble < 300 && !archon.senseRobot(pile));
}

/** First each square where an enemy archon started, then anywhere. */
function questOf(archon: Wolf): Square {
  const { memory, setup, round } = archon;
  if (!memory.quest || round > memory.quest.until || distance(archon, memory.quest) <= 8) {
    memory.quests = (memory.quests ?? 0) + 1;
    const anywhere = { x: Math.floor(archon.random() * setup.width), y: Math.floor(archon.random() * setup.height) };
    const { x, y } = setup.archons[zombies.opponentOf(archon.team)][memory.quests - 1] ?? anywhere;
    memory.quest = { x, y, until: round + 400 };
  }
  return memory.quest;
}

function recruit(archon: Wolf): boolean {
  const recruits = archon.memory.recruits ?? 0;
  const type = LITTER[recruits % LITTER.length]!;
  const direction = DIRECTIONS.find((direction) => archon.canBuild(type, direction));
  if (!direction) return false;
  archon.memory.recruits = recruits + 1;
  return archon.build(type, direction);
}

function runFighter(wolf: Wolf, variant: Variant): void {
  const canMove = wolf.isCoreReady();
  if (!canMove && !wolf.isWeaponReady()) return;
  const { self } = wolf;
  const { range, minRange } = wolf.stats;
  let victim: zombies.Robot | undefined;
  const hostiles = wolf.senseHostiles();
  for (let i = 0; i < hostiles.length; i++) {
    const hostile = hostiles[i]!;
    const away = distance(self, hostile);
    if (away > range || away < minRange) continue;
    if (!victim || (variant.weakest && hostile.health < victim.health)) victim = hostile;
  }
  if (victim) {
    wolf.attack(victim);
    return;
  }
  if (!canMove || self.type === "turret") return;
  const prey = range > 0 && nearest(self, hostiles);
  const direction = prey ? heading(self, prey) : packDirection(wolf);
  if (direction) advance(wolf, direction);
}

/** Archons keep to the middle, soldiers round them, and guards make the outer shell. */
function packDirection(wolf: Wolf): zombies.Direction | undefined {
  const {
    self,
    memory: { call },
  } = wolf;
  if (!call) return self.type === "archon" ? undefined : DIRECTIONS[Math.floor(wolf.random() * 8)];
  const { inner, outer } = self.type === "guard" ? SHELL : self.type === "archon" ? MIDDLE : BETWEEN;
  const away = distance(self, call);
  if (away > outer) return heading(self, neighbour(call, call.direction));
  return away > 0 && away < inner ? heading(call, self) : call.direction;
}

/** Takes the open square nearest to the wanted direction that it has not just been on, which leads out of pockets. */
export function advance(wolf: Wolf, wanted: zombies.Direction): void {
  const trail = wolf.memory.trail ?? [];
  wolf.memory.trail = trail;
  const { width } = wolf.setup;
  const here = { x: wolf.x, y: wolf.y };
  for (let i = 0; i < OFFSETS.length; i++) {
    const offset = OFFSETS[i]!;
    // It would rather dig than turn aside.
    if (offset === 2 && dig(wolf, wanted)) return;
    const direction = turn(wanted, offset);
    const { x, y } = neighbour(here, direction);
    if (trail.includes(y * width + x) || !wolf.canMove(direction)) continue;
    wolf.move(direction);
    if (trail.push(here.y * width + here.x) > TRAIL_LENGTH) trail.shift();
    return;
  }
  // In a dead end, it waits until it has forgotten the way in.
  trail.shift();
}

function dig(wolf: Wolf, direction: zombies.Direction): boolean {
  const rubble = wolf.senseRubble(neighbour(wolf, direction)) ?? 0;
  return rubble >= zombies.BLOCKING_RUBBLE && rubble <= DIGGABLE && wolf.clear(direction);
}

function nearest<Place extends Square>(from: Square, places: Place[]): Place | undefined {
  let best = places[0];
  for (const place of places) if (distance(from, place) < distance(from, best!)) best = place;
  return best;
}
