import type { HelpRow } from "../../../shared/event/views.ts";
import { EntrantLink } from "../ui/entrant-link.tsx";
import { botWords } from "../ui/match-words.ts";
import { type BotStatus, Status, type Tone } from "../ui/status.tsx";
import type { ConsoleData } from "./console-data.ts";

const STATES: Record<HelpRow["state"], [Tone, string]> = {
  "not-connected": ["bad", "not connected"],
  "not-moved": ["warning", "has not moved yet"],
  failing: ["bad", "keeps failing"],
  fine: ["good", "fine"],
};

const wordsFor = (bot: BotStatus | undefined) =>
  bot?.kind === "remote" ? "on a laptop" : bot ? botWords(bot) : "none";

export function HelpBoard({ help, entrants }: ConsoleData) {
  const bots = new Map(entrants.map(({ name, bots }) => [name, bots]));
  if (help.length === 0) return <p class="empty">Nobody has joined yet.</p>;
  return (
    <section class="panel scroll" aria-label="Help board">
      <table class="listing">
        <thead>
          <tr>
            <th>Entrant</th>
            <th>State</th>
            <th>Game</th>
            <th>Bot</th>
            <th class="number">Round trip</th>
            <th class="rest">Last fault</th>
          </tr>
        </thead>
        <tbody>
          {help.map(({ name, game, state, obstacle, roundTripMs, lastFault }) => (
            <tr key={`${game} ${name}`}>
              <td>
                <EntrantLink name={name} />
              </td>
              <td>
                <Status tone={STATES[state][0]}>{obstacle ? "cannot run" : STATES[state][1]}</Status>
              </td>
              <td class="quiet">{game}</td>
              <td class="quiet">{wordsFor(bots.get(name)?.find((bot) => bot.game === game))}</td>
              <td class="number">{roundTripMs !== null && `${roundTripMs} ms`}</td>
              <td class="rest">
                {obstacle}
                {!obstacle && lastFault && (
                  <>
                    <a href={`#/matches/${lastFault.match}`}>{lastFault.kind}</a>{" "}
                    <span class="quiet">{lastFault.message}</span>
                  </>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
