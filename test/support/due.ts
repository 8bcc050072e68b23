import { startEvent } from "./event.ts";
import { codeFrom } from "./sandbox.ts";

const NOON = Date.parse("2030-05-17T12:00:00Z");

/** So many seconds after the moment at which `startClass` begins. */
export const after = (seconds) => new Date(NOON + 1000 * seconds).toISOString();

export const CODE = codeFrom('export default { act: () => "UP" };');

/** An event with these entrants, on a fake clock. */
export async function startClass(names, options) {
  const event = startEvent({ date: NOON, ...options });
  for (const name of names) event.tokens[name] = (await event.commands.join(name, undefined, "here")).token;
  return withHandIns(event);
}

function withHandIns(event) {
  const { commands, queries, restart } = event;
  return Object.assign(event, {
    async submit(...names) {
      for (const name of names) await commands.submit(queries.entrantNamed(name), "maze", CODE);
    },
    /** An upload that the server has, and whose check ends when the function that it gives is called. */
    upload(name) {
      const entrant = queries.entrantNamed(name);
      let finish;
      const done = queries.receiveVersion(entrant, "maze", async (at) => {
        await new Promise((resolve) => (finish = resolve));
        return commands.submit(entrant, "maze", CODE, at);
      });
      return () => {
        finish();
        return done;
      };
    },
    handIn: (name) => queries.handIn(queries.entrantNamed(name)),
    restart: (options) => withHandIns(restart(options)),
  });
}
