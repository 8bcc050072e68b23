import assert from "node:assert/strict";

/** All that the server has acknowledged, which it must still know after any kill. */
export class Ledger {
  /** By what each is called: asks the server whether it holds. */
  facts = new Map();
  /** By id: how many rounds are known to have been played, and the digest with which the match ended. */
  #matches = new Map();

  sawMatch({ id, round = 0, result }) {
    const known = this.#matches.get(id);
    this.#matches.set(id, { round: Math.max(round, known?.round ?? 0), digest: known?.digest ?? result?.digest });
  }

  /** Gives what listens to one bot's messages. A turn tells it that the rounds before were played. */
  listener(name) {
    let [id, last] = [undefined, undefined];
    return (message) => {
      if (message.type === "error") assert.equal(message.code, "removed", `${name} was told: ${message.message}`);
      if (message.type === "start" && message.match !== id) [id, last] = [message.match, undefined];
      if (message.type === "end") this.sawMatch({ id, result: message.result });
      if (message.type !== "turn") return;
      const { round, view } = message;
      if (last && round <= last.round) assert.deepEqual({ round, view }, last, `${name} was sent back in time.`);
      last = { round, view };
      this.sawMatch({ id, round });
    };
  }

  /** Gives all that the server answered, as text. */
  audit = async (server) => {
    const answers = new Map();
    function get(path, token) {
      const key = `${path} ${token}`;
      if (!answers.has(key)) answers.set(key, server.get(path, token));
      return answers.get(key);
    }
    const known = [...this.#matches];
    const stored = new Map((await get("matches")).map((match) => [match.id, match]));
    for (const [id, { round, digest }] of known) {
      const match = stored.get(id);
      assert(match, `Lost: match ${id}.`);
      // A void match shows no result. One that is void by mistake is found at the end of the event.
      if (digest && match.status !== "void")
        assert.equal(match.result?.digest, digest, `Lost: the result of match ${id}.`);
      assert(match.round >= round, `Lost: match ${id} had ${round} rounds, and now has ${match.round}.`);
    }
    for (const [what, holds] of [...this.facts]) assert(await holds(get), `Lost: ${what}.`);
    return JSON.stringify(await Promise.all(answers.values()));
  };
}
