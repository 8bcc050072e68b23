// A canvas that writes down what is drawn on it, so that two pictures can be compared with no browser.
import { vi } from "vitest";
import { play } from "../../../support/play.ts";

/** A context that shows `side` pixels each way, from the board's point `corner`. */
function contextOf(
  calls,
  { pixels = 1, side = 4000, corner = { x: 0, y: 0 }, canvas = { width: side, height: side } } = {},
) {
  const own = {
    canvas,
    globalAlpha: 1,
    getTransform: () => ({ a: pixels, d: pixels, e: -corner.x * pixels, f: -corner.y * pixels }),
    createImageData: (width, height) => ({ data: new Uint8ClampedArray(4 * width * height) }),
    putImageData() {},
  };
  return new Proxy(own, {
    get: (_, name) => own[name] ?? ((...args) => void calls.push([name, ...args])),
    set: (_, name, value) => calls.push([name, value]) > 0 && Reflect.set(own, name, value),
  });
}

class Canvas {
  calls = [];
  width = 0;
  toJSON = () => "a canvas";
  getContext = () => contextOf(this.calls, { canvas: this });
  transferToImageBitmap = () => ({ width: this.width, drawing: JSON.stringify(this.calls.splice(0)) });
}

class Path {
  svg;
  constructor(svg) {
    this.svg = svg;
  }
}

vi.stubGlobal("OffscreenCanvas", Canvas);
vi.stubGlobal("Path2D", Path);
vi.stubGlobal("document", { createElement: () => new Canvas() });

/** The calls that `draw(ctx, paint)` makes, each as its name and arguments. */
export function recorded(draw, { pixels = 30, fogSeat = null, ...view } = {}) {
  const calls = [];
  const note =
    (name, from) =>
    (...args) =>
      void calls.push([name, ...args.slice(from)]);
  draw(contextOf(calls, { pixels, ...view }), {
    colors: new Proxy({}, { get: () => "#808080" }),
    pixels,
    fogSeat,
    colorOf: (seat) => `#ff00${String(seat).padStart(2, "0")}`,
    opacityOf: () => 1,
    name: note("name", 0),
    piece: note("piece", 1),
    hatch: note("hatch", 1),
    label: note("label", 1),
  });
  return calls;
}

export const changeAt = (rounds, round) => ({
  previous: rounds[Math.max(0, round - 1)].scene,
  next: rounds[round].scene,
  events: rounds[round].events,
});

/** The picture at a position, where 4.5 is half way from round 4 to round 5. */
export function pictureAt(
  renderer,
  rounds,
  position,
  { paceMs = 150, still = false, timeMs = position * paceMs, ...view } = {},
) {
  const round = Math.ceil(position);
  const progress = position % 1 || 1;
  const earlier = (back) => rounds[round - back];
  const motion = { ...changeAt(rounds, round), progress, eased: progress, paceMs, timeMs, still, earlier };
  return recorded((ctx, paint) => renderer.draw(ctx, motion, paint), view);
}

export const callsTo = (picture, name) => picture.filter(([called]) => called === name).map((call) => call.slice(1));

/** A real match's rounds, each with what the rules tell `viewer`, if there is one. */
export async function roundsOf(game, bots, { viewer, ...settings } = {}) {
  const rounds = [];
  const onRound = (simulation, { events }) => {
    rounds.push({ scene: simulation.scene(), events, view: viewer !== undefined && simulation.view(viewer) });
  };
  await play(game, bots, { ...settings, onRound, keepJournal: false });
  return rounds;
}

/** The rounds of a drawn match, from its start, for a list of every seat's actions in each. */
export function roundsFrom(game, state, actions) {
  const start = { scene: game.scene(state), events: [] };
  return [start, ...actions.map((all) => ({ events: game.step(state, all).events, scene: game.scene(state) }))];
}
