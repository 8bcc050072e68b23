import { CHALLENGE_QUOTA, type ChallengesView } from "../../../shared/event/challenges.ts";
import { formatClock } from "../ui/format.ts";

export function QuotaLeft({ quota, kind }: { quota: ChallengesView["quota"]; kind: "challenges" | "attempts" }) {
  const { left, nextAt } = quota[kind];
  return (
    <small class="quiet">
      You have {left} of {CHALLENGE_QUOTA[kind]} hourly {kind} left
      {nextAt && `, and get one back at ${formatClock(nextAt)}`}.
      {quota.open.left === 0 && ` You have ${CHALLENGE_QUOTA.open} open, so one must end first.`}
    </small>
  );
}
