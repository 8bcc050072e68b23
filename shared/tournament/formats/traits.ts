// Apart from the formats' code, so that pages and the command line can list them without loading it.

export type FormatSetting = "bestOf" | "playOffs" | "advanceRatio" | "swissRounds" | "survivalMaps";

/** All that the rest of Ringside knows of a format. */
type Traits = {
  title: string;
  summary: string;
  /** How its entrants meet. */
  contest: "series" | "group" | "solo";
  /** How it is drawn. In a `table`, nobody goes out. */
  layout: "bracket" | "groups" | "table";
  /** Those that it heeds. */
  settings: FormatSetting[];
  /** Where its matches grow faster than its field: the most entrants, and the format for more. */
  limit?: { entrants: number; instead: string };
};

const traits = {
  groups: {
    title: "Groups",
    summary: "Many bots a match; each winner goes on.",
    contest: "group",
    layout: "groups",
    settings: ["bestOf", "playOffs", "advanceRatio"],
  },
  "single-elimination": {
    title: "Single elimination",
    summary: "One lost series, and you are out.",
    contest: "series",
    layout: "bracket",
    settings: ["bestOf", "playOffs"],
  },
  "double-elimination": {
    title: "Double elimination",
    summary: "Out after two lost series.",
    contest: "series",
    layout: "bracket",
    settings: ["bestOf", "playOffs"],
  },
  "round-robin": {
    title: "Round robin",
    summary: "Everyone meets everyone.",
    contest: "series",
    layout: "table",
    settings: ["bestOf"],
    limit: { entrants: 128, instead: "swiss" },
  },
  swiss: {
    title: "Swiss",
    summary: "A few rounds, each against an equal.",
    contest: "series",
    layout: "table",
    settings: ["bestOf", "swissRounds"],
  },
  survival: {
    title: "Survival",
    summary: "Each plays the same maps alone.",
    contest: "solo",
    layout: "table",
    settings: ["survivalMaps"],
  },
} satisfies Record<string, Traits>;

export type FormatName = keyof typeof traits;

export const TRAITS: Record<FormatName, Traits> = traits;

export const FORMATS = Object.keys(traits) as FormatName[];

export const isKnockout = (format: FormatName) => TRAITS[format].layout !== "table";

export const usualBestOf = (format: FormatName) => (TRAITS[format].contest === "group" ? 1 : 3);

/** For a tournament that was given no name. */
export const usualName = (gameTitle: string, format: FormatName) => `${gameTitle}: ${TRAITS[format].title}`;
