import type { ComponentChildren } from "preact";
import type { EntrantView } from "../../../shared/event/views.ts";

export type Tone = "good" | "warning" | "bad" | "idle";

/** A word with a light beside it. */
export const Status = ({ tone, children }: { tone: Tone; children: ComponentChildren }) => (
  <span class="state" data-tone={tone}>
    {children}
  </span>
);

export type BotStatus = EntrantView["bots"][number];

/** Which bot it is, in a word or two. */
export function kindOf({ kind, ready, version }: BotStatus): string {
  if (kind === "remote") return ready ? "connected" : "not connected";
  return `${kind === "hosted" ? "run by the organiser" : `submitted v${version}`}${ready ? "" : ", cannot run"}`;
}

/** A sentence for its owner. */
export function whatPlays({ kind, ready, version }: BotStatus): string {
  if (kind === "hosted") return "The organiser's copy of your bot plays for you.";
  if (kind === "submitted") return `Version ${version} ${ready ? "plays for you" : "is entered, but cannot run now"}.`;
  return ready
    ? "The bot on your laptop plays for you."
    : "Nothing plays for you: your laptop's bot came last, and is not connected. Start it again, or submit.";
}

/** Which bot an entrant has for each game, and what it is doing. */
export function BotStates({ bots }: Pick<EntrantView, "bots">) {
  if (bots.length === 0) return <Status tone="idle">no bot yet</Status>;
  return (
    <span class="row">
      {bots.map((bot) => (
        <Status key={bot.game} tone={bot.ready ? "good" : "bad"}>
          {bot.game}: {kindOf(bot)}
          {bot.match && (
            <>
              , <a href={`#/matches/${bot.match}`}>playing</a>
            </>
          )}
        </Status>
      ))}
    </span>
  );
}
