import type { ComponentChildren } from "preact";
import type { LanguageName } from "../../../shared/code/languages.ts";
import { isRobotCode } from "../../../shared/code/robot-player.ts";
import type { EventView } from "../../../shared/event/views.ts";
import { type Files, startOf } from "./files/files.ts";

export type Hints = {
  /** How a bot writes to its log. */
  print: string;
  /** How a bot gets the two values of the sample turn. */
  turn: ComponentChildren;
  /** What else it can use. */
  more: ComponentChildren;
  /** How to read the rules, whose examples are in TypeScript. */
  rules?: ComponentChildren;
};

const Doc = ({ page, children }: { page: string; children: string }) => (
  <a href={`docs/${page}.html`} target="_blank" rel="noopener">
    {children}
  </a>
);

/** What is said beside the code, in each language's own terms. */
const HINTS: Record<LanguageName, Hints> = {
  typescript: {
    print: "console.log",
    turn: (
      <>
        Your bot's <code>act(view, context)</code> is called once a round.
      </>
    ),
    more: (
      <>
        The context also has <code>memory</code>, <code>random()</code>, <code>debug()</code> and{" "}
        <code>budgetLeft()</code>: see <Doc page="sandbox">submitted code</Doc>.
      </>
    ),
  },
  python: {
    print: "print",
    turn: (
      <>
        Your bot's <code>act(view, context)</code> is called once a round. The view is a dict, as in{" "}
        <code>view["name"]</code>, and the context has attributes, as in <code>context.round</code>.
      </>
    ),
    more: (
      <>
        The context also has <code>memory</code>, <code>random</code>, <code>debug()</code> and{" "}
        <code>budget_left()</code>: see <Doc page="sdk">the SDK</Doc>.
      </>
    ),
    rules: (
      <>
        In Python, the view and the actions are dicts, lists and strings, and <code>null</code> is <code>None</code>.{" "}
        <Doc page="sdk">The SDK</Doc> lists what <code>import ringside</code> gives you.
      </>
    ),
  },
  java: {
    print: "System.out.println",
    turn: (
      <>
        A <code>Ringside.Actor</code>'s <code>act(view, context)</code> is called once a round, and reads the view as in{" "}
        <code>view.get("name")</code>. In the maze, <code>execute</code> gets the view's parts.
      </>
    ),
    more: (
      <>
        A new <code>Bot</code> is made for each match, so its fields are its memory. Its limit is the clock: see{" "}
        <Doc page="jail">the jail</Doc>.
      </>
    ),
    rules: (
      <>
        In Java, the starter shows how the view reaches your bot. The server supplies <code>Ringside.java</code>.
      </>
    ),
  },
  wasm: {
    print: "stderr",
    turn: "Your program reads each turn as a line of JSON on stdin, and answers with a line on stdout.",
    more: (
      <>
        <Doc page="protocol">The bot protocol</Doc> has each message in full.
      </>
    ),
    rules: (
      <>
        In WebAssembly, the view and the actions are JSON, as <Doc page="protocol">the bot protocol</Doc> describes.
      </>
    ),
  },
};

const JAILED_PYTHON: Hints = {
  ...HINTS.python,
  more: (
    <>
      The context also has <code>memory</code>, <code>random</code>, <code>debug()</code> and{" "}
      <code>time_left_ms()</code>: see <Doc page="sdk">the SDK</Doc>.
    </>
  ),
  rules: (
    <>
      {HINTS.python.rules} At this event it runs in <Doc page="jail">the jail</Doc>, with the server's own packages, and
      its limit is the clock.
    </>
  ),
};

const CONTROLLER = (
  <a href="starters/zombies/java/battlecode/common/RobotController.java" target="_blank" rel="noopener">
    RobotController
  </a>
);

const ROBOT_PLAYER: Hints = {
  print: HINTS.java.print,
  turn: (
    <>
      Your robots never read this view. Each runs <code>RobotPlayer.run</code>, and its {CONTROLLER} tells it the part
      that is in its own sight.
    </>
  ),
  more: (
    <>
      Each robot has its own static fields, which are its memory. Its coordinates are shifted from these: see{" "}
      <Doc page="games/zombies-java">zombies in Java</Doc>.
    </>
  ),
  rules: (
    <>
      In Java, each robot senses and acts through its {CONTROLLER}, in place of the view and the orders below. An action
      for which it is not ready throws, and does not kill it. The server supplies <code>battlecode.common</code>: see{" "}
      <Doc page="games/zombies-java">zombies in Java</Doc>.
    </>
  ),
};

export function hintsOf(language: LanguageName, files: Files, { pythonInJail }: EventView): Hints {
  const { entry = "" } = startOf(files);
  if (isRobotCode({ entry, files })) return ROBOT_PLAYER;
  return language === "python" && pythonInJail ? JAILED_PYTHON : HINTS[language];
}
