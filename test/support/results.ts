import { codeFrom } from "./sandbox.ts";

/** What an entrant of a `startEvent` does, and asks about its results in the maze. */
export async function entrantIn(event, name) {
  event.tokens[name] ??= (await event.commands.join(name, undefined, "here")).token;
  const { entrant } = await event.queries.identify(event.tokens[name], "here");
  const codeOf = (word) => codeFrom(`export default { act: () => null }; // ${word}`);
  return {
    submit: (word) => event.commands.submit(entrant, "maze", codeOf(word)),
    tryOut: () => event.commands.startTrial(entrant, "maze", codeOf("a draft")),
    results: (filter) => event.queries.results(entrant, "maze", filter),
    ids: async (asked) =>
      (await event.queries.resultMatches(entrant, "maze", { limit: 100, ...asked })).map(({ id }) => id),
  };
}

/** Plays the ladder's next match, in an event that has one match's worth of bots. Gives its id. */
export async function playRated(event, ...best) {
  event.commands.changeSettings({ ladder: true });
  while (event.playing().length === 0) await event.time.pass(1000);
  event.commands.changeSettings({ ladder: false });
  const [{ id }] = event.playing();
  await event.playStage(...best);
  return id;
}
