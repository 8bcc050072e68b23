/**
 * A plug-in whose options say how it goes wrong: `fault` is a member that throws, or a name from WRONG, from round
 * `at` on. Its view and scene also have what a schema instance cannot hold as it is: 70 fields, and a numeric enum.
 */
const GAME = `
import { checksumOf, defineGame, z } from "ringside/game";

const wide = (value) => Object.fromEntries(Array.from({ length: 70 }, (_, at) => ["n" + at, value(at)]));
const picture = z.object({
  ...wide(() => z.int()),
  fault: z.string(),
  heading: z.enum({ north: 0, south: 180 }),
  units: z.array(z.object({ id: z.int() })).meta({ key: "id" }),
});
const WRONG = {
  "setup: no object": () => null,
  "setup: no JSON": () => ({ big: 1n }),
  "view: a repeated key": (view) => ({ ...view, units: [{ id: 1 }, { id: 1 }] }),
  "view: no list": (view) => ({ ...view, units: undefined }),
  "scene: a fraction": (scene) => ({ ...scene, n69: 0.5 }),
  "roundLimit: text": () => "ten",
  "budgetScale: no number": () => NaN,
  "step: nothing": () => undefined,
  "step: a wrong event": () => ({ events: [7] }),
  "step: a wrong fault": () => ({ events: [], faults: [{ seat: 9, kind: "invalid", message: "" }] }),
  "standings: too few": (standings) => standings.slice(1),
  "outcome: no such winner": () => ({ reason: "over", winner: 9, ranks: [1, 1, 1] }),
  "outcome: never": () => null,
  "digest: a number": () => 7,
};
const faultOf = ({ fault, at, round }) => (round >= at ? fault : "");
function spoil(member, fault, value) {
  if (fault === member) throw new Error("boom");
  return fault.startsWith(member + ":") ? WRONG[fault](value) : value;
}
const pictureOf = (state) => ({ ...wide((at) => at + state.round), fault: faultOf(state), heading: 180, units: [{ id: 1 }] });
const bySeat = ({ seats }, value) => Array(seats).fill(value);
const ended = (state) => (state.round < state.rounds ? null : { reason: "over", winner: null, ranks: bySeat(state, 1) });

export default defineGame({
  name: "faulty", title: "Faulty", summary: "", version: 1, hiddenInformation: false,
  seats: { min: 1, max: 8, usual: 2 },
  clock: { deadlineMs: 60000, bankMs: 0, tickMs: 50 },
  options: z.strictObject({ rounds: z.int().default(8), fault: z.string().default(""), at: z.int().default(0) }),
  maps: { named: { broken: () => spoil("maps", "maps") }, parse: () => null },
  viewSchema: picture, sceneSchema: picture, eventSchema: z.string(),
  actionSchema: z.string().refine((fault) => spoil("actionSchema", fault, true)),
  start: ({ seats, options }) => spoil("start", options.fault, { ...options, seats, round: 0 }),
  setup: (state, seat) => spoil("setup", seat === 2 ? state.fault : "", {}),
  view: (state, seat) => spoil("view", seat === 2 ? faultOf(state) : "", pictureOf(state)),
  scene: (state) => spoil("scene", faultOf(state), pictureOf(state)),
  roundLimit: (state) => spoil("roundLimit", state.fault, state.rounds),
  budgetScale: ({ fault }) => spoil("budgetScale", fault, 1),
  step: (state) => spoil("step", faultOf({ ...state, round: state.round++ }), { events: [] }),
  standings: (state) => spoil("standings", faultOf(state), bySeat(state, { score: 0, out: null })),
  outcome: (state) => spoil("outcome", faultOf(state), ended(state)),
  digest: (state) => spoil("digest", faultOf(state), checksumOf(String(state.round))),
});`;

export const FAULTY = {
  "game.js": GAME,
  "bots.js": "export default { idle: { act: () => null } };",
  "renderer.js": "export default {};",
};
