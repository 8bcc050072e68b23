import { type AttemptView, BOSS_RULE, type BossView, type ChallengesView } from "../../../shared/event/challenges.ts";
import { counted } from "../../../shared/words.ts";
import { post } from "../app/api.ts";
import { Notice } from "../ui/notice.tsx";
import { Status } from "../ui/status.tsx";
import { QuotaLeft } from "./quota-left.tsx";
import { useRequest } from "./use-request.ts";

type Shared = { game: string; isOn: boolean; onChange(): void };

export function Bosses({ view: { bosses, quota }, ...shared }: Shared & { view: ChallengesView }) {
  const next = bosses.find(({ beaten }) => !beaten);
  return (
    <section class="panel stack" aria-label="Bosses">
      <div class="progress">
        <h2>Bosses</h2>
        <span class="quiet">
          {next
            ? `${bosses.filter(({ beaten }) => beaten).length} of ${bosses.length} beaten`
            : "You have beaten them all."}
        </span>
      </div>
      <p class="quiet">
        To beat a boss, win {BOSS_RULE.wins} of {BOSS_RULE.matches} matches in one attempt. Each is on a new seed, and a
        draw is no win. A boss stays beaten, whatever you submit later.
      </p>
      <ol class="bosses">
        {bosses.map((boss) => (
          <Boss key={boss.name} boss={boss} isNext={boss === next} {...shared} />
        ))}
      </ol>
      {shared.isOn && <QuotaLeft quota={quota} kind="attempts" />}
    </section>
  );
}

function Boss({ boss, isNext, game, isOn, onChange }: Shared & { boss: BossView; isNext: boolean }) {
  const { name, hint, beaten, latest } = boss;
  const isOpen = latest?.status === "open";
  const { busy, error, run } = useRequest(game);
  const attempt = () => run(() => post(`me/${game}/attempts`, { boss: name }).then(onChange));
  return (
    <li class="stack" aria-label={name} aria-current={isNext ? "step" : undefined}>
      <div class="boss-head">
        <div class="progress">
          <b>{name}</b>
          {(beaten || isNext) && <Status tone={beaten ? "good" : "warning"}>{beaten ? "Beaten" : "Next"}</Status>}
        </div>
        <button
          type="button"
          class={isNext ? "primary" : undefined}
          disabled={!isOn || busy || isOpen}
          onClick={attempt}
        >
          {isOpen ? "Playing…" : beaten ? "Play again" : latest ? "Try again" : "Take it on"}
        </button>
      </div>
      {hint && !beaten && (isNext || latest) && <p>{hint}</p>}
      {beaten && <Attempt attempt={beaten} />}
      {latest && latest.at !== beaten?.at && <Attempt attempt={latest} />}
      <Notice>{error}</Notice>
    </li>
  );
}

const MARKS = { open: "…", won: "W", drawn: "D", lost: "L", void: "–" };
const OUTCOMES = { open: "not over", won: "won", drawn: "drawn", lost: "lost", void: "void" };

function Attempt({ attempt }: { attempt: AttemptView }) {
  return (
    <div class="attempt">
      <p class="quiet" role={attempt.status === "open" ? "status" : undefined}>
        {wordsOf(attempt)} {attempt.note}
      </p>
      <ol class="attempt-matches">
        {attempt.matches.map(({ id, outcome }, at) => (
          <li key={id}>
            <a href={`#/matches/${id}`} data-outcome={outcome} aria-label={`Match ${at + 1}: ${OUTCOMES[outcome]}`}>
              {MARKS[outcome]}
            </a>
          </li>
        ))}
      </ol>
    </div>
  );
}

function wordsOf({ status, bot, wins, matches }: AttemptView): string {
  const who = bot.version ? `Version ${bot.version}` : bot.kind === "remote" ? "Your connected bot" : "Your bot";
  const played = matches.filter(({ outcome }) => outcome !== "open" && outcome !== "void").length;
  const score = `${wins} of ${counted(played, "match", "matches")}`;
  return {
    open: `${who} has ${wins} of the ${BOSS_RULE.wins} wins that it needs.`,
    won: `${who} beat it, by winning ${score}.`,
    lost: `${who} won ${score}, and so could not reach ${BOSS_RULE.wins}.`,
    ended: `${who} won ${score} in an attempt that was not decided.`,
  }[status];
}
