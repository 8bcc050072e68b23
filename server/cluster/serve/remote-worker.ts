import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type IRoomCache, matchMaker, requestFromIPC } from "@colyseus/core";
import type { LoadedRules } from "../../games/loaded-rules.ts";
import { CodeSender } from "../../match/code-transfer.ts";
import type { HostedMatch, MatchAssignment, MatchRecorder } from "../../match/host.ts";
import { healthAt } from "../../net/listen.ts";
import type { WatchedPresence } from "../../net/redis-presence.ts";
import { heartbeat } from "../heartbeat.ts";
import { CALL_MS, type Load, type Placement, topicOf, type WorkerInfo } from "../protocol.ts";
import { RoundStream } from "../streams.ts";
import { RemoteMatch } from "./remote-match.ts";

const REACH_AGAIN_MS = 1000;

let lastPlacement = 0;

/** One stay of a worker in the cluster, as `serve` has it. */
export class RemoteWorker {
  readonly info: WorkerInfo;
  /** Those of its rules that are the same as the server's. */
  readonly rules: LoadedRules[];
  readonly stay = new AbortController();
  /** By the number of their placement. A report under any other number is refused. */
  readonly matches = new Map<number, RemoteMatch>();
  /** As it last counted, with the spectators sent to it since. */
  readonly load: Load = { sockets: 0, spectators: 0 };
  /** A bot that could not reach it would lose its match. */
  isReachable = false;
  readonly #presence: WatchedPresence;
  readonly #code: CodeSender;

  constructor(presence: WatchedPresence, info: WorkerInfo, rules: LoadedRules[]) {
    this.info = info;
    this.rules = rules;
    this.#presence = presence;
    setMaxListeners(0, this.stay.signal);
    const files = topicOf(info.stay, "files");
    this.#code = new CodeSender(async (news) => {
      if (this.stay.signal.aborted) return;
      await requestFromIPC(presence, files, "keep", [news], CALL_MS).catch(() => this.stay.abort());
    });
  }

  /** Resolves once the worker's beats are heard, and then sends it ours. */
  async beat(): Promise<void> {
    const heard = heartbeat(this.#presence, this.stay, topicOf(this.info.stay, "serve-beats"));
    const hear = (load: Load) => Object.assign(this.load, load) && heard();
    await this.#presence.listen(topicOf(this.info.stay, "worker-beats"), hear, this.stay.signal).then(heard);
  }

  /** Tries its address until it is the one to answer there, or its stay ends. */
  async reach(): Promise<void> {
    while (!this.stay.signal.aborted) {
      this.isReachable = (await healthAt(this.info.url))?.processId === this.info.processId;
      if (this.isReachable) return;
      await sleep(REACH_AGAIN_MS);
    }
  }

  /** A worker that does not open a room in time may yet do so, and is dropped so that it closes that room again. */
  createRoom(name: "placed-match" | "placed-audience"): Promise<IRoomCache> {
    const created = matchMaker.createRoom(name, { processId: this.info.processId, stay: this.info.stay });
    created.catch(() => this.stay.abort());
    return created;
  }

  /** Rejects if the worker goes first, as what waits for Redis may wait for ever. */
  whileThere<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const { signal } = this.stay;
      signal.addEventListener("abort", reject);
      work.then(resolve, reject).finally(() => signal.removeEventListener("abort", reject));
    });
  }

  host(assignment: MatchAssignment, recorder: MatchRecorder): HostedMatch {
    const placement = ++lastPlacement;
    const match = new RemoteMatch(assignment.needs, recorder, {
      roomId: this.#place(placement, assignment).catch(() => this.stay.abort()),
      publish: (order) => this.#presence.publish(topicOf(this.info.stay, placement), order),
      onClose: () => this.matches.delete(placement),
    });
    this.matches.set(placement, match);
    return match;
  }

  async #place(number: number, { seats, journal, ...assignment }: MatchAssignment): Promise<string> {
    const { roomId } = await this.createRoom("placed-match");
    const stream = journal && new RoundStream(this.#presence.redis);
    try {
      await stream?.extendTo(journal!.length, (from, to) => journal!.slice(from, to));
      await new Promise((resolve) =>
        this.#code.send(seats, (listed) => {
          const sent: Placement = { ...assignment, number, seats: listed, journal: stream };
          resolve(matchMaker.remoteRoomCall(roomId, "load" as never, [sent], CALL_MS));
        }),
      );
      return roomId;
    } finally {
      stream?.close();
    }
  }
}
