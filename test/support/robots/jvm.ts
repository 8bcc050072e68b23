import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { JAVA_FLAGS, ROBOT_FLAGS } from "../../../server/sandbox/jail/jdk.ts";
import { compiledBots } from "./sources.ts";

const running = new Set();
const idle = [];

/** A process that plays RobotPlayers over its pipes. */
export class Jvm {
  /** What it has written to stderr in this match. */
  log = "";
  #child;
  #lines;
  #closed;
  #isShared;

  /** With a `player`, it is started as Ringside starts that bot. Without, it is a Host, which tests share. */
  constructor(player, flags = []) {
    const main = player ? [`-Dringside.player=${player}`, "battlecode.ringside.Battlecode"] : ["Host"];
    this.#isShared = !player;
    this.#child = spawn("java", [...JAVA_FLAGS, ...ROBOT_FLAGS, ...flags, "-cp", compiledBots(), ...main]);
    this.#closed = once(this.#child, "close");
    this.#child.stdin.on("error", () => {});
    this.#child.stderr.setEncoding("utf8").on("data", (text) => {
      this.log += text;
    });
    this.#lines = createInterface(this.#child.stdout)[Symbol.asyncIterator]();
    running.add(this);
  }

  static sharedFor(player) {
    const jvm = idle.pop() ?? new Jvm();
    jvm.log = "";
    jvm.#child.stdin.write(`${player}\n`);
    return jvm;
  }

  static async stopAll() {
    idle.length = 0;
    await Promise.all([...running].map((jvm) => jvm.#stop()));
  }

  send(message) {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** The very next line of its output must be the answer. */
  async ask(turn) {
    this.send(turn);
    const { value, done } = await this.#lines.next();
    if (!done) return JSON.parse(value);
    await this.#closed;
    throw new Error(`The JVM has ended:\n${this.log}`);
  }

  /** Only the log of a JVM that is not shared is sure to be whole after this. */
  async release() {
    if (!this.#isShared) return this.#stop();
    this.#child.stdin.write("\n");
    idle.push(this);
  }

  async #stop() {
    running.delete(this);
    this.#child.kill("SIGKILL");
    await this.#closed;
  }
}
