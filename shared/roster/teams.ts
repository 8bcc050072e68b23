import { namesPeople } from "./headings.ts";

/** What a roster's other columns say of an entrant, in their order. */
export type Details = [title: string, value: string][];

/** An entrant's columns. If it has several rows, `details` joins their values, and `members` has each row's own. */
export type Team = { details: Details; members?: Details[] };

/** For rows that have the same columns. */
export function teamOf(rows: Details[]): Team {
  if (rows.length === 1) return { details: rows[0]! };
  const joined = (column: number) => [...new Set(rows.map((row) => row[column]![1]))].filter(Boolean).join("; ");
  return { details: rows[0]!.map(([title], column) => [title, joined(column)]), members: rows };
}

/** Several rows are the team's new members. A single row speaks for all of them, in the columns that it changes. */
export function updatedTeam(before: Team, uploaded: Team): Required<Team> {
  const [was, now] = [new Map(before.details), new Map([...before.details, ...uploaded.details])];
  const stays = ([title]: Details[number]) => was.get(title) === now.get(title);
  const members = uploaded.members ?? before.members?.map((member) => member.filter(stays)) ?? [];
  const distinct = new Map(members.map((member) => [JSON.stringify(member), member]));
  return { details: [...now], members: distinct.size > 1 ? [...distinct.values()] : [] };
}

/** All the columns, for each member. One who is no team has a single row. */
export function rowsOfTeam({ details, members = [] }: Team): Details[] {
  return members.length > 0 ? members.map((own) => [...new Map([...details, ...own])]) : [details];
}

/** What each member is called: by the columns that name people, or else by the first in which they differ. */
export function memberNames({ details, members = [] }: Team): string[] {
  const shared = new Map(details);
  return members.map((member) => {
    const own = member.filter(([title, value]) => value && value !== shared.get(title));
    const named = member.filter(([title, value]) => value && namesPeople(title));
    return (named.length > 0 ? named : own.slice(0, 1)).map(([, value]) => value).join(" ");
  });
}
