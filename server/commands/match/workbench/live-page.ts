import { type WebSocket, WebSocketServer } from "ws";
import type { ToWorkbench, WatchReport } from "../../../../shared/protocol/workbench.ts";
import type { GamePack } from "../../../games/pack.ts";
import { playerPage } from "../../local/player-page.ts";
import { openBrowser, servePage } from "../../local/serve-page.ts";
import type { Recording } from "./recording.ts";

const SEND_EVERY_MS = 40;
/** A tab that comes late catches up in lists of about this many characters, so that none holds up a bot's answer. */
const LIST_SIZE = 250_000;

/** The page of `match --open`, and its open tabs. Each is kept up with the recording on show, and with the last report. */
export class LivePage {
  readonly address: URL;
  #recording: Recording | undefined;
  #report: WatchReport | undefined;
  readonly #tabs = new Set<() => void>();

  /** Serves the page, and opens it in the browser. */
  static async open(pack: GamePack): Promise<LivePage> {
    const { server, address } = await servePage(await playerPage(pack));
    const page = new LivePage(address);
    // A tab has nothing to say.
    const sockets = new WebSocketServer({ server, path: address.pathname, maxPayload: 1 });
    sockets.on("connection", (socket) => page.#keepUp(socket));
    console.error(`Watch it at ${address}`);
    await openBrowser(address);
    return page;
  }

  private constructor(address: URL) {
    this.address = address;
  }

  show(recording: Recording): void {
    this.#recording = recording;
  }

  /** It is sent at once, as what follows may hold this thread for a while. */
  report(report: WatchReport): void {
    this.#report = report;
    for (const update of this.#tabs) update();
  }

  #keepUp(socket: WebSocket): void {
    let [recording, sent, report]: [Recording | undefined, number, WatchReport | undefined] = [undefined, 0, undefined];
    const update = () => {
      if (socket.bufferedAmount > 0) return;
      if (recording !== this.#recording) [recording, sent] = [this.#recording, 0];
      const { messages = [] } = recording ?? {};
      const list: string[] = [];
      for (let size = 0; sent < messages.length && size < LIST_SIZE; sent++) {
        list.push(messages[sent]!);
        size += messages[sent]!.length;
      }
      if (report !== this.#report) {
        report = this.#report!;
        list.push(JSON.stringify({ type: "report", report } satisfies ToWorkbench));
      }
      const isBehind = sent < messages.length;
      if (list.length > 0) socket.send(`[${list.join()}]`, (error) => !error && isBehind && setImmediate(update));
    };
    const timer = setInterval(update, SEND_EVERY_MS);
    this.#tabs.add(update);
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      clearInterval(timer);
      this.#tabs.delete(update);
    });
    update();
  }
}
