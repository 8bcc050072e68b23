import { messageOf } from "../../../shared/errors.ts";
import type { JournalEntry } from "../../../shared/match/journal.ts";
import { type Frame, finishedWith } from "../../../shared/protocol/frame.ts";
import { patch } from "../../../shared/protocol/frame-delta.ts";
import type { MatchStart, ToWorkbench, WatchReport } from "../../../shared/protocol/workbench.ts";
import { Observable } from "../app/observable.ts";
import { FrameBuffer } from "../player/frame-buffer.ts";
import { loadRenderer, type MatchSource } from "../player/match-source.ts";
import { Notes } from "../player/notes.ts";
import type { Renderer } from "../renderers/renderer.ts";
import { held, heldRules } from "./held.ts";
import { turnsOfJournal } from "./turns.ts";

type Match = MatchSource & { notes: Notes; journal: JournalEntry[] };

/** Follows the `match --open` that serves this page. All that it sends is kept here, and so outlasts the command. */
export class LocalCommand extends Observable {
  /** The newest. */
  match: Match | undefined;
  /** Only under `--watch`. */
  report: WatchReport | undefined;
  hasEnded = false;
  /** Why the page cannot go on. */
  failure: string | undefined;
  #matches = 0;
  #taken = Promise.resolve();

  constructor() {
    super();
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${location.pathname}`);
    socket.onmessage = ({ data }) =>
      this.#inTurn(async () => {
        for (const message of JSON.parse(data) as ToWorkbench[]) {
          if (message.type === "report") this.report = message.report;
          else if (message.type === "start") this.match = matchOf(message, await this.#renderer());
          else addTo(this.match!, message);
        }
      });
    socket.onclose = () =>
      this.#inTurn(() => {
        this.hasEnded = true;
        if (this.match?.buffer.over === false) addTo(this.match, { type: "end", result: null });
      });
  }

  #inTurn(work: () => void | Promise<void>): void {
    this.#taken = this.#taken
      .then(work)
      .catch((error) => {
        this.failure ??= messageOf(error);
      })
      .then(() => this.changed());
  }

  /** Only a renderer with `hotspots` has been asked to keep no state, so each match gets its own copy of any other. */
  async #renderer(): Promise<Renderer> {
    const last = this.match?.buffer.renderer;
    return last?.hotspots ? last : loadRenderer(`${held("renderer")}#${this.#matches++}`);
  }
}

function matchOf({ header, spec, frame, ownSeats, file }: MatchStart, renderer: Renderer): Match {
  const buffer = FrameBuffer.startingWith(header, renderer, frame);
  const journal: JournalEntry[] = [];
  const turns = turnsOfJournal(async () => ({ game: await heldRules(spec), spec, journal }));
  const mySeat = ownSeats.length === 1 ? ownSeats[0] : undefined;
  return { buffer, journal, turns, file, mySeat, notes: new Notes(), debugging: ownSeats.length > 0 };
}

function addTo({ buffer, notes, journal }: Match, message: Extract<ToWorkbench, { type: "round" | "note" | "end" }>) {
  const { header, progress, head } = buffer;
  switch (message.type) {
    case "round":
      journal.push(message.entry);
      return buffer.append([patch(header.shape, buffer.at(head), message.delta) as Frame]);
    case "note":
      return notes.add([message.note]);
    case "end":
      return buffer.update({
        progress: message.result ? finishedWith(message.result) : { ...progress, status: "void" },
      });
  }
}
