import { readdirSync, readlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Refused, serve } from "../server.ts";
import { until } from "../venue.ts";

/** A process that lives for a second gains nothing from V8's optimising compilers. */
const BRIEF = ["--no-opt", "--liftoff-only", "--single-threaded-gc", "--min-semi-space-size=16"];

/** Of the server's lives, these shares are cut short on the way up. A command draws a kill with the last chance. */
const [IN_START_UP, IN_RECOVERY, AT_COMMAND] = [0.07, 0.15, 0.6];

/** What a request gives if the server died before it answered. */
export const NO_ANSWER = Symbol("no answer");

function hasOpenedDatabase({ pid }) {
  try {
    return readdirSync(`/proc/${pid}/fd`).some((fd) => readlinkSync(`/proc/${pid}/fd/${fd}`).includes("ringside.db"));
  } catch {
    return false; // A file was closed as it was looked at.
  }
}

/** Keeps one event's server going: starts it, has it audited, kills it, and starts it again. */
export class Killer {
  /** What the event is busy with. While there is nothing, the server is left in peace. */
  phase = undefined;
  #tally;
  #random;
  #server;
  #isAudited = false;
  #lastFound;
  #patience = 1;
  /** The latest that were measured. Moments are drawn in proportion, so they fall alike on a slow machine. */
  #tookMs = { loading: 300, recovery: 100 };

  /** `tally` has how many kills are `left`, and counts them by phase in `fell`. */
  constructor(tally, random) {
    this.#tally = tally;
    this.#random = random.next;
  }

  /** Resolves once it has been stopped. No bot or request reaches a server before `audit` has passed it. */
  async run(data, audit) {
    for (this.isStopped = false; !this.isStopped; await this.#server.exited) {
      this.#isAudited = false;
      this.#server = serve({ node: BRIEF, flags: ["--data", data] });
      await Promise.race([this.#live(this.#server, audit), this.#server.exited]);
    }
  }

  stop() {
    this.isStopped = true;
    return this.#server.kill();
  }

  reach = () =>
    until("the server", () => (this.isStopped || (this.#isAudited && !this.#server.child.killed)) && this.#server, 10);

  async request(...request) {
    const server = await this.reach();
    return server.api(...request).catch((error) => {
      if (error instanceof Refused || !server.child.killed) throw error;
      return NO_ANSWER;
    });
  }

  /** A command is over in milliseconds, so kills are aimed at it: before its commit, after it, and after the answer. */
  async command(name, ...request) {
    const server = await this.reach();
    if (this.#random() < AT_COMMAND) this.#killWithin(server, 1.5 * (this.#tookMs[name] ?? 20));
    const sentAt = performance.now();
    const answer = await this.request(...request);
    if (answer === NO_ANSWER) this.#tally.unanswered++;
    else this.#tookMs[name] = performance.now() - sentAt;
    return answer;
  }

  async #live(server, audit) {
    const [lot, startedAt] = [this.#random(), performance.now()];
    if (lot < IN_START_UP) this.#killWithin(server, this.#tookMs.loading);
    await until("the database", () => server.child.killed || server.url || hasOpenedDatabase(server.child), 5);
    const loadedAt = performance.now();
    if (lot > 1 - IN_RECOVERY) this.#killWithin(server, this.#tookMs.recovery);
    await server.open;
    const found = await audit(server).catch((error) => {
      if (!(error instanceof TypeError && server.child.killed)) throw error;
    });
    if (server.child.killed) return;
    Object.assign(this.#tookMs, { loading: loadedAt - startedAt, recovery: performance.now() - loadedAt });
    this.#isAudited = true;
    this.#tally.audits++;
    // Lives grow while the event gets no further, or the slowest step would use up all the kills.
    this.#patience = found === this.#lastFound ? 2 * this.#patience : 1;
    this.#lastFound = found;
    this.#killWithin(server, 1.5 * this.#patience * this.#tookMs.loading);
  }

  async #killWithin(server, ms) {
    await sleep(this.#random() * ms);
    if (!this.phase || this.#tally.left === 0 || server.child.killed) return;
    const phase = this.#isAudited ? this.phase : hasOpenedDatabase(server.child) ? "recovery" : "start-up";
    this.#tally.left--;
    this.#tally.fell[phase] = (this.#tally.fell[phase] ?? 0) + 1;
    await server.kill();
  }
}
