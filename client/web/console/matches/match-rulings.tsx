import { useState } from "preact/hooks";
import type { MatchRulingKind, MatchView } from "../../../../shared/event/views.ts";
import { post } from "../../app/api.ts";
import { isolated, someOf } from "../../ui/format.ts";
import { ChoiceField, NumberField } from "../../ui/forms/fields.tsx";
import { occasionOf, winnerWords } from "../../ui/match-words.ts";
import { ask, Reason, reasonOf } from "../question.tsx";
import { RulingEffects } from "./ruling-effects.tsx";

export const VERBS: Record<MatchRulingKind, string> = {
  overturn: "Overturn",
  replay: "Replay",
  void: "Void",
  undo: "Undo",
};

const TITLES: Record<MatchRulingKind, string> = {
  overturn: "Overturn this result?",
  replay: "Replay this match?",
  void: "Void this match?",
  undo: "Undo the ruling on this match?",
};

export function askToRule(match: MatchView, kind: MatchRulingKind): void {
  const run = (form: FormData) =>
    post(`matches/${match.id}/${kind}`, { ...reasonOf(form), ...(kind === "overturn" && { ranks: ranksIn(form) }) });
  ask({
    title: TITLES[kind],
    body: (
      <>
        <p>
          <b>{someOf(match.players, 8)}</b>
          <br />
          <span class="quiet">
            {match.game} · {occasionOf(match)}
          </span>
        </p>
        {kind === "overturn" ? <NewRanks match={match} /> : <RulingEffects match={match} kind={kind} />}
        <Reason isPublic />
      </>
    ),
    action: { verb: VERBS[kind], danger: true, run },
  });
}

/** A duel has one field for both seats, and any other match one for each. */
const ranksIn = (form: FormData) => form.getAll("ranks").join().split(",").map(Number);

function NewRanks({ match }: { match: MatchView }) {
  const { players, result } = match;
  const isDuel = players.length === 2;
  const [ranks, setRanks] = useState(
    isDuel ? (result!.winner === 0 ? [2, 1] : [1, 2]) : result!.players.map(({ rank }) => rank),
  );
  return (
    <>
      <div
        class={isDuel ? undefined : "fields"}
        onInput={({ currentTarget }) => setRanks(ranksIn(new FormData(currentTarget.closest("form")!)))}
      >
        {isDuel ? (
          <ChoiceField
            name="ranks"
            label="The result that counts"
            initial={`${ranks}`}
            choices={[
              ["1,2", winnerWords(players[0])],
              ["2,1", winnerWords(players[1])],
              ["1,1", winnerWords(null)],
            ]}
          />
        ) : (
          players.map((name, seat) => (
            <NumberField
              key={name}
              name="ranks"
              label={`Rank of ${isolated(name)}`}
              min={1}
              initial={result!.players[seat]!.rank}
              required
            />
          ))
        )}
      </div>
      {ranks.every((rank) => Number.isInteger(rank) && rank > 0) && (
        <RulingEffects match={match} kind="overturn" ranks={ranks} />
      )}
    </>
  );
}
