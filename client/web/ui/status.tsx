import type { ComponentChildren } from "preact";
import type { EntrantView } from "../../../shared/event/views.ts";

export type Tone = "good" | "warning" | "bad" | "idle";

/** A word with a light beside it. */
export const Status = ({ tone, children }: { tone: Tone; children: ComponentChildren }) => (
  <span class="state" data-tone={tone}>
    {children}
  </span>
);

const KINDS = { remote: "connected", submitted: "submitted", hosted: "run by the organiser" };

/** What each of an entrant's bots is doing. */
export function BotStates({ bots }: Pick<EntrantView, "bots">) {
  if (bots.length === 0) return <Status tone="idle">no bot yet</Status>;
  return (
    <span class="row">
      {bots.map(({ game, kind, ready, match }) => (
        <Status key={game} tone={ready ? "good" : "bad"}>
          {game}: {match ? <a href={`#/matches/${match}`}>playing</a> : ready ? KINDS[kind] : "not connected"}
        </Status>
      ))}
    </span>
  );
}
