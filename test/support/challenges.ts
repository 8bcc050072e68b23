import { startEvent } from "./event.ts";

/**
 * An event whose entrants have a hand-in or a connected bot. Its matches are puppets, so the hand-ins need no files.
 * `more` has the options of `startEvent`.
 */
export async function eventWith({ handIns = [], connected = [], ...more } = {}) {
  const event = withChallenges(startEvent(more));
  for (const name of handIns) {
    event.tokens[name] = (await event.commands.join(name, undefined, "here")).token;
    event.handIn(name);
  }
  await event.connect(...connected);
  return event;
}

function withChallenges(event) {
  const { store, commands, queries, time, restart } = event;
  const entrant = (name) => store.entrants.named(name);
  const game = () => queries.event({ role: "stranger" }).game;
  return Object.assign(event, {
    entrant,
    handIn(name) {
      const version = store.submissions.versions(entrant(name), game()).length + 1;
      const code = { language: "typescript", entry: "bot.ts", files: [], isJailed: false };
      const fields = { entrant: entrant(name), game: game(), version, at: new Date().toISOString() };
      store.entrants.setBot(entrant(name), game(), store.submissions.add({ ...code, ...fields }));
    },
    async challenge(name, opponent, choices) {
      const id = commands.challenge(entrant(name), game(), { opponent, ...choices });
      await time.pass();
      return id;
    },
    async attempt(name, boss) {
      const id = commands.attemptBoss(entrant(name), game(), boss);
      await time.pass();
      return id;
    },
    standing: (name) => queries.challenges(entrant(name), game()),
    status: (id) => event.match(id).status,
    /** Ends a match in play, and lets the next ones start. */
    async end(id, ...best) {
      await event.hosted.findLast((match) => match.id === id).end(...best);
      await time.pass();
    },
    restart: (options) => withChallenges(restart(options)),
  });
}
