import game from "../../../../shared/games/zombies/index.ts";

const KINDS = { a: "archon", c: "scout", s: "soldier", g: "guard", v: "viper", t: "turret" };
const OTHERS = {
  n: { team: "neutral", type: "soldier" },
  D: { team: "zombie", type: "den" },
  z: { team: "zombie", type: "standardzombie" },
};
const RUBBLE = { "#": 1_000_000, "%": 150, ":": 60 };

function robotOf(letter) {
  const type = KINDS[letter.toLowerCase()];
  return OTHERS[letter] ?? (type && { type, team: letter === letter.toUpperCase() ? "A" : "B" });
}

/**
 * A map from a drawing. Capitals are team A and small letters team B: Archon, sCout, Soldier, Guard, Viper, Turret.
 * `n` is a neutral soldier, `D` a den, `z` a zombie and `$` 50 parts. `#` is a wall, `%` blocks and `:` slows.
 * Robots take their turns in reading order.
 */
export function drawnMap(drawing, more = {}) {
  const rows = drawing
    .trim()
    .split("\n")
    .map((row) => [...row.replaceAll(" ", "")]);
  return {
    width: rows[0].length,
    height: rows.length,
    seed: 1,
    rounds: 100,
    armageddon: false,
    rubble: rows.flat().map((letter) => RUBBLE[letter] ?? 0),
    parts: rows.flat().map((letter) => (letter === "$" ? 50 : 0)),
    robots: rows.flatMap((row, y) => row.flatMap((letter, x) => (robotOf(letter) ? { ...robotOf(letter), x, y } : []))),
    schedule: [],
    ...more,
  };
}

/** A match on a drawn board. `robot("S")` is the first soldier of A that was drawn, dead or alive. */
export function drawnMatch(drawing, { options = {}, ...more } = {}) {
  const map = drawnMap(drawing, more);
  const seats = map.armageddon ? [0] : [0, 1];
  const state = game.start({ seed: "1", seats: seats.length, options: game.options.parse(options), map });
  const drawn = [...state.world.robots];
  const memories = seats.map(() => ({}));
  const view = (seat = 0) => JSON.parse(JSON.stringify(game.view(state, seat)));
  const step = (...actions) =>
    game.step(
      state,
      seats.map((seat) => game.actionSchema.parse(actions[seat] ?? {})),
    );
  return {
    state,
    view,
    step,
    robot(letter, nth = 0) {
      const { team, type } = robotOf(letter);
      return drawn.filter((_, at) => map.robots[at].team === team && map.robots[at].type === type)[nth];
    },
    /** Plays a round with SDK bots, and returns their actions with the step's events and faults. */
    play(...bots) {
      const actions = bots.map((bot, seat) => {
        const context = { seat, setup: game.setup(state, seat), round: state.world.round, memory: memories[seat] };
        return bot.act(view(seat), { ...context, random: () => 0.5, debug() {} });
      });
      return { actions, ...step(...actions) };
    },
  };
}

export const move = (dir) => ({ do: "move", dir });
export const attack = ({ x, y }) => ({ do: "attack", at: [x, y] });
export const build = (type, dir) => ({ do: "build", type, dir });
export const signal = (radius, message) => ({ do: "signal", radius, ...(message && { message }) });
export const placeOf = ({ x, y }) => [x, y];
