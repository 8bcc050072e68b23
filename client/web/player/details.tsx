import { useEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../../../shared/code/problem.ts";
import { messageOf } from "../../../shared/errors.ts";
import type { FailedTurn, Note } from "../../../shared/match/notes.ts";
import { shellWord } from "../../../shared/shell.ts";
import { linkToRound } from "../app/address.ts";
import { formatNumber, formatPlace } from "../ui/format.ts";
import { Notice } from "../ui/notice.tsx";
import { SeatName } from "../ui/seat-shape.tsx";
import { FaultTally } from "./look/fault-controls.tsx";
import { FaultyPieces } from "./look/faulty-pieces.tsx";
import { PieceNotes } from "./look/piece-notes.tsx";
import { SeatTurn, Unread } from "./look/seat-turn.tsx";
import type { Looking } from "./look/use-looking.ts";
import type { MatchSource } from "./match-source.ts";
import type { Playback } from "./playback.ts";
import { ReceiptLine } from "./receipt-line.tsx";

type Props = {
  source: MatchSource;
  playback: Playback;
  notes: Note[];
  looking: Looking;
  focusSeat: number | null;
  /** The fault that was last jumped to. */
  visited: FailedTurn | undefined;
  /** Whether the page's address can hold a round. */
  isLinked: boolean;
};

/** The round on screen, turn by turn: each bot's receipt, action, view and notes, and how to run that turn again. */
export function Details({ source, playback, notes, looking, focusSeat, visited, isLinked }: Props) {
  const { buffer, round, atEnd } = playback;
  const { players, seedHash, budgetFactor } = buffer.header;
  const receipts = buffer.at(round + 1)?.receipts;
  const frame = buffer.at(round);
  const rerun = atEnd ? Math.max(0, round - 1) : round;
  const wanted = focusSeat ?? source.mySeat ?? notes[0]?.seat ?? 0;
  // A seat that waits has no turn to run again.
  const movers = buffer.at(rerun)?.toMove ?? [];
  const chosen = movers.includes(wanted) ? wanted : (movers[0] ?? wanted);
  const seats =
    focusSeat === null
      ? [...players.keys()].sort((a, b) => +(b === source.mySeat) - +(a === source.mySeat))
      : [focusSeat];
  const seed = atEnd && buffer.progress.result?.seed;
  const [trouble, setTrouble] = useState<string>();
  const faulty = useRef<HTMLElement>(null);
  // It may lie below other seats or a selected piece, and it grows as its notes and its turn arrive.
  useEffect(() => {
    if (visited?.round === round) faulty.current?.scrollIntoView({ block: "nearest" });
  }, [visited, round, notes.length, looking.turns?.at(round)]);
  return (
    <section class="details" aria-label="Details">
      <FaultTally playback={playback} looking={looking} />
      <h2>{atEnd ? "After the last round" : `Turns of round ${round}`}</h2>
      {receipts && looking.turns && !looking.isStill && <p class="quiet">Pause to see each action and its view.</p>}
      {receipts && looking.isStill && !looking.turns?.at(round) && <Unread looking={looking} />}
      {seats.map((seat) => (
        <article key={seat} ref={seat === visited?.seat ? faulty : null}>
          <SeatName seat={seat} name={players[seat]!} />
          {receipts?.[seat] && (
            <ReceiptLine
              receipt={receipts[seat]}
              isOut={frame?.standings[seat]?.out !== null}
              hasThrown={looking.faults.at(round, { seat }) === "thrown"}
            />
          )}
          {looking.isStill && <FaultyPieces {...{ playback, looking, round, seat }} />}
          {notes
            .filter((note) => note.seat === seat)
            .map(({ debug, log, error, failed, lateMs }, index) => (
              <div key={index} class="note">
                {lateMs && <p class="fault">The answer came {formatNumber(lateMs)} ms late.</p>}
                {error && <ErrorText {...error} />}
                {failed && <p class="fault">It had an error, which the match had no more room to keep.</p>}
                {debug?.text && <pre class="debug">{debug.text}</pre>}
                {debug?.pieces && <PieceNotes pieces={debug.pieces} {...{ round, playback, looking }} />}
                {log && <pre class="log">{log}</pre>}
              </div>
            ))}
          {looking.isStill && receipts && receipts[seat]?.status !== "out" && (
            <SeatTurn {...{ looking, round, seat }} />
          )}
        </article>
      ))}
      {budgetFactor && <p class="quiet">Counted bots have {budgetFactor} times the usual budget in this match.</p>}
      <h2>
        Run this turn of <SeatName seat={chosen} name={players[chosen]!} /> again
      </h2>
      <code class="command">
        ringside replay debug {shellWord(source.file ?? "FILE")} <span>--seat {chosen}</span>{" "}
        <span>--round {rerun}</span> BOT
      </code>
      {source.file === null && <p class="quiet">Play the match with --replay FILE to keep its replay.</p>}
      <p class="links">
        {isLinked && <a href={linkToRound(round)}>Link to this round</a>}
        {source.saveReplay && buffer.progress.status === "finished" && (
          <button type="button" onClick={() => source.saveReplay?.().catch((error) => setTrouble(messageOf(error)))}>
            Save the replay
          </button>
        )}
      </p>
      <Notice>{trouble}</Notice>
      <p class="quiet seed">
        Seed hash <code>{seedHash}</code>
      </p>
      {seed && (
        <p class="quiet seed">
          Seed <code>{seed}</code>
        </p>
      )}
    </section>
  );
}

const ErrorText = ({ message, file, line }: Problem) => (
  <pre class="fault">
    {(file || line) && <b>{formatPlace({ file, line })}: </b>}
    {message}
  </pre>
);
