import { once } from "node:events";
import { Director } from "../../server/event/director.ts";
import { botKey, Lobby } from "../../server/event/lobby/lobby.ts";
import { Catalog } from "../../server/games/catalog.ts";
import { Store } from "../../server/store/store.ts";
import { newMatchSchema, newTournamentSchema } from "../../shared/event/requests.ts";
import { unplayedResult } from "../../shared/match/result.ts";
import { ranksOf } from "../../shared/ranks.ts";
import { afterCrash, quietFolder } from "./data.ts";
import { FakeTime } from "./time.ts";

export const ORGANISER = { role: "organiser" };
export const PUBLIC = { role: "stranger" };
export const SCREEN = { role: "screen" };

const builtIn = await Catalog.load();

/** A match that does nothing until the test ends it. */
class PuppetMatch {
  pace;
  isCalledOff = false;
  expelled = new Set();

  constructor(assignment, recorder) {
    Object.assign(this, { ...assignment, id: assignment.match, players: assignment.spec.players, recorder });
  }

  begin() {}
  step() {}

  setPace(pace) {
    this.pace = pace;
  }

  expel(seat) {
    this.expelled.add(this.players[seat]);
  }

  callOff(told) {
    Object.assign(this, { isCalledOff: true, told });
    queueMicrotask(() => this.recorder.release());
  }

  /** Those named come first, in that order, and the rest in the order of their seats. */
  async end(...best) {
    const order = [...new Set([...best, ...this.players])];
    const ranks = ranksOf(this.players, (a, b) => order.indexOf(a) - order.indexOf(b));
    await this.recorder.finish({ ...unplayedResult({ ...this.spec, rounds: 0 }, "void", ranks), reason: "played" });
    this.recorder.release();
  }
}

/** The real director and store, on a fake clock, with puppets for its bots and its matches. */
export function startEvent({ settings, data = quietFolder(), catalog = builtIn, stepMs, date } = {}) {
  const [store, lobby, time, hosted] = [new Store(data), new Lobby(), new FakeTime(stepMs, date), []];
  const host = (assignment, recorder) => hosted[hosted.push(new PuppetMatch(assignment, recorder)) - 1];
  /** The gradings that it was asked to play. Each stays in play until it is stopped. */
  const examined = [];
  const examine = (examination) => once(examined[examined.push(examination) - 1].signal, "abort");
  const director = new Director({
    store,
    catalog,
    lobby,
    host,
    examine,
    time,
    organiserToken: "token",
    joinCode: undefined,
  });
  const { commands, queries } = director;
  if (settings) commands.changeSettings(settings);
  director.begin();

  const event = {
    ...{ director, commands, queries, store, time, hosted, examined, data },
    tokens: {},
    nonces: {},
    /** By name. `seatedAt` has the id of each match that the bot was called to. */
    bots: {},
    async connect(...names) {
      for (const name of names) {
        const game = queries.event(PUBLIC).game;
        const { id, token } = await commands.admitBot(
          { name, game, token: event.tokens[name], nonce: event.nonces[name] },
          "here",
        );
        const bot = {
          ...{ roundTripMs: 1, isResponsive: true, seatedAt: [], refusal: undefined },
          takeSeat: (match) => bot.seatedAt.push(match),
          turnAway: (refusal) => Object.assign(bot, { refusal }),
          leave: () => lobby.leave(botKey(id, game), bot),
        };
        [event.tokens[name], event.bots[name]] = [token, bot];
        lobby.enter(botKey(id, game), bot);
      }
      await time.pass();
    },
    match: (id, caller = ORGANISER) => queries.match(caller, id),
    matches: (filter) => queries.matches(ORGANISER, filter),
    /** The puppets of the matches in play, oldest first. */
    playing: () => hosted.filter(({ id, isCalledOff }) => !isCalledOff && event.match(id).pace),
    order: (...players) => commands.orderMatch(newMatchSchema.parse({ game: queries.event(PUBLIC).game, players })),
    startTournament: (request) =>
      commands.startTournament(
        newTournamentSchema.parse({ game: queries.event(PUBLIC).game, bestOf: 1, playOffs: 0, ...request }),
      ),
    /** Ends the matches in play, each won by the first of `best` that is in it, and lets the next ones start. */
    async playStage(...best) {
      for (const match of event.playing()) await match.end(...best.filter((name) => match.players.includes(name)));
      await time.pass();
    },
    async playOut(...best) {
      while (event.playing().length > 0) await event.playStage(...best);
    },
    restart: (options) =>
      Object.assign(startEvent({ data: afterCrash(data), catalog, date: time.date(), ...options }), {
        tokens: event.tokens,
      }),
  };
  return event;
}
