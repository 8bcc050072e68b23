import { expect } from "vitest";
import { robotTest } from "../../../support/robots/index.ts";

const TYPES = { A: "ARCHON", C: "SCOUT", S: "SOLDIER", G: "GUARD", V: "VIPER", T: "TURRET" };

export const [NPE, IAE] = ["NullPointerException", "IllegalArgumentException"];
export const YIELD = "Clock.yield();";

function javaOf(step) {
  if (typeof step === "string") return step;
  const [code] = step;
  return `try { ${code.endsWith(";") ? `${code} say("done");` : `say(new Object[] {${code}});`} } catch (Exception e) { say(e); }`;
}

/**
 * A test in which the first robot of each letter runs a script. A step is a plain statement, or a pair: expressions
 * with their values, or a statement with "done", or either with what it throws. No order may be skipped.
 * The other fields are options for `play`, and `check`, which gets the match.
 */
export function scriptTest(name, drawing, { check, ...fields }) {
  const scripts = Object.entries(fields).filter(([letter]) => letter in TYPES);
  const branches = scripts.map(([letter, steps]) => `if (is(${TYPES[letter]})) {\n${steps.map(javaOf).join("\n")}\n}`);
  robotTest(name, branches.join(" else "), async (play) => {
    const match = await play(drawing, fields);
    for (const [letter, steps] of scripts) {
      const [pairs, said] = [steps.filter(Array.isArray), match.said(letter)];
      const told = said.map((value, at) => `${letter}: ${pairs[at]?.[0]} gives ${value}`);
      expect.soft(told).toEqual(pairs.map(([code, value]) => `${letter}: ${code} gives ${value}`));
    }
    expect(match.skipped).toEqual([]);
    check?.(match);
  });
}
