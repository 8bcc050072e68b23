import type { Known } from "../../game.ts";
import { emptyWave, type Placement, sizeOfWave, type Wave } from "../maps/map.ts";
import { isSide, SIDES, WALKERS } from "../robots.ts";
import { Board } from "../rules/board.ts";
import { Dens, emptyDen } from "../rules/dens.ts";
import { ID_BLOCK, Ids } from "../rules/ids.ts";
import { Robot } from "../rules/robot.ts";
import { openStream } from "../rules/streams.ts";
import { World } from "../rules/world.ts";
import { Scenes } from "../scene.ts";
import type { SeenRobot, Setup, View } from "../schemas.ts";
import type { State } from "../state.ts";
import { Views } from "../view.ts";
import { addUnseen } from "./unseen.ts";

/** Generated maps have from two dens to eight. */
const USUAL_DENS = 4;

/** docs/games/zombies-sdk.md lists what this assumes. */
export function imagine({ round, view, seed, ...known }: Known<View>): State {
  const setup = known.setup as Setup;
  const { team, penalty, archons, ...terms } = setup;
  const starts = SIDES.flatMap((side) => archons[side].map((at): Placement => ({ ...at, type: "archon", team: side })));
  const board = Board.bare(setup);
  const [prey, walk] = [openStream(seed, "prey"), openStream(seed, "walk")];
  const world = new World({ ...terms, robots: starts }, board, idsAbove(view), prey, walk);
  world.round = round;
  for (const side of SIDES) world.teams[side].parts = view.parts;

  // The view has the team's own robots first. Zombies are mostly younger than the armies, and so act later.
  for (const seen of view.robots.toSorted((a, b) => +isSide(b.team) - +isSide(a.team))) {
    world.add(robotOf(seen, seen.team === team), board.indexAt(seen.x, seen.y));
  }
  addUnseen(world, setup);
  for (const { index, rubble, parts } of view.terrain) {
    if (rubble > 0) board.rubble.set(index, rubble);
    if (parts > 0) board.parts.set(index, parts);
  }
  world.dens = densOf(world);
  return { world, penalty, views: Views.resume(world, team, view), scenes: new Scenes(world) };
}

/** From the next block on, so that a new robot is not taken for one that the bot remembers. */
function idsAbove({ robots }: View): Ids {
  const highest = Math.max(...robots.map(({ id }) => id), 1);
  return new Ids(null, Math.ceil(highest / ID_BLOCK) * ID_BLOCK);
}

function robotOf(seen: SeenRobot, isOwn: boolean): Robot {
  const { id, type, team, health, maxHealth, damage, zombieInfection, viperInfection } = seen;
  // The view gives the team's own delays as they will be after they have fallen by 1.
  const delayOf = (shown: number) => (isOwn && shown > 0 ? shown + 1 : shown);
  return Object.assign(new Robot(id, type, team, 1), {
    health,
    maxHealth,
    damage,
    coreDelay: delayOf(seen.coreDelay),
    weaponDelay: delayOf(seen.weaponDelay),
    zombieInfection,
    viperInfection,
    buildTurnsLeft: seen.buildTurnsLeft ?? 0,
  });
}

/** The dens that the world has get their part of each wave to come, and the rest is left out. */
function densOf({ robots, map, round }: World): Dens {
  const dens = robots.filter(({ type, team }) => type === "den" && team === "zombie");
  const share = Math.min(1, dens.length / USUAL_DENS);
  function partOf(wave: Wave): Wave {
    const part = emptyWave(wave.round);
    for (const type of WALKERS) part[type] = Math.round(wave[type] * share);
    return part;
  }
  const waves = map.schedule.filter((wave) => wave.round >= round).map(partOf);
  return new Dens(
    dens.map((den) => emptyDen(den, map.robots, den)),
    waves.filter((wave) => sizeOfWave(wave) > 0),
  );
}
