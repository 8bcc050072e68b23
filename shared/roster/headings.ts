import { NAME_LIMIT } from "../names.ts";

// What a roster's headings say about its columns, which count from 0 here.

/** Where a roster has several, the earliest in the list is the one. */
const NAME = [
  "name",
  "full name",
  "team name",
  "entrant",
  "team",
  "nickname",
  "player",
  "contestant",
  "participant",
  "student",
];
const FIRST_NAME = ["first name", "firstname", "given name", "forename"];
const LAST_NAME = ["last name", "lastname", "family name", "surname"];
const PERSON = ["student", "pupil", "player", "participant", "contestant", "entrant", "display", "group", "bot"];
const ACCOUNT = ["username", "user name", "login"];
const BOT = ["bot", "bot file", "command"];

/** A form's question can be long, but its start tells enough. */
const READ_LENGTH = 200;

const wordsOf = (cell: string) =>
  cell
    .slice(0, READ_LENGTH)
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .replace(/s?[ :*]*$/, "");

function columnsOf(cells: string[], headings: string[]): number[] {
  const words = cells.map(wordsOf);
  return headings.map((heading) => words.indexOf(heading)).filter((column) => column >= 0);
}

const alone = (column: number) => [column];

/** Each of these gives the ways to make a name from the columns, best first. */
export type NameFinder = (heading: string[]) => number[][];

export const byUsualHeading: NameFinder = (heading) => columnsOf(heading, NAME).map(alone);

export const byOtherHeading: NameFinder = (heading) => {
  const parts = [FIRST_NAME, LAST_NAME].flatMap((part) => columnsOf(heading, part).slice(0, 1));
  const whole = columnsOf(
    heading,
    PERSON.map((who) => `${who} name`),
  );
  return [...whole.map(alone), ...(parts.length > 0 ? [parts] : []), ...columnsOf(heading, ACCOUNT).map(alone)];
};

export const byQuestion: NameFinder = (heading) =>
  heading.flatMap((cell, column) => {
    const words = wordsOf(cell);
    const isAboutNames = /\b(nick)?names?\b|\bcalled\b/.test(words);
    // At the top of a plain list, "No Name", "Who?" and "Your Name Here" are names.
    const isQuestion = heading.length > 1 || /^your( \w+)? name$|\byour\b.*\?$/.test(words) || cell.length > NAME_LIMIT;
    return isAboutNames && isQuestion ? [[column]] : [];
  });

export const botColumnOf = (heading: string[]): number | undefined => columnsOf(heading, BOT)[0];

export const isPrivateHeading = (cell: string) => /\b(e ?mail|password|token)\b/.test(wordsOf(cell));

export const isTeamHeading = (cell: string) => /\b(team|group)\b/.test(wordsOf(cell));

export const namesPeople = (cell: string) =>
  [...FIRST_NAME, ...LAST_NAME, "name", "full name", "student", "student name", "member"].includes(wordsOf(cell));

export const isWordName = (cell: string) => wordsOf(cell) === "name";

/** The row of a gradebook that holds each task's marks. */
export const isPointsPossible = (cell: string) => wordsOf(cell) === "points possible";

export const looksLikeNobody = (name: string) =>
  /^(total|average|test student|student, test|points possible)$/.test(wordsOf(name)) ||
  [byUsualHeading, byOtherHeading].some((finder) => finder([name]).length > 0);
