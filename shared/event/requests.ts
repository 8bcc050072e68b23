import { z } from "zod";
import { budgetFactorSchema as budgetFactor, clockSchema, mapChoiceSchema } from "../match/spec.ts";
import { ENTRANT_LIMIT, settingsSchema } from "../tournament/spec.ts";
import { momentSchema } from "./moment.ts";
import { PICKER_LIMIT } from "./pick-limits.ts";

// What the organiser may ask of the server. The console and the routes share these.

const { deadlineMs, bankMs, tickMs } = clockSchema.shape;
const name = z.string().max(200);
const seed = z.union([z.string().min(1).max(200), z.int()]).transform(String);
/** The name of one of the game's maps or of the event's, or a file's name and text. */
const map = z.union([mapChoiceSchema.shape.name.transform((name) => ({ name })), mapChoiceSchema]);
const options = z.record(z.string(), z.unknown());
const rounds = z.int().min(1);
const delayRounds = z.int().min(1).max(100_000);

export const AUDIENCES = ["live", "delayed", "screen"] as const;

/** What a match and a tournament's matches may set. Whatever is left out comes from the event, then from the game. */
export const termsSchema = z
  .object({ seed, rounds, options, map, ...clockSchema.shape, budgetFactor, audience: z.enum(AUDIENCES), delayRounds })
  .partial();

export const newMatchSchema = z.strictObject({ game: name, players: z.array(name).max(64), ...termsSchema.shape });

/** The part of a tournament that may change while it runs. */
export const tournamentControlsSchema = z.object({
  /** Each stage waits for the organiser's go. */
  waitForGo: z.boolean(),
  /** One match at a time, for the projector. */
  oneByOne: z.boolean(),
  tickMs,
});

export const newTournamentSchema = z.strictObject({
  game: name,
  name: name.trim().min(1).max(80).optional(),
  /** Left out: all of the tournament that gives the seeding, or else every entrant with a bot for the game. */
  entrants: z.array(name).max(ENTRANT_LIMIT).optional(),
  /** "ladder", "listed" for the order of `entrants`, or a tournament's id. Left out, the order is drawn by lot. */
  seeding: name.optional(),
  top: z.int().min(2).optional(),
  /** It then starts at this time, with the hand-ins as they then stand. */
  startAt: momentSchema.optional(),
  ...settingsSchema.shape,
  maps: z.array(map).max(128).optional(),
  ...termsSchema.shape,
  ...tournamentControlsSchema.partial().shape,
});

export const eventSettingsSchema = z.strictObject({
  title: z.string().trim().min(1).max(80),
  game: name,
  /** These six are for matches of `game`. `null` leaves it to the game. */
  rounds: rounds.nullable(),
  deadlineMs: deadlineMs.nullable(),
  bankMs: bankMs.nullable(),
  tickMs: tickMs.nullable(),
  map: map.nullable(),
  options,
  /** For every game: how many times the usual budget each counted bot gets. */
  budgetFactor,
  /** The room for the files of each entrant's versions. */
  quotaMb: z.int().min(1).max(100_000),
  /** After this, hand-ins are refused, but for those of an entrant with an extension. */
  dueAt: momentSchema.nullable(),
  /** With `roster`, nobody gets in by a name alone, and each name has a private link. */
  signUp: z.enum(["open", "roster"]),
  /** New Python hand-ins run in the jail, with the machine's own packages, and are not counted. */
  pythonInJail: z.boolean(),
  ladder: z.boolean(),
  practice: z.boolean(),
  /** Entrants may challenge each other and the bosses. */
  challenges: z.boolean(),
  /** House bots play whenever nobody else does. */
  exhibition: z.boolean(),
  /** What happens to a bot that is not there `noShowMs` after its call. */
  noShow: z.enum(["forfeit", "play", "wait"]),
  noShowMs: z.int().min(0).max(3_600_000),
  delayRounds,
  paused: z.boolean(),
  /** Spectators may pick the winners of tournaments' matches. */
  picks: z.boolean(),
  /** So that one machine cannot fill the room with pickers. All who are behind a proxy share its address. */
  pickersPerAddress: z.int().min(1).max(PICKER_LIMIT),
});

export type EventSettings = z.output<typeof eventSettingsSchema>;

export const DEFAULT_SETTINGS: EventSettings = {
  title: "Ringside",
  game: "maze",
  rounds: null,
  deadlineMs: null,
  bankMs: null,
  tickMs: null,
  map: null,
  options: {},
  budgetFactor: 1,
  quotaMb: 256,
  dueAt: null,
  signUp: "open",
  pythonInJail: false,
  ladder: true,
  practice: true,
  challenges: true,
  exhibition: true,
  noShow: "forfeit",
  noShowMs: 60_000,
  delayRounds: 50,
  paused: false,
  picks: true,
  pickersPerAddress: 100,
};

/** What is left out is guessed. A column is its heading or its number, and columns and rows count from 1. */
export const rosterSchema = z.strictObject({
  csv: z.string(),
  nameColumns: z
    .array(z.union([z.string(), z.int().min(1)]))
    .max(100)
    .optional(),
  /** 0 where there is none. */
  headingRow: z.int().min(0).optional(),
  skipRows: z.array(z.int().min(1)).optional(),
  /** Whether rows with the same name are one team. */
  teams: z.boolean().optional(),
  /** Names to enter although they were removed or renamed. */
  enterAgain: z.array(name).max(ENTRANT_LIMIT).optional(),
});

export const paceSchema = z.strictObject({ paused: z.boolean(), tickMs }).partial();

export const rulingSchema = z.strictObject({ reason: z.string().trim().min(1).max(500) });

/** `winner`, a seat or a name, goes first and the rest keep their order. Or else `ranks` gives every seat's. */
export const overturnSchema = rulingSchema.extend({
  winner: z.union([z.int().min(0), name]).optional(),
  ranks: z.array(z.int().min(1)).max(64).optional(),
});

export type Terms = z.output<typeof termsSchema>;
export type NewMatchRequest = z.output<typeof newMatchSchema>;
export type NewTournamentRequest = z.output<typeof newTournamentSchema>;
export type TournamentControls = z.output<typeof tournamentControlsSchema>;
export type RosterRequest = z.output<typeof rosterSchema>;
export type PaceRequest = z.output<typeof paceSchema>;
export type Overturn = z.output<typeof overturnSchema>;
