import { CIRCLER_PY, circler, WANDERER_TS } from "../../support/bots.ts";
import { socketBot } from "../socket-bot.ts";
import { organiserOf } from "./organiser.ts";

const TERMS = { game: "maze", bestOf: 1, playOffs: 0, graceMs: 60_000 };
const SETTINGS = { ladder: false, practice: false, exhibition: false, map: "small", rounds: 40, deadlineMs: 60_000 };
/** In its second match, the bot that is to be removed falls silent here. So the removal always finds the same state. */
const LAST_ROUND = 10;

/** It plays by its memory and its seed, so a round that is lost or repeated changes the match. */
const wanderer = (stride) => ({ "bot.ts": WANDERER_TS.replace("?? 0) + 1", `?? 0) + ${stride}`) });

const winnerOf = ({ players, result }) => players[result.winner];

/** Plays the whole event, and gives all that must not depend on when the server died. */
export async function playEvent(killer, ledger, seed) {
  const desk = organiserOf(killer, ledger);
  const during = (phase) => Object.assign(killer, { phase });
  await killer.request("PATCH", "event", SETTINGS);

  during("sign-up");
  let removalIsDue = false;
  const quitter = (view, turn) => (removalIsDue && turn.round === LAST_ROUND ? undefined : circler(view, turn));
  const shifted = (by) => (view, turn) => circler(view, { round: turn.round + by });
  const remote = { ada: shifted(2), bo: shifted(5), cy: quitter };
  const leaves = Object.entries(remote).map(([name, act]) => socketBot(name, act, killer.reach, ledger.listener(name)));
  for (const name of ["di", "eve", "flo"]) await desk.signUp(name);
  await desk.wait("the bots", async () => (await desk.get("entrants")).length === 6);

  during("hand-in");
  await desk.handIn("di", 1, wanderer(1));
  await desk.handIn("eve", 1, wanderer(2));
  await desk.handIn("flo", 1, { "bot.py": CIRCLER_PY });
  await desk.handIn("di", 2, { ...wanderer(3), "notes.txt": "A longer stride." });

  during("Swiss");
  const entrants = ["ada", "bo", "cy", "di", "eve", "greedy"];
  const swiss = await desk.startTournament({
    ...{ ...TERMS, name: "Swiss", format: "swiss", entrants, seed },
    ...{ tickMs: 0, waitForGo: true },
  });
  if ((await desk.playOn(swiss)).heldStage === 0) await desk.go(swiss, 0);
  const { stages } = await desk.playOn(swiss);

  during("ruling");
  const [overturned, voided] = stages[0].contests.map(({ fixtures }) => fixtures[0].match);
  await overturn(overturned, "The wrong bot was started.");
  await desk.rule(voided, "void", { reason: "A cable was pulled." }, ({ status }) => status === "void");
  during("Swiss");
  if ((await desk.playOn(swiss)).heldStage === 0) await desk.go(swiss, 0);
  await desk.playOn(swiss);
  removalIsDue = true;
  await desk.go(swiss, 1);
  await desk.wait("cy to fall silent", async () =>
    (await desk.matches("entrant=cy&status=running")).some(({ round }) => round === LAST_ROUND),
  );

  during("removal");
  await desk.remove("cy");
  during("Swiss");
  await desk.playOn(swiss);
  await desk.go(swiss, 2);
  await desk.playOn(swiss);

  during("knockout");
  const finals = await desk.startTournament({
    ...{ ...TERMS, name: "Finals", format: "single-elimination", seeding: swiss, top: 4, seed },
    ...{ tickMs: 5, oneByOne: true },
  });
  const [semi] = (await desk.playOn(finals)).stages[0].contests;
  during("ruling");
  await overturn(semi.fixtures[0].match, "A protest was upheld.", semi.winner);
  during("knockout");
  const whileOverturned = (await desk.playOn(finals)).standings;
  during("undo");
  await desk.rule(semi.fixtures[0].match, "undo", { reason: "The protest was withdrawn." }, ({ ruling }) => !ruling);
  await desk.playOn(finals);

  during("grading");
  const grading = await desk.startGrading({
    game: "maze",
    entrants: ["ada", "di", "eve"],
    against: ["random"],
    matches: 4,
    seed,
  });
  await desk.graded(grading);
  during("hand-in");
  await desk.handIn("eve", 2, wanderer(5));
  during("grading");
  await desk.gradeAgain(grading, "eve", 2);
  const { entrants: rows } = await desk.graded(grading);

  // The kills end before the last match is ordered, so none falls on an event that is over.
  during(undefined);
  const { id } = await killer.request("POST", "matches", { game: "maze", players: ["ada", "eve"], seed, tickMs: 0 });
  await desk.wait("the last match", async () => (await desk.get(`matches/${id}`)).result);
  for (const leave of leaves) leave();

  const matches = (await desk.matches()).filter(({ purpose }) => purpose === "tournament" || purpose === "organiser");
  return {
    standings: [
      (await desk.get(`tournaments/${swiss}`)).standings,
      whileOverturned,
      (await desk.get(`tournaments/${finals}`)).standings,
    ],
    matches: matches
      .map(({ seedHash, place, players, bots, status, result }) => ({ seedHash, place, players, bots, status, result }))
      .sort((a, b) => `${a.seedHash}${a.players}`.localeCompare(`${b.seedHash}${b.players}`)),
    rulings: (await desk.get("rulings")).map(({ kind, reason, winner }) => ({ kind, reason, winner })),
    marks: rows.map(({ row, handedInAt, ...mark }) => mark),
  };

  async function overturn(match, reason, winner) {
    const played = await desk.get(`matches/${match}`);
    const wronged = played.players.find((name) => name !== (winner ?? winnerOf(played)));
    await desk.rule(match, "overturn", { winner: wronged, reason }, (view) => winnerOf(view) === wronged);
  }
}
