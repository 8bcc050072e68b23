// A replay holds only the seed of a generated map, so a change to what this makes takes a new version of the game.
import { createRandom, type Random } from "../../../random.ts";
import { distance, type Square } from "../geometry.ts";
import { DAY } from "../outbreak.ts";
import type { Team } from "../robots.ts";
import { MapDraft } from "./draft.ts";
import { connect, LANDSCAPES, type Style } from "./landscapes.ts";
import { emptyWave, type GameMap, type Wave } from "./map.ts";
import { SYMMETRIES } from "./symmetry.ts";

/** What is left out, the seed decides. */
type Recipe = { style?: Style; side?: number };

const STYLES = Object.keys(LANDSCAPES) as Style[];
const NEUTRALS = ["soldier", "soldier", "guard", "guard", "scout", "viper", "turret"] as const;

export function generate(seed: string, recipe: Recipe = {}): GameMap {
  const draft = landscape(createRandom(seed, "zombies map"), recipe, 30, 80);
  const apart = (0.55 * Math.min(draft.width, draft.height)) ** 2;
  const base = draft.findSquare((square) => distance(square, draft.imageOf(square)) - apart);
  const spread = draft.random.pick([18, 18, 60, 400]);
  settle(draft, base, "B");
  for (let count = draft.between(0, 3); count > 0; count--) {
    const score = (square: Square) =>
      Math.min(
        spread - distance(square, base),
        draft.distanceTo("archon", square) - 4,
        distance(square, draft.imageOf(square)) - apart,
        distance(square, draft.imageOf(base)) - apart,
      );
    const square = draft.findSquare(score);
    if (score(square) >= 0) settle(draft, square, "B");
  }
  const dens = 2 * draft.between(1, 1 + draft.countAt(1800));
  return finish(draft, dens, { rounds: 3000, armageddon: false, schedule: outbreaks(draft, dens) });
}

export function generateArmageddon(seed: string): GameMap {
  const draft = landscape(createRandom(seed, "zombies armageddon"), {}, 44, 64);
  const middle = { x: Math.floor(draft.width / 2), y: Math.floor(draft.height / 2) };
  const nearMiddle = draft.disc(middle, 8).filter((square) => distance(square, draft.imageOf(square)) >= 4);
  settle(draft, draft.random.pick(nearMiddle), "A");
  const rounds = 10 * DAY;
  return finish(draft, 2 * draft.between(12, 15), { rounds, armageddon: true, schedule: endlessWaves(rounds) });
}

function landscape(random: Random, recipe: Recipe, minSide: number, maxSide: number): MapDraft {
  const symmetry = random.pick(SYMMETRIES);
  const anySide = () => recipe.side ?? minSide + random.below(maxSide - minSide + 1);
  const width = anySide();
  const draft = new MapDraft({ width, height: symmetry.needsSquareMap ? width : anySide() }, symmetry, random);
  LANDSCAPES[recipe.style ?? random.pick(STYLES)](draft);
  return draft;
}

/** An archon of A, with room to build. */
function settle(draft: MapDraft, square: Square, imageTeam: Team): void {
  for (const near of draft.disc(square, 5)) draft.set("rubble", near, 0);
  draft.place(square, "archon", "A", imageTeam);
}

function finish(draft: MapDraft, dens: number, rest: Pick<GameMap, "rounds" | "armageddon" | "schedule">): GameMap {
  const { width, height, rubble, parts, robots, random } = draft;
  const remote = (fromArchons: number, fromDens: number) =>
    draft.findSquare((square) =>
      Math.min(
        draft.distanceTo("archon", square) - fromArchons,
        draft.distanceTo("den", square) - fromDens,
        // This one must hold even where the others cannot.
        distance(square, draft.imageOf(square)) < 16 ? -Infinity : 0,
      ),
    );

  for (let count = draft.countAt(400); count > 0; count--) {
    const amount = random.pick([10, 10, 20, 30, 50]);
    for (const square of draft.disc(draft.anySquare(), draft.between(1, 4))) draft.set("parts", square, amount);
  }
  for (const archon of robots) draft.set("parts", archon, 0);
  for (let pairs = dens / 2; pairs > 0; pairs--) {
    const square = remote(rest.armageddon ? 300 : 150, rest.armageddon ? 16 : 40);
    for (const near of draft.disc(square, 2)) draft.set("rubble", near, 0);
    draft.place(square, "den", "zombie");
  }
  for (let count = draft.between(2, 2 + draft.countAt(500)); count > 0; count--) {
    draft.place(remote(20, 20), random.pick(NEUTRALS), "neutral");
  }
  if (random.below(4) === 0) draft.place(remote(150, 20), "archon", "neutral");
  connect(draft);
  return { width, height, seed: 0, rubble, parts, robots, ...rest };
}

/** Every count divides among the dens in pairs, so both halves of the map get the same zombies. */
function outbreaks(draft: MapDraft, dens: number): Wave[] {
  const waves: Wave[] = [];
  const pause = draft.random.pick([150, 200, 250, 300]);
  for (let round = draft.random.pick([50, 100, 150]); round < 3000; round += pause) {
    const pairs = Math.round(((4 + dens / 2 + round / 300) * pause) / 250);
    const wave = emptyWave(round);
    const kinds = (["standardzombie", "standardzombie", "rangedzombie", "fastzombie"] as const).slice(
      0,
      2 + round / 200,
    );
    for (let pair = 0; pair < pairs; pair++) wave[draft.random.pick(kinds)] += 2;
    wave.bigzombie = 2 * draft.random.below(1 + Math.floor(round / 800));
    waves.push(wave);
  }
  return waves;
}

/** A wave every 50 rounds, each night's heavier than the last. */
function endlessWaves(rounds: number): Wave[] {
  return Array.from({ length: rounds / 50 }, (_, number) => ({
    round: 50 * number,
    standardzombie: 6 + Math.floor(number / 4),
    rangedzombie: 1 + Math.floor(number / 8),
    fastzombie: number % 2 === 0 ? Math.floor(number / 5) : 0,
    bigzombie: number % 4 === 0 ? Math.floor(number / 8) : 0,
  }));
}
