import type { WebSocket } from "ws";
import { MB } from "../../shared/sizes.ts";

const SILENCE_LIMIT_MS = 30_000;
const QUIET_MS = 2000;
const TRIPS_KEPT = 5;

/** The most bytes that may wait for a client that reads slowly. */
const BACKLOG_LIMIT = 2 * MB;

/** A message costs one unit, and one more for each 4 KB. A client earns them by the second and by the turn. */
const UNIT_BYTES = 4096;
const UNITS_A_SECOND = 1000;
const UNITS_A_TURN = 64;

/** Watches over one WebSocket: whether it is alive, how far away it is, and whether it floods or lags behind. */
export class SocketMonitor {
  readonly socket: WebSocket;
  #timer: NodeJS.Timeout | undefined;
  #pingedAt: number | undefined;
  /** Counted in beats, not by the clock, so that a stall of the server's own silences nobody. */
  #silentMs = 0;
  #trips: number[] = [];
  #roundTripMs = 0;
  #units = UNITS_A_SECOND;
  #paidAt = performance.now();

  constructor(socket: WebSocket, beatMs: number) {
    this.socket = socket;
    socket.on("error", () => {}); // ws closes the socket itself, with a code that names the cause.
    socket.on("pong", () => this.#hearPong());
    socket.on("ping", () => this.afford(0) || socket.terminate());
    socket.on("close", () => clearInterval(this.#timer));
    this.setBeat(beatMs);
  }

  /** Each monitor's beat differs a little, so that a crowd that came at once is not pinged at once. */
  setBeat(beatMs: number): void {
    clearInterval(this.#timer);
    this.#timer = setInterval(() => this.#beat(beatMs), beatMs * (0.9 + 0.2 * Math.random())).unref();
  }

  /** Pings, unless the last ping is still unanswered. Returns whether it did, which shows that the client reads. */
  probe(): boolean {
    if (this.#pingedAt !== undefined || this.socket.readyState !== this.socket.OPEN) return false;
    this.#pingedAt = performance.now();
    this.socket.ping();
    return true;
  }

  /** The median of the latest pings. */
  get roundTripMs(): number {
    return this.#roundTripMs;
  }

  get isQuiet(): boolean {
    return this.#silentMs >= QUIET_MS;
  }

  /** Drops a client that has too much left to read, and returns whether it is still there. */
  hasRoom(): boolean {
    if (this.socket.bufferedAmount > BACKLOG_LIMIT) this.socket.terminate();
    return this.socket.readyState === this.socket.OPEN;
  }

  creditTurn(): void {
    this.#units += UNITS_A_TURN;
  }

  /** Charges for a message that came. Returns false for a flood. */
  afford(bytes: number): boolean {
    const now = performance.now();
    const earned = ((now - this.#paidAt) / 1000) * UNITS_A_SECOND;
    this.#units = Math.min(UNITS_A_SECOND, this.#units + earned) - 1 - Math.floor(bytes / UNIT_BYTES);
    this.#paidAt = now;
    this.#silentMs = 0;
    return this.#units >= 0;
  }

  #beat(beatMs: number): void {
    this.#silentMs += beatMs;
    if (this.#silentMs > SILENCE_LIMIT_MS) this.socket.terminate();
    else if (this.hasRoom()) this.probe();
  }

  #hearPong(): void {
    this.#silentMs = 0;
    if (this.#pingedAt === undefined) return void (this.afford(0) || this.socket.terminate());
    this.#trips = [...this.#trips.slice(1 - TRIPS_KEPT), performance.now() - this.#pingedAt];
    this.#roundTripMs = this.#trips.toSorted((a, b) => a - b)[(this.#trips.length - 1) >> 1]!;
    this.#pingedAt = undefined;
  }
}
