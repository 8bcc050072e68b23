import { QuotaRefusal } from "../../../shared/errors.ts";
import { type Allowance, CHALLENGE_QUOTA, type ChallengesView } from "../../../shared/event/challenges.ts";
import { counted } from "../../../shared/words.ts";
import type { Challenge, NewChallenge, Side } from "../../store/challenges.ts";
import type { Store } from "../../store/store.ts";

const HOUR_MS = 3_600_000;
/** Nobody knows when an open challenge will end, but most take seconds. */
const SOON_MS = 10_000;

/** Against one entrant. Both are above what one challenger may use, so none can keep a rival from the others. */
export const RIVAL_QUOTA = { open: 8, challenges: 60 };
/** In the whole event. */
const OPEN_LIMIT = 500;

export function quotaOf(store: Store, entrant: number, now: number): ChallengesView["quota"] {
  const made = store.challenges.since("entrant", entrant, now - HOUR_MS);
  const [attempts, others] = [made.filter(({ boss }) => boss), made.filter(({ boss }) => !boss)];
  return {
    open: { left: Math.max(0, CHALLENGE_QUOTA.open - openOf(store, "entrant", entrant)) },
    challenges: hourly(others, CHALLENGE_QUOTA.challenges),
    attempts: hourly(attempts, CHALLENGE_QUOTA.attempts),
  };
}

/** Throws a `QuotaRefusal`, which says when to try again. */
export function checkQuota(store: Store, { entrant, rival, boss, at: now }: NewChallenge): void {
  function check({ left, nextAt }: Allowance, why: string): void {
    if (left > 0) return;
    const waitMs = nextAt ? Date.parse(nextAt) - now : SOON_MS;
    const when = nextAt ? `in ${counted(Math.ceil(waitMs / 60_000), "minute")}` : "when one has ended";
    throw new QuotaRefusal(`${why} Try again ${when}.`, waitMs);
  }
  const own = quotaOf(store, entrant, now);
  if (boss) check(own.attempts, `You have made your ${CHALLENGE_QUOTA.attempts} attempts at bosses for this hour.`);
  else check(own.challenges, `You have made your ${CHALLENGE_QUOTA.challenges} challenges for this hour.`);
  check(own.open, `You have ${CHALLENGE_QUOTA.open} challenges open, which is the limit.`);
  if (rival !== null) {
    const { name } = store.entrants.get(rival);
    const { open, challenges } = RIVAL_QUOTA;
    const taken = store.challenges.since("rival", rival, now - HOUR_MS);
    check(hourly(taken, challenges), `${name} has been challenged ${challenges} times in an hour, which is the limit.`);
    check({ left: open - openOf(store, "rival", rival) }, `${name} has ${open} challenges to answer already.`);
  }
  check({ left: OPEN_LIMIT - store.challenges.open().length }, `The event has ${OPEN_LIMIT} challenges open.`);
}

const openOf = (store: Store, side: Side, entrant: number) =>
  store.challenges.open().filter((challenge) => challenge[side] === entrant).length;

function hourly(made: readonly Pick<Challenge, "at">[], limit: number): Allowance {
  const oldest = made[Math.max(0, made.length - limit)];
  const nextAt = oldest && new Date(oldest.at + HOUR_MS).toISOString();
  return { left: Math.max(0, limit - made.length), ...(nextAt && { nextAt }) };
}
