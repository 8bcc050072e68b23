import { useState } from "preact/hooks";
import { messageOf } from "../../../shared/errors.ts";
import type { Note } from "../../../shared/match/notes.ts";
import type { FrameReceipt } from "../../../shared/protocol/frame.ts";
import { linkToRound } from "../app/address.ts";
import { formatNumber } from "../ui/format.ts";
import { Notice } from "../ui/notice.tsx";
import { SeatName } from "../ui/seat-shape.tsx";
import type { MatchSource } from "./match-source.ts";
import type { Playback } from "./playback.ts";

const VERDICTS = { ok: "in time", late: "late", absent: "absent", invalid: "invalid", out: "out" };

type Props = { source: MatchSource; playback: Playback; notes: Note[]; focusSeat: number | null };

/** The round on screen, turn by turn: each bot's receipt and notes, and how to run that turn again. */
export function Details({ source, playback, notes, focusSeat }: Props) {
  const { buffer, round, atEnd } = playback;
  const { players, seedHash } = buffer.header;
  const receipts = buffer.at(round + 1)?.receipts;
  const chosen = focusSeat ?? source.mySeat ?? notes[0]?.seat ?? 0;
  const seats =
    focusSeat === null
      ? [...players.keys()].sort((a, b) => +(b === source.mySeat) - +(a === source.mySeat))
      : [focusSeat];
  const seed = atEnd && buffer.progress.result?.seed;
  const [trouble, setTrouble] = useState<string>();
  return (
    <section class="details" aria-label="Details">
      <h2>{atEnd ? "After the last round" : `Turns of round ${round}`}</h2>
      {seats.map((seat) => (
        <article key={seat}>
          <SeatName seat={seat} name={players[seat]!} />
          {receipts?.[seat] && <ReceiptLine receipt={receipts[seat]} />}
          {notes
            .filter((note) => note.seat === seat)
            .map(({ debug, log, lateMs }, index) => (
              <div key={index} class="note">
                {lateMs && <p class="fault">The answer came {formatNumber(lateMs)} ms late.</p>}
                {debug?.text && <pre class="debug">{debug.text}</pre>}
                {log && <pre class="log">{log}</pre>}
              </div>
            ))}
        </article>
      ))}
      <h2>
        Run this turn of <SeatName seat={chosen} name={players[chosen]!} /> again
      </h2>
      <code class="command">
        ringside replay debug {shellWord(source.file ?? "FILE")} <span>--seat {chosen}</span>{" "}
        <span>--round {atEnd ? Math.max(0, round - 1) : round}</span> BOT
      </code>
      {source.file === null && <p class="quiet">Play the match with --replay FILE to keep its replay.</p>}
      <p class="links">
        <a href={linkToRound(round)}>Link to this round</a>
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

function ReceiptLine({ receipt }: { receipt: FrameReceipt }) {
  const { status, tookMs, allowedMs, bankMs, stalledMs, budget, fault } = receipt;
  const [used, allowed, unit] = budget ? [budget.used, budget.allowed, "of its budget"] : [tookMs, allowedMs, "ms"];
  const amount = `${formatNumber(used)}${allowed > 0 ? ` of ${formatNumber(allowed)}` : ""} ${unit}`;
  return (
    <>
      <span class="receipt" data-status={status}>
        {status !== "out" && `${amount}${bankMs > 0 && allowedMs > 0 ? `, bank ${formatNumber(bankMs)}` : ""} · `}
        <b>{status === "ok" && allowed === 0 ? "not timed" : VERDICTS[status]}</b>
      </span>
      {allowed > 0 && <span class="bar" data-status={status} style={{ "--share": Math.min(1, used / allowed) }} />}
      {stalledMs > 0 && (
        <p class="quiet">The server stalled for {formatNumber(stalledMs)} ms, and this clock stood still.</p>
      )}
      {fault && <p class="fault">{fault}</p>}
    </>
  );
}

/** A file's name as one word that no shell expands. */
const shellWord = (text: string) =>
  /^[\w./:-]+$/.test(text) ? text : /["$`!%]/.test(text) ? `'${text.replaceAll("'", `'\\''`)}'` : `"${text}"`;
