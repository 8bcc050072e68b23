import type { HandInView } from "../../../shared/event/hand-ins.ts";
import { api } from "../app/api.ts";
import { useMe } from "../app/me.ts";
import { useNews } from "../app/news.ts";
import { token } from "../app/token.ts";
import { useFetched } from "../app/use-api.ts";

/** The news is public, so it cannot tell of an extension, and any change in the event may be one. */
const REST_MS = 5000;

/** So that the next page need not start blank. */
let last: { owner: string; handIn: HandInView } | undefined;

/** Where the entrant who is signed in stands. It is `undefined` for anyone else. */
export function useHandIn(game: string): HandInView | undefined {
  const [me, dueAt] = [useMe(), useNews().news?.event.dueAt];
  const bot = me?.bots?.find((one) => one.game === game);
  const path = `me/${encodeURIComponent(game)}/hand-in`;
  // What the news does tell is followed at once.
  const name = me?.role === "entrant" ? [path, dueAt, bot?.kind, bot?.version].join() : null;
  const { data } = useFetched(name, () => api<HandInView>(path), { restMs: REST_MS });
  const owner = `${token.value} ${game}`;
  if (data) last = { owner, handIn: data };
  return last?.owner === owner ? last.handIn : undefined;
}
