import type { MatchView } from "../../../shared/event/views.ts";
import { isolated, someOf } from "../ui/format.ts";
import { ChoiceField, NumberField, numbersOf } from "./fields.tsx";
import { ask, Reason, reasonOf } from "./question.tsx";
import { post } from "./use-action.ts";

const MENDED = "Later matches that depended on this one are called off, and played again with the right bots.";

const Subject = ({ match: { players, game, purpose } }: { match: MatchView }) => (
  <p>
    <b>{someOf(players, 8)}</b>{" "}
    <span class="quiet">
      {game} · {purpose}
    </span>
  </p>
);

function askToStrike(match: MatchView, ruling: "void" | "replay", verb: string, outcome: string): void {
  ask({
    title: `${verb} this match?`,
    body: (
      <>
        <Subject match={match} />
        <p>{match.tournament ? `It no longer counts, and its tournament plays it again. ${MENDED}` : outcome}</p>
        <Reason />
      </>
    ),
    action: { verb, danger: true, run: (form) => post(`matches/${match.id}/${ruling}`, reasonOf(form)) },
  });
}

export const askToVoid = (match: MatchView) =>
  askToStrike(match, "void", "Void", "It no longer counts. This cannot be undone.");

export const askToReplay = (match: MatchView) =>
  askToStrike(match, "replay", "Replay", "It no longer counts, and the same bots play again on a new seed.");

export function askToOverturn(match: MatchView): void {
  const { id, players, result, tournament } = match;
  const ranks = result!.players.map(({ rank }) => rank);
  const isDuel = players.length === 2;
  const rulingOf = (form: FormData) =>
    isDuel ? String(form.get("ranks")).split(",").map(Number) : Object.values(numbersOf(form, ...Object.keys(players)));
  ask({
    title: "Overturn this result?",
    body: (
      <>
        <Subject match={match} />
        {isDuel ? (
          <ChoiceField
            name="ranks"
            label="The result that counts"
            initial={result!.winner === 0 ? "2,1" : "1,2"}
            choices={[
              ["1,2", `${isolated(players[0]!)} wins`],
              ["2,1", `${isolated(players[1]!)} wins`],
              ["1,1", "A draw"],
            ]}
          />
        ) : (
          <div class="fields">
            {players.map((name, seat) => (
              <NumberField
                key={name}
                name={`${seat}`}
                label={`Rank of ${isolated(name)}`}
                min={1}
                initial={ranks[seat]}
                required
              />
            ))}
          </div>
        )}
        {tournament && <p>{MENDED}</p>}
        <Reason />
      </>
    ),
    action: {
      verb: "Overturn",
      danger: true,
      run: (form) => post(`matches/${id}/overturn`, { ...reasonOf(form), ranks: rulingOf(form) }),
    },
  });
}
