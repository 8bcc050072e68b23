// The main pages in Firefox and WebKit. test/client/web/ goes into each of them in depth, in Chromium.
import { afterAll, describe, expect } from "vitest";
import { piecesIn } from "../../client/web/player/look/selection.ts";
import maze from "../../client/web/renderers/maze/index.ts";
import royale from "../../client/web/renderers/royale/index.ts";
import zombies from "../../client/web/renderers/zombies/index.ts";
import { lookOf } from "../../client/web/ui/seats.ts";
import { loadPack } from "../../server/games/catalog.ts";
import { decodeReplay } from "../../shared/replay/file.ts";
import { SHORT } from "../support/editor.ts";
import { testWith } from "../support/needs.ts";
import { framesOfReplay } from "../support/replays.ts";
import { ORGANISER, startServer } from "../support/server.ts";
import { colorsOnBoard } from "../support/viewer.ts";
import { BROWSERS, openBrowser } from "./browsers.ts";
import { CONTROL, ENTER, visit } from "./page.ts";

const PHONE = { isPhone: true };
const GAMES = [
  { game: "maze", renderer: maze, players: ["greedy", "planner"], map: "small" },
  { game: "royale", renderer: royale, players: ["hunter", "random"] },
  { game: "zombies", renderer: zombies, players: ["direwolf", "random"], map: "skirmish" },
];
const CUP = { name: "Cup", game: "maze", format: "single-elimination", bestOf: 1, seed: "1", tickMs: 0, map: "small" };

/** Waits until the pieces on the board have the colours of both seats. */
function showsPieces(page) {
  const asPlaywright = { evaluate: (code) => page.run(`() => ${code}`) };
  const colors = [0, 1].map((seat) => lookOf(seat).color);
  const isDrawn = async () => (await colorsOnBoard(asPlaywright, colors)).every((count) => count > 10);
  return page.find(".board canvas").then(() => page.waitFor("piece of each seat", isDrawn));
}

describe.each(BROWSERS)("in $name", (kind) => {
  const test = testWith(...kind.needs);
  let opened;
  afterAll(async () => (await opened)?.close());
  async function pageOn(server, options) {
    opened ??= openBrowser(kind);
    return visit(await opened, server, options);
  }

  test("the front page follows a live match, and leads to the docs", async () => {
    const server = await startServer();
    const page = await pageOn(server);
    await server.order({ players: ["greedy", "random"], rounds: 1000, options: { rice: 90 }, tickMs: 200 });
    await page.open("/");
    await showsPieces(page);
    const { text } = await page.find(".round");
    await page.waitFor("later round", async () => (await page.find(".round")).text !== text);
    await page.check("front page");

    await page.open("/docs/");
    await page.tap("a", "Your first bot");
    await page.find("h1", "Your first bot");
    await page.check("docs");
  });

  test.for(GAMES)("a phone scrubs a replay of $game, and selects a piece", async ({ renderer, ...match }) => {
    const server = await startServer();
    const page = await pageOn(server, PHONE);
    const id = await server.order({ ...match, seed: "1", rounds: 20 });
    await server.finished(id);
    const replay = decodeReplay(await server.get(`matches/${id}/replay`));
    const frame = framesOfReplay((await loadPack(match.game)).game, replay)[10];
    await page.open(`/#/matches/${id}?round=2`);
    await page.find('.arena:has(.card) [aria-valuenow="2"]');
    await showsPieces(page);

    const line = await page.find(".timeline", "", true);
    await page.press(...[0.2, 0.35, 0.5].map((share) => [line.x + share * line.width, line.y + line.height / 2]));
    await page.find('[aria-valuenow="10"]');
    await page.check(`replay of ${match.game}`);

    // This key shows the whole board, on which a piece's place can be worked out.
    await page.type("0");
    const [size, [piece]] = [renderer.size(frame.scene), piecesIn(renderer, frame)];
    const box = await page.find(".board", "", true);
    const scale = Math.min(box.width / size.width, box.height / size.height);
    const along = (axis, extent) => box[axis] + box[extent] / 2 + (piece.at[axis] - size[extent] / 2) * scale;
    await page.press([along("x", "width"), along("y", "height")]);
    await page.find('[aria-label="Selected piece"]', piece.name ?? match.players[piece.seat]);
    await page.find('[aria-label="Selected piece"] li', "done");
    await page.check(`piece of ${match.game}`);
  });

  test("a phone plays by hand", async () => {
    const listen = `addEventListener("pointerdown", (event) => (window.pressedBy = event.pointerType), true)`;
    const page = await pageOn(await startServer(), { ...PHONE, script: listen });
    await page.open("/#/play?game=royale&seed=1");
    await page.tap("button", "Wait");
    await page.find("main", 'A bot would have answered "WAIT"');
    expect(await page.run(() => window.pressedBy)).toBe(kind.finger);
    await page.check("by hand");
  });

  test("a phone joins, and finds its bot's page again", async () => {
    const server = await startServer();
    const page = await pageOn(server, PHONE);
    await page.open("/#/join");
    await page.tap("input[name=name]");
    await page.type("Zoë");
    await page.check("join");
    await page.tap("button", "Join");
    const { text } = await page.find(".run > code");
    expect((await server.get("me", /--token (\w+)/.exec(text)[1])).name).toBe("Zoë");
    await page.open("/");
    await page.find("a", "Open the editor");
    await page.tap("button", "Menu");
    await page.tap("a", "My bot");
    await page.find(".run > code");
    await page.check("my bot");
  });

  test("on Windows, the Join page gives commands that PowerShell takes", async () => {
    const server = await startServer();
    const script = `Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (Windows NT 10.0)" })`;
    const page = await pageOn(server, { script });
    await page.open(`/#/join?token=${(await server.post("entrants", { name: "ada" }, null)).token}`);
    await page.tap("button", "Python");
    expect((await page.find(".run > code", "bot.py")).text).toMatch(/^py bot.py http/);
    await page.tap("[aria-label='On a laptop'] > .row > button:last-child");
    expect((await page.find(".run > code", "clang")).text).toMatch(/ "-Wl,\S+" bot.c -o bot.wasm\nnode ringside.mjs /);
  });

  test("the editor completes, submits and tries a bot", async () => {
    const server = await startServer({ settings: SHORT });
    const page = await pageOn(server);
    const { token } = await server.post("entrants", { name: "ada" }, null);
    await page.open(`/#/editor?token=${token}`);
    await page.tap(".cm-line", "import");
    await page.type("a", CONTROL);
    await page.type("export default { act: (view) => view.");
    await page.find("[role=option]", "others");
    await page.check("editor");
    await page.type('x < 0 ? "EAT" : "SLEEP" ');
    await page.find(".cm-content", 'export default { act: (view) => view.x < 0 ? "EAT" : "SLEEP" }');
    await page.tap("button", "Submit");
    await page.find("[aria-label=Report]", "Version 1 is submitted");
    await page.type(ENTER, CONTROL);
    await page.find("[aria-label=Report]", "with no errors");
    await page.find(".trial .ending");
    await page.check("trial");
  });

  test("a phone picks a winner, the console overturns the result, and the bracket says so", async () => {
    const server = await startServer();
    const phone = await pageOn(server, PHONE);
    const { id } = await server.post("tournaments", {
      ...CUP,
      entrants: ["greedy", "random"],
      rounds: 60,
      waitForGo: true,
    });
    await phone.open("/#/picks");
    await phone.tap("button", "greedy");
    await phone.find("button[aria-pressed=true]", "100%");
    await phone.check("picks");
    await server.post(`tournaments/${id}/go`);
    await phone.find("main", "Right +1");

    const desk = await pageOn(server);
    await desk.open(`/#/console?token=${ORGANISER}`);
    await desk.find(".event-controls");
    await desk.check("console");
    await desk.tap("[aria-label=Console] a", "Matches");
    await desk.tap("button", "Overturn…");
    await desk.find("dialog", "becomes champion");
    await desk.tap("dialog [name=reason]");
    await desk.type("A test.");
    await desk.check("ruling");
    // WebKit can stretch a dialog to the window's height, and its rows with it.
    expect((await desk.find("dialog h2")).height).toBeLessThan(50);
    await desk.tap("dialog button", "Overturn");
    await desk.find("button", "Undo…");

    await desk.open(`/#/tournaments/${id}`);
    await desk.find(".slot", "by ruling");
    await desk.find('.podium [data-rank="1"]', "random");
    await desk.check("bracket");
  });

  test("the projector invites the room, and then shows a final", async () => {
    const server = await startServer();
    const page = await pageOn(server);
    await server.patch("event", { picks: false });
    await page.open(`/#token=${(await server.get("event")).screenToken}`);
    await page.find("[role=img]", "QR code");
    await page.check("projector's lobby");
    await server.post("tournaments", { ...CUP, entrants: ["greedy", "planner"], map: "large" });
    await page.find(".arena");
    await showsPieces(page);
    await page.check("projector's match");
  });

  test("a browser that lacks a feature of the pages gets one sentence", async () => {
    const script = `{ const { supports } = CSS; CSS.supports = (...args) => !/:has/.test(args) && supports(...args); }`;
    const page = await pageOn(await startServer(), { ...PHONE, script });
    await page.open("/");
    await page.find("body", "too old");
    await page.check("too old");
    expect(await page.run(() => [...document.querySelectorAll("body")].map((body) => body.textContent).join())).toMatch(
      /^This browser is too old .* Firefox 121.*\.$/,
    );
  });
});
