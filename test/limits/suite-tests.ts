// The rows whose trial is a test of the suite, as `[file, title]`. Most need a fake clock, or a bot that misbehaves.
const pastLimit = ["server/match/referee/any-match", "an action or a debug past a limit is refused by name"];
const ownRoom = [
  "server/match/referee/notebook",
  "pieces have room of their own, and an error with no room still marks its turn",
];
const stopped = ["server/sandbox/javascript/play", "%s is stopped, and the bot plays on"];
const capped = ["server/sandbox/jail/guards", "memory, threads, open files and disk are capped, with no way round"];
const ended = ["server/sandbox/jail/guards", "a bot is ended when %s"];
const robots = [
  "server/sandbox/jail/java",
  "a RobotPlayer has room for 300 robots of 1 MB each, and the pool sets that aside",
];
const queue = ["server/event/matches/queue", "256 matches play at once, 1,000 more may wait, and the next is refused"];
const pickers = ["server/event/picks", "pickers are limited by address and in all, and each has a nickname of its own"];
const picks = [
  "server/event/picks",
  "all of a large round robin can be picked, through bounded answers and up to a picker's limit",
];
const chart = [
  "server/event/results",
  "a chart has the latest marks, and for one version is drawn around that version",
];
const challenges = "server/event/challenges/challenges";

export const SUITE_TESTS = {
  "Message in a room": [
    ["server/net/transport", "the transport hands maxPayload to ws, and uses no compression"],
    ["server/watch/audience", "whatever a spectator says changes nothing for the others"],
  ],
  "Line that a program prints": [
    ["server/commands/match", "stray prints, CRLF and megabytes of stderr change nothing"],
  ],
  "Length of an action": [pastLimit],
  "Nesting of an action": [pastLimit],
  "Actions of a match": [
    ["server/match/referee/any-match", "a bot that has used up its share of the journal idles, also after a restart"],
  ],
  "Programs known by their `nonce`": [["server/event/lobby/replaced", "only a bot's latest programs are remembered"]],
  "Notes of a bot's pieces in a match": [ownRoom],
  "Errors of a bot in a match": [ownRoom],

  "Quota of an entrant": [
    [
      "server/store/submissions",
      "equal files are stored once, and at the quota a small change or a higher quota gets an entrant on",
    ],
  ],
  "Hand-ins of an entrant being checked": [
    [
      "server/http/hand-ins",
      "uploads that stand still hold up no other hand-in, and can be made again when they are given up",
    ],
  ],
  "File that the editor opens as text": [
    [
      "client/web/code-editor/editor-files",
      "a dropped zip replaces the draft, and its bytes survive a reload, a submission and a download",
    ],
  ],

  "Computation in a turn": [stopped],
  "Work of JavaScript's built-in functions": [
    [
      "server/sandbox/javascript/play",
      "built-in functions that get too much to do are stopped at their line, by a count",
    ],
  ],
  "Real time for a turn": [["server/sandbox/thread", "a match whose sandbox is ended by the watchdog has no result"]],
  "Memory of a TypeScript bot": [
    ["server/sandbox/javascript/files", "memory is claimed before it grows, up to all of its 64 MB"],
    stopped,
  ],
  "Memory of a Python or WebAssembly bot": [
    ["server/sandbox/python/python", "%s is stopped at its line, and the bot plays on with its memory"],
    ["server/sandbox/wasm/wasm", "after a %s it starts afresh, and the error leads to the line"],
  ],
  "Memory of all counted bots": [
    ["server/sandbox/memory-pool", "a bot waits while another match might need the room, and goes on when that ends"],
  ],
  "Compiling TypeScript or WebAssembly": [
    ["server/sandbox/compiler", "code that takes for ever to compile is given up on, and the next is compiled"],
  ],

  "Memory of a jailed bot": [capped],
  "Threads of a jailed bot": [capped],
  "Open files of a jailed bot": [capped],
  "Disk space of a jailed bot": [capped],
  "Memory of a RobotPlayer": [robots],
  "Threads of a RobotPlayer": [robots],
  "Files in a jailed bot's `/tmp`": [ended],
  "Page tables of a jailed bot": [ended],
  "Output in a turn": [["server/match/seats/jail-seat", "a bot that prints more than %s in a turn is ended"]],
  "Compiling in the jail": [
    ["server/sandbox/jail/guards", "a compiler is ended when it has taken too long, or given too much"],
  ],
  "Memory of all jailed bots": [
    ["server/match/seats/jail-seat", "a match waits for room, can be called off meanwhile, and gives its room back"],
  ],

  "Data that a bot or spectator has not read": [
    ["server/match/match-room", "a bot that reads nothing is dropped before its backlog grows"],
    [
      "server/watch/audience",
      "a slow reader is dropped having read only true frames, holds nobody up, and can come back",
    ],
  ],
  Spectators: [
    [
      "server/watch/audience",
      "spectators past the limit are told so, however many they are, and the staff still come in",
    ],
  ],
  "Spectators waiting to join": [["server/watch/audience", "the join queue refuses whoever comes while 10,000 wait"]],
  "Wrong join codes from one address": [
    ["server/event/lobby/bot-endpoint", "a join code keeps others out, and guessing it locks nobody out"],
  ],

  "Added maps in one tournament or grading": [
    ["server/http/maps", "a map that the game refuses, a name that is taken, and too much of anything change nothing"],
  ],
  "Points in a chart of results": [chart],
  "Changes of bot in that chart": [chart],
  "Queued matches": [queue],
  "Matches in play": [queue],
  "Challenges and attempts at bosses": [
    [challenges, "the hourly quota lasts through a restart, and says when there is more"],
    [challenges, "one entrant has only so many open, and so has a rival"],
  ],
  Pickers: [pickers],
  "Pickers from one address": [pickers],
  "Picks of a picker": [picks],
  "Coming matches on the picks page": [picks],

  "Stall in the download of a replay, notes or turns": [
    ["server/http/send-stream", "a replay's download is cut off once it has stalled"],
    ["server/http/send-stream", "a match's %s may stall for no longer"],
  ],

  "Exhibitions kept": [["server/store/matches", "only the latest exhibitions are kept"]],
  "Trials from the editor": [
    ["server/event/submissions", "only an entrant's latest trials are kept, and its versions and other matches stay"],
  ],
  "Notes from ladder and practice matches": [
    ["server/store/matches", "an entrant's notes stay for its latest ladder and practice matches, and for all others"],
  ],
  "Notes from challenges": [[challenges, "challenges push out only the notes of older challenges"]],
};
