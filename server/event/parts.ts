import type { Catalog } from "../games/catalog.ts";
import type { Examiner } from "../grading/examiner.ts";
import type { Host, Workers } from "../match/host.ts";
import { Jails } from "../match/jails.ts";
import type { EventTime } from "../match/referee/time.ts";
import type { Store } from "../store/store.ts";
import { Authenticator, type Credentials } from "./access/authenticator.ts";
import { Disclosure } from "./access/disclosure.ts";
import { ChallengeQueue } from "./challenges/challenge-queue.ts";
import { Challenges } from "./challenges/challenges.ts";
import { Gradings } from "./gradings/gradings.ts";
import { DueDates } from "./hand-ins/due-dates.ts";
import { Handovers } from "./hand-ins/handovers.ts";
import { Uploads } from "./hand-ins/uploads.ts";
import { HelpBoard } from "./help-board.ts";
import { AutoMatcher } from "./ladder/auto-matcher.ts";
import { Ratings } from "./ladder/ratings.ts";
import { Tempos } from "./ladder/tempos.ts";
import type { Lobby } from "./lobby/lobby.ts";
import { Matches } from "./matches/matches.ts";
import { Outage } from "./matches/outage.ts";
import { Pauses } from "./matches/pauses.ts";
import { PlayedBots } from "./matches/played-bots.ts";
import { Queue } from "./matches/queue.ts";
import { RunningMatches } from "./matches/running-matches.ts";
import { Picks } from "./picks/picks.ts";
import { Players } from "./players.ts";
import { LastPlayhead } from "./projector/last-playhead.ts";
import { Projector } from "./projector/projector.ts";
import { Replays } from "./replays/replays.ts";
import { Ledger } from "./results/ledger.ts";
import { Scheduler } from "./scheduler.ts";
import { Settings } from "./settings.ts";
import { Timetable } from "./tournaments/timetable.ts";
import { Tournaments } from "./tournaments/tournaments.ts";

/** All that the director is handed. It reads no clock, opens no socket and runs no match by itself. */
export type DirectorOptions = Credentials & {
  store: Store;
  catalog: Catalog;
  lobby: Lobby;
  host: Host;
  examine: Examiner;
  workers?: Workers | undefined;
  time: EventTime;
  jails?: Jails;
};

/** What commands and queries work with. Nothing outside this folder sees it. */
export type Parts = ReturnType<typeof assemble>;

/** Each part needs only those above it. */
export function assemble(options: DirectorOptions) {
  const { store, catalog, lobby, host, examine, workers, time, jails = Jails.OFF, ...credentials } = options;
  const settings = new Settings(store, catalog);
  const dueDates = new DueDates({ store, settings });
  const uploads = new Uploads(time);
  const players = new Players(store, catalog, lobby, jails);
  const playedBots = new PlayedBots(store, players);
  const ratings = new Ratings(store, playedBots);
  const tempos = new Tempos({ store, time });
  const matches = new Matches({ store, catalog, players, playedBots, ratings, tempos });
  const tournaments = new Tournaments({ store, catalog, players, matches });
  const handovers = new Handovers({ store, lobby, tournaments });
  const picks = new Picks({ store, settings, matches });
  const projector = new Projector({ store, time, matches, tournaments, picks });
  const outage = new Outage();
  const pauses = new Pauses({ store, settings, outage });
  const state = { store, catalog, lobby, time, settings, players, matches, tournaments, projector, outage, pauses };

  const running = new RunningMatches({ ...state, host, workers });
  const isRestart = matches.playable().length > 0 || tournaments.playable().length > 0;
  const queue = new Queue({ ...state, running }, isRestart);
  const gradings = new Gradings({ ...state, jails, running, examine });
  const challenges = new Challenges({ ...state, queue });
  const challengeQueue = new ChallengeQueue({ ...state, running, queue, challenges });
  const play = {
    ...state,
    handovers,
    running,
    queue,
    challenges,
    challengeQueue,
    gradings,
    playedBots,
    ratings,
    tempos,
  };
  const timetable = new Timetable({ ...play, dueDates, uploads });
  const disclosure = new Disclosure(play);

  return {
    ...play,
    jails,
    dueDates,
    uploads,
    timetable,
    scheduler: new Scheduler({ ...play, timetable, autoMatcher: new AutoMatcher(play) }),
    disclosure,
    ledger: new Ledger({ ...play, disclosure }),
    authenticator: new Authenticator(store, credentials),
    helpBoard: new HelpBoard(play),
    lastPlayhead: new LastPlayhead(time),
    picks,
    replays: new Replays(play),
  };
}
