import assert from "node:assert/strict";
import { until } from "../venue.ts";
import { NO_ANSWER } from "./killer.ts";

const isOpen = ({ status }) => status === "queued" || status === "running";

/** What people do at an event whose server keeps dying. Whatever is acknowledged goes into the ledger. */
export function organiserOf(killer, ledger) {
  async function get(path, token) {
    const answer = await killer.request("GET", path, undefined, token);
    return answer === NO_ANSWER ? get(path, token) : answer;
  }

  /** With no answer, it looks whether the command `holds` all the same, and only otherwise sends it again. */
  async function ensure(what, holds, ...request) {
    let answer;
    do answer = await killer.command(killer.phase, ...request);
    while (answer === NO_ANSWER && !(await holds(get)));
    ledger.facts.set(what, holds);
    assert(await holds(get), `Lost: ${what}.`);
    return answer;
  }

  async function matches(filter = "") {
    const found = await get(`matches?${filter}`);
    for (const match of found) ledger.sawMatch(match);
    return found;
  }

  const tokens = {};
  const isListed = (name) => async (get) => (await get("entrants")).some((entrant) => entrant.name === name);
  const idOf = async (get, name) => (await get("tournaments")).find((one) => one.name === name)?.id;
  const wait = (what, look) => until(what, look, 50);

  return {
    ...{ get, matches, wait },

    async signUp(name) {
      const { code } = await killer.reach();
      let answer = await ensure(`${name}'s place`, isListed(name), "POST", "entrants", { name, code }, null);
      while (answer === NO_ANSWER) answer = await killer.command("token", "POST", `entrants/${name}/token`);
      tokens[name] = answer.token;
      ledger.facts.set(`${name}'s place`, async (get) => (await get("me", tokens[name])).name === name);
    },

    handIn(name, version, files) {
      const path = `entrants/${name}/maze/versions`;
      const holds = async (get) =>
        (await get(path)).length >= version &&
        JSON.stringify((await get(`${path}/${version}`)).files) === JSON.stringify(files);
      return ensure(`${name}'s version ${version}`, holds, "POST", "me/maze/versions", { files }, tokens[name]);
    },

    async startTournament(request) {
      await ensure(request.name, (get) => idOf(get, request.name), "POST", "tournaments", request);
      return idOf(get, request.name);
    },

    /** Until it has ended, or a stage waits for its go. */
    playOn: (id) =>
      wait("a stage's end", async () => {
        if ((await matches(`tournament=${id}`)).some(isOpen)) return;
        const view = await get(`tournaments/${id}`);
        return (view.status === "finished" || view.heldStage !== null) && view;
      }),

    go(id, stage) {
      const holds = async (get) => (await get(`tournaments/${id}`)).heldStage !== stage;
      return ensure("the last go", holds, "POST", `tournaments/${id}/go`);
    },

    /** `shows` tells from the match that the ruling is in force. It takes the place of any earlier one on that match. */
    rule(match, kind, ruling, shows) {
      const what = `the ruling on ${match}`;
      const holds = async (get) =>
        (await get("rulings")).some(({ reason }) => reason === ruling.reason) && shows(await get(`matches/${match}`));
      // It may also have a stage wait again.
      for (const outdated of [what, "the last go"]) ledger.facts.delete(outdated);
      return ensure(what, holds, "POST", `matches/${match}/${kind}`, ruling);
    },

    remove: (name) =>
      ensure(`${name}'s removal`, async (get) => !(await isListed(name)(get)), "DELETE", `entrants/${name}`),

    async startGrading(request) {
      await ensure("the grading", async (get) => (await get("gradings")).length === 1, "POST", "gradings", request);
      return (await get("gradings"))[0].id;
    },

    gradeAgain(id, name, version) {
      const holds = async (get) =>
        (await get(`gradings/${id}`)).entrants.some((row) => row.name === name && row.version === version);
      ledger.facts.delete("graded matches");
      return ensure("the grading's update", holds, "POST", `gradings/${id}/update`);
    },

    graded: (id) =>
      wait("the marks", async () => {
        const view = await get(`gradings/${id}`);
        ledger.facts.set("graded matches", async (get) => (await get("gradings"))[0].played >= view.played);
        return view.status === "finished" && view;
      }),
  };
}
