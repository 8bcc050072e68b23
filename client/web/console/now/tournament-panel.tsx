import type { GameView, TournamentSummary, TournamentView } from "../../../../shared/event/views.ts";
import { TRAITS } from "../../../../shared/tournament/formats/traits.ts";
import { counted } from "../../../../shared/words.ts";
import { patch, post } from "../../app/api.ts";
import { useAction } from "../../app/use-action.ts";
import { useApi } from "../../app/use-api.ts";
import { Downloads } from "../../tournament/downloads.tsx";
import { progressOf } from "../../tournament/words.ts";
import { isolated, someOf } from "../../ui/format.ts";
import { CheckField } from "../../ui/forms/fields.tsx";
import { Notice } from "../../ui/notice.tsx";
import { DownloadButton } from "../download-button.tsx";
import { GoOn } from "../event-controls.tsx";
import { Pace } from "../pace.tsx";
import { ask, Reason, reasonOf } from "../question.tsx";
import { RulesNotice } from "./rules-notice.tsx";

export function RunningTournament({ id, games }: { id: string; games: GameView[] }) {
  const path = `tournaments/${id}`;
  const { data: tournament } = useApi<TournamentView>(`${path}?stage=current`);
  const { busy, error, run } = useAction();
  if (!tournament) return null;
  const { name, format, game, standings, stages, currentStage, heldStage, notReady, waitForGo, oneByOne, tickMs } =
    tournament;
  const change = (changes: object) => run(() => patch(path, changes));
  // In a bracket or a round robin, a later stage can be ready for its go while this one still plays.
  const isIdle = heldStage === currentStage;
  const go = ({ detail: clicks }: MouseEvent) => clicks < 2 && run(() => post(`${path}/go`));
  const newest = games.find((other) => other.name === game);
  const usualMs = newest?.clock.tickMs ?? tickMs;
  return (
    <section class="panel stack" aria-label={name}>
      <div class="row">
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <span class="quiet about">
          {TRAITS[format].title} · {counted(standings.length, "entrant")}
        </span>
        <div class="row acts">
          <a class="button" href={`#/${path}`}>
            View
          </a>
          <Exports id={id} />
        </div>
      </div>
      <ol class="stage-bar" aria-label={`Stage ${currentStage + 1} of ${stages.length}`}>
        {stages.map(({ title, finished }, at) => (
          <li key={title} title={title} data-state={finished ? "done" : at === currentStage ? "on" : undefined} />
        ))}
      </ol>
      <div class="row">
        <p class="progress spacer">
          <b>{progressOf(tournament)}</b>
          <span class="quiet">
            Stage {currentStage + 1} of {stages.length}
          </span>
        </p>
        {heldStage !== null && (
          <button type="button" class={isIdle ? "primary go" : undefined} disabled={busy} onClick={go}>
            {isIdle ? "Go" : "Go early"}: {stages[heldStage]!.title}
          </button>
        )}
      </div>
      <RulesNotice tournament={tournament} newest={newest?.version} />
      {notReady.length > 0 && (
        <div class="callout row" data-tone="warning">
          <p class="spacer">
            <b>Not ready ({notReady.length}):</b> {someOf(notReady, 40)}
          </p>
          {!isIdle && <GoOn />}
        </div>
      )}
      <div class="row">
        <CheckField label="Wait for my go" checked={waitForGo} onToggle={(waitForGo) => change({ waitForGo })} />
        <CheckField label="One match at a time" checked={oneByOne} onToggle={(oneByOne) => change({ oneByOne })} />
        <span class="spacer" />
        <Pace label="Pace of this tournament" {...{ tickMs, usualMs }} onChange={(tickMs) => change({ tickMs })} />
        <button type="button" class="danger" onClick={() => askToCancel(tournament)}>
          Cancel…
        </button>
      </div>
      <Notice>{error}</Notice>
    </section>
  );
}

function askToCancel({ id, name }: TournamentSummary): void {
  ask({
    title: `Cancel ${isolated(name)}?`,
    body: (
      <>
        <p>Its matches in play are called off, and it has no champion. This cannot be undone.</p>
        <Reason />
      </>
    ),
    action: {
      verb: "Cancel the tournament",
      danger: true,
      run: (form) => post(`tournaments/${id}/cancel`, reasonOf(form)),
    },
  });
}

const Exports = ({ id }: { id: string }) => (
  <>
    <Downloads id={id} />
    <DownloadButton
      label="With roster columns"
      path={`tournaments/${id}/detailed-standings.csv`}
      file={() => "detailed-standings.csv"}
    />
  </>
);

export const PastTournament = ({ id, name, status }: TournamentSummary) => (
  <li class="row">
    <a class="name" href={`#/tournaments/${id}`}>
      <bdi>{name}</bdi>
    </a>
    <span class="quiet spacer">{status}</span>
    <Exports id={id} />
  </li>
);
