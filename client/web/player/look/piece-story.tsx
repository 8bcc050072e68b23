import type { Deed } from "../../../../shared/games/game.ts";
import type { RoundTurns } from "../../../../shared/replay/turns.ts";
import type { Piece } from "../../renderers/renderer.ts";
import type { MatchSource } from "../match-source.ts";
import type { Playback } from "../playback.ts";
import type { FaultKind } from "./faults.ts";
import { PieceLink } from "./piece-link.tsx";
import { ActionFaults, Unread } from "./seat-turn.tsx";
import { isSamePiece, piecesIn } from "./selection.ts";
import { HISTORY_ROUNDS, type Looking } from "./use-looking.ts";

type Props = { source: MatchSource; playback: Playback; looking: Looking; piece: Piece; told: number };

const roundsBack = (last: number) => Array.from({ length: HISTORY_ROUNDS + 1 }, (_, back) => last - back);

/** A piece's deeds and notes, from round `told` back. Of earlier rounds, it shows those with a deed, a changed note or a lost turn. */
export function PieceStory({ source, playback, looking, piece, told }: Props) {
  const { buffer } = playback;
  // Live, the newest round or two are never read yet, and a line that says so would only flicker.
  const newestRead = looking.isStill ? undefined : roundsBack(told).find((round) => looking.turns?.at(round));
  const last = newestRead ?? told;
  // All that a bot says and does is then about this piece.
  const isAlone = piecesIn(buffer.renderer, buffer.at(last)).filter(({ seat }) => seat === piece.seat).length === 1;
  function textIn(round: number): string {
    const { text, pieces = {} } = source.notes?.at(round).find(({ seat }) => seat === piece.seat)?.debug ?? {};
    return [pieces[piece.id]?.text, isAlone && text].filter(Boolean).join("\n");
  }
  /** Only of a whole turn, as one piece's failed order is among that piece's deeds. */
  function lossIn(round: number): FaultKind | undefined {
    const { seat } = piece;
    const isIdle = seat !== null && looking.turns?.at(round)?.seats[seat]?.action === null;
    return isIdle ? looking.faults.at(round, { seat }) : undefined;
  }

  return (
    <ol class="piece-story">
      {roundsBack(last).map((round) => {
        const turns = looking.turns?.at(round);
        const deeds = turns?.deeds?.filter((deed) => isSamePiece(deed.piece, piece.id)) ?? [];
        const isLast = round === last;
        const text = isLast || textIn(round) !== textIn(round - 1) ? textIn(round) : "";
        const loss = lossIn(round);
        if (round < 0 || round >= buffer.head || (!isLast && deeds.length === 0 && !text && !loss)) return null;
        return (
          <li key={round} aria-current={isLast ? "step" : undefined}>
            <button type="button" class="inline" title={`Show round ${round}`} onClick={() => playback.open(round)}>
              R{round}
            </button>
            <div>
              {loss && <p class="fault">Its bot lost this turn: {loss}.</p>}
              {isLast && !turns && <Unread looking={looking} />}
              {isLast && turns && deeds.length === 0 && !loss && (
                <NoDeeds {...{ turns, piece, isAlone }} toMove={buffer.at(round)?.toMove} />
              )}
              <ul class="deeds">
                {deeds.map((deed, index) => (
                  <DeedLine key={index} {...{ deed, round, playback, looking }} />
                ))}
              </ul>
              {text && <pre class="debug">{text}</pre>}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

type NoDeedsProps = { turns: RoundTurns; piece: Piece; isAlone: boolean; toMove: number[] | undefined };

function NoDeeds({ turns, piece: { seat }, isAlone, toMove }: NoDeedsProps) {
  const turn = seat === null ? undefined : turns.seats[seat];
  const say = (sentence: string) => <p class="quiet">{sentence}</p>;
  if (seat !== null && toMove?.includes(seat) === false) return say("It is not its bot's turn.");
  if (!turn && turns.hasSecrets) return say("What it does is secret until the replay is public.");
  if (!turn) return say(turns.deeds ? "It does nothing." : "No bot commands it.");
  if (turn.action === null) return say("Its bot gave no action.");
  if (turns.deeds) return say("It got no orders.");
  if (!isAlone) return say("Its bot's action is in the details.");
  return (
    <>
      <code>{JSON.stringify(turn.action)}</code>
      <ActionFaults faults={turn.faults} />
    </>
  );
}

function DeedLine({ deed, ...place }: { deed: Deed; round: number; playback: Playback; looking: Looking }) {
  const { order, outcome, words } = deed;
  return (
    <li data-outcome={outcome}>
      {order && (
        <>
          <code>{order}</code> <b>{outcome}</b>
          {words.length > 0 && ": "}
        </>
      )}
      {words.map((word, index) =>
        typeof word === "string" ? word : <PieceLink key={index} id={word.piece} name={word.name} {...place} />,
      )}
    </li>
  );
}
