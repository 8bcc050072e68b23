// The commands, options and routes that the manual names, against those that exist.
import { Router } from "express";
import { expect, test, vi } from "vitest";
import { ringside } from "../support/cli.ts";
import { PAGES, tokensIn } from "../support/guide.ts";
import { startServer } from "../support/server.ts";

/** The options of other programs that the manual names. */
const FOREIGN = ["--depth", "--ignoreConfig", "--init", "--stack-first", "--target"];

/** The routes that exist only for Ringside's own pages, and that the API's pages therefore leave out. */
const UNLISTED = [
  "DELETE /pickers",
  "DELETE /pickers/:key",
  "GET /gradings/:id/replays/:match",
  "GET /gradings/:id/rows/:row",
  "GET /matches/:id/form",
  "GET /matches/:id/frames",
  "GET /matches/:id/header",
  "GET /matches/:id/split",
  "GET /me/token-hashes",
  "GET /pickers",
  "GET /picks",
  "GET /picks/:tournament",
  "GET /playhead",
  "GET /screen",
  "GET /starters",
  "GET /tournaments/:id/cross-table",
  "POST /games/:game/map-check",
  "POST /matches/:id/preview",
  "POST /matches/:id/watch",
  "POST /news",
  "PUT /picks/:tournament",
  "PUT /playhead",
];

const optionsIn = (text) => text.match(/(?<![\w-])--[a-z][\w-]*/g) ?? [];

/** Each code span, and each line of a block that no test runs. */
const spansIn = (page) =>
  tokensIn(page, "codespan", "code").flatMap(({ lang = "text", text }) => (lang === "text" ? text.split("\n") : []));

/** `[name, options]` for a command and for each command under it, as their help gives them. */
async function commandsUnder(...words) {
  const { stdout } = await ringside([...words, "--help"]);
  const section = (title) => stdout.split(`\n${title}:\n`)[1]?.split("\n\n")[0] ?? "";
  const found = [
    [
      words.join(" "),
      optionsIn(
        section("Options")
          .match(/^ {2}(-\w, )?--\S+/gm)
          .join(" "),
      ),
    ],
  ];
  for (const name of section("Commands").match(/(?<=^ {2})(?!help)[a-z-]+/gm) ?? []) {
    found.push(...(await commandsUnder(...words, name)));
  }
  return found;
}

test("the manual names the commands and options that exist, and all of them", async () => {
  // The help hides `env`, which only ringside_env.py runs.
  const commands = new Map([...(await commandsUnder()), ["env", []]]);
  const isGroup = (name) => [...commands.keys()].some((other) => other.startsWith(`${name} `));
  const known = [...commands.values(), FOREIGN].flat();
  const wrong = PAGES.flatMap((page) =>
    spansIn(page).flatMap((span) => {
      const [, first, second] =
        /(?:^|\$ |node )ringside(?:\.mjs)? ([a-z][a-z-]*)(?: ([a-z]+))?/.exec(span.trim()) ?? [];
      const name = isGroup(first) && second ? `${first} ${second}` : first;
      const options = name ? commands.get(name) : known;
      return options && optionsIn(span).every((option) => options.includes(option)) ? [] : `${page}: ${span}`;
    }),
  );
  expect.soft(wrong).toEqual([]);

  // An option that several commands share is described once.
  const named = PAGES.flatMap((page) => tokensIn(page, "codespan", "code")).flatMap(({ text }) => optionsIn(text));
  const missing = [...commands.values()].flat().filter((option) => !named.includes(option));
  expect(missing).toEqual([]);
});

const routesOf = ({ stack = [] }) =>
  stack.flatMap(({ route, handle }) =>
    route ? Object.keys(route.methods).map((method) => `${method.toUpperCase()} ${route.path}`) : routesOf(handle),
  );

/** The routes that a page names. One that starts with "…" goes on from the route before it. */
function routesIn(page, existing) {
  const routes = [];
  for (const span of spansIn(page)) {
    const [, method, path] = /^(GET|POST|PUT|PATCH|DELETE) (?:\/api\/)?([^\s?]+)/.exec(span) ?? [];
    if (method) routes.push(`${method} /${path}`);
    else if (/^…[/.]/.test(span) && routes.length > 0) {
      const stem = routes.at(-1).replace(/\.\w+$/, "");
      routes.push(existing.find((route) => route.startsWith(stem) && route.endsWith(span.slice(1))) ?? span);
    }
  }
  return routes;
}

test("the manual names the routes that exist, and the API's pages have all that are for scripts", async () => {
  const { mock } = vi.spyOn(Router.prototype, "use");
  await startServer();
  const [, api] = mock.calls.find(([path]) => path === "/api");
  const existing = routesOf(api);
  const named = PAGES.flatMap((page) => routesIn(page, existing));
  expect.soft(named.filter((route) => !existing.includes(route))).toEqual([]);
  const listed = ["api.md", "api-organiser.md"].flatMap((page) => routesIn(page, existing));
  expect(existing.filter((route) => !listed.includes(route)).sort()).toEqual(UNLISTED.toSorted());
});
