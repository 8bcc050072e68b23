import type { TournamentView } from "../../../../shared/event/views.ts";
import { post } from "../../app/api.ts";
import { isolated } from "../../ui/format.ts";
import { ask, Reason, reasonOf } from "../question.tsx";

type Props = { tournament: TournamentView; newest: number | undefined };

/** Says so if a tournament waits for its rules or has older ones than the server's newest, and offers those. */
export function RulesNotice({ tournament, newest }: Props) {
  const { pause, rulesVersion } = tournament;
  const canUpgrade = newest !== undefined && newest !== rulesVersion;
  if (!pause && !canUpgrade) return null;
  return (
    <div class="callout row" data-tone={pause ? "warning" : undefined}>
      <p class="spacer">
        {pause ? (
          <>
            <b>Waiting for its rules.</b> {pause}
          </>
        ) : (
          `It keeps version ${rulesVersion} of the rules, under which it began.`
        )}
      </p>
      {canUpgrade && (
        <button type="button" onClick={() => askToUpgrade(tournament, newest)}>
          Go on under version {newest}…
        </button>
      )}
    </div>
  );
}

function askToUpgrade({ id, name }: TournamentView, version: number): void {
  ask({
    title: `Play the rest of ${isolated(name)} under version ${version}?`,
    body: (
      <>
        <p>Its results so far stand. Its unfinished matches are voided, and played again under the new rules.</p>
        <Reason />
      </>
    ),
    action: { verb: "Change the rules", run: (form) => post(`tournaments/${id}/upgrade`, reasonOf(form)) },
  });
}
