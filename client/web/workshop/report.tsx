import type { EntrantView } from "../../../shared/event/views.ts";
import { counted } from "../../../shared/words.ts";
import { formatNumber } from "../ui/format.ts";
import { Status, type Tone } from "../ui/status.tsx";
import type { Problem } from "./problems.ts";
import { DRAFT_SEAT, type Trial } from "./trial.ts";
import type { Workshop } from "./use-workshop.ts";

const MOST_PROBLEMS = 20;

type BotStatus = EntrantView["bots"][number] | undefined;
type Props = { workshop: Workshop; bot: BotStatus; onProblem(problem: Problem): void };

/** What came of the last trial or submission. */
export function Report({ workshop, bot, onProblem }: Props) {
  const [tone, words] = verdictOf(workshop, bot);
  return (
    <section class="report" aria-label="Report">
      <p role="status">
        <Status tone={tone}>{words}</Status>
      </p>
      <ul aria-label="Problems">
        {workshop.problems.slice(0, MOST_PROBLEMS).map((problem, index) => {
          const { line, message, round, times } = problem;
          return (
            <li key={index}>
              <button type="button" onClick={() => onProblem(problem)}>
                {line !== undefined && <b class="danger">Line {line}</b>} <span>{message}</span>{" "}
                {round !== undefined && (
                  <span class="quiet">
                    round {round}
                    {times > 1 && `, ${times} times in all`}
                  </span>
                )}
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function verdictOf({ last, trial, latest }: Workshop, bot: BotStatus): [Tone, string] {
  if (!last) return ["idle", "Play tries your draft against a house bot. Submit enters it in the event."];
  if (last.busy) return ["idle", "Checking the code…"];
  const stays = bot?.version ? ` Version ${bot.version} goes on playing.` : "";
  if (last.refusal) return ["bad", last.task === "play" ? "Not played." : `Not submitted.${stays}`];
  if (last.task === "submit") return ["good", `Version ${latest!.version} is submitted, and now plays for you.`];
  return outcomeOf(trial!);
}

function outcomeOf({ buffer, isComplete, problems }: Trial): [Tone, string] {
  const { result, pause } = buffer?.progress ?? {};
  if (!isComplete) return ["idle", buffer?.failure ?? pause ?? `Playing round ${Math.max(0, buffer?.head ?? 0)}…`];
  if (!result) return ["warning", "The match was called off."];
  const { rank } = result.players[DRAFT_SEAT]!;
  const place = result.players.length > 2 ? `took place ${rank} of ${result.players.length}` : "lost";
  const fate = result.winner === DRAFT_SEAT ? "won" : rank === 1 ? "drew" : place;
  const [mine, ...theirs] = result.players.map(({ score }) => formatNumber(score));
  const scores = theirs.length === 1 ? `${mine} to ${theirs[0]}` : `scoring ${mine}`;
  const errors = problems.length > 0 ? counted(problems.length, "problem") : "no errors";
  return [problems.length > 0 ? "bad" : "good", `Your draft ${fate}, ${scores}, with ${errors}.`];
}
