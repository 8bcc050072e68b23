import { useState } from "preact/hooks";
import { counted } from "../../../shared/words.ts";
import { formatNumber, formatPlace, formatSize } from "../ui/format.ts";
import { type BotStatus, Status, type Tone, whatPlays } from "../ui/status.tsx";
import type { Draft } from "./draft/draft.ts";
import type { ListedProblem } from "./problems.ts";
import { DRAFT_SEAT, type Trial } from "./trial.ts";
import type { Attempts } from "./use-attempts.ts";

const PAGE_PROBLEMS = 20;
/** A smaller upload is over before it could be read about. */
const LONG_UPLOAD_BYTES = 100_000;

type Props = {
  attempts: Attempts;
  draft: Draft;
  bot: BotStatus | undefined;
  hasStrays: boolean;
  onProblem(problem: ListedProblem): void;
};

/** What came of the last trial or submission. */
export function Report({ attempts, draft, bot, hasStrays, onProblem }: Props) {
  const { problems, last } = attempts;
  const [tone, words] = verdictOf(attempts, draft, bot);
  const [limit, setLimit] = useState(PAGE_PROBLEMS);
  return (
    <section class="report" aria-label="Report">
      <p role="status">
        <Status tone={tone}>{words}</Status>
        {isUploading(attempts) && <progress aria-label="Upload" value={last!.busy!.share} />}
      </p>
      {hasStrays && !last && (
        <p>
          <Status tone="warning">This browser has an older draft. If it is yours, take it under Versions.</Status>
        </p>
      )}
      <ul aria-label="Problems">
        {problems.slice(0, limit).map((problem, index) => {
          const { message, round, times = 1 } = problem;
          // A compiled bot's problem is in a source file that the draft need not have.
          const isOnlyFile = last!.files.size === 1 && last!.files.has(problem.file ?? "");
          const place = formatPlace(isOnlyFile ? { line: problem.line } : problem);
          return (
            <li key={index}>
              <button type="button" onClick={() => onProblem(problem)}>
                {place && <b class="danger">{place}</b>}{" "}
                <span class={message.includes("\n") ? "lines" : ""}>{message}</span>{" "}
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
      {problems.length > limit && (
        <button type="button" onClick={() => setLimit(5 * limit)}>
          Show more problems
        </button>
      )}
    </section>
  );
}

const isUploading = ({ last }: Attempts) => last?.busy && last.busy.size > LONG_UPLOAD_BYTES && last.busy.share < 1;

function verdictOf(attempts: Attempts, { submitted }: Draft, bot: BotStatus | undefined): [Tone, string] {
  const { last, trial } = attempts;
  if (!last) return ["idle", "Play tries your draft against a house bot. Submit enters it in the event."];
  if (last.busy)
    return ["idle", isUploading(attempts) ? `Uploading ${formatSize(last.busy.size)}…` : "Checking the code…"];
  const stays = bot?.version ? ` Version ${bot.version} goes on playing.` : "";
  if (last.refusal) return ["bad", last.task === "play" ? "Not played." : `Not submitted.${stays}`];
  if (last.task === "play") return outcomeOf(trial!);
  const done = `Version ${submitted?.version} is submitted`;
  if (bot?.ready && bot.version === submitted?.version) return ["good", `${done}, and now plays for you.`];
  // Another bot has taken over since, or the news of this one is on its way.
  return bot ? ["warning", `${done}. ${whatPlays(bot)}`] : ["good", `${done}.`];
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
