import { useLayoutEffect } from "preact/hooks";
import { useMe } from "../app/me.ts";
import { useAction } from "../app/use-action.ts";

/** For a request to play. Its refusal goes when the entrant's bot comes or leaves, as "You have no bot" is then untrue. */
export function useRequest(game: string) {
  const action = useAction();
  const isReady = useMe()?.bots?.some((bot) => bot.game === game && bot.ready);
  useLayoutEffect(action.dismiss, [isReady]);
  return action;
}
