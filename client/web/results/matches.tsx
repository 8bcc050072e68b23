import type { MatchView } from "../../../shared/event/views.ts";
import { useApi } from "../app/use-api.ts";
import { MatchList } from "../ui/match-list.tsx";
import { Notice } from "../ui/notice.tsx";
import { type Choice, LISTS, linkTo, matchesPath } from "./choice.ts";

/** Each entrant's answers are its own, so a class's pages ask seldom. */
export const FRESHNESS = { restMs: 5000 };

const PAGE = 24;
const LATEST_LOSSES = 4;

export function LatestLosses({ choice }: { choice: Choice }) {
  const path = matchesPath({ ...choice, list: "lost" }, LATEST_LOSSES + 1);
  const { data: losses = [] } = useApi<MatchView[]>(path, FRESHNESS);
  if (losses.length === 0) return null;
  return (
    <section aria-label="Latest losses">
      <h2>Latest losses</h2>
      <MatchList matches={losses.slice(0, LATEST_LOSSES)} />
      {losses.length > LATEST_LOSSES && (
        <a class="button more" href={linkTo(choice, { list: "lost" })}>
          All losses
        </a>
      )}
    </section>
  );
}

/** The matches behind one figure, a page at a time. */
export function MatchesBehind({ choice }: { choice: Choice }) {
  const { data: matches, error } = useApi<MatchView[]>(matchesPath(choice, PAGE + 1), FRESHNESS);
  const title = `${LISTS[choice.list!]} matches`;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <Notice>{error?.message}</Notice>
      {matches?.length === 0 && <p class="empty">There is no such match.</p>}
      <MatchList matches={matches?.slice(0, PAGE) ?? []} />
      <p class="row more">
        {choice.before && (
          <a class="button" href={linkTo(choice, {})}>
            Newest matches
          </a>
        )}
        {matches && matches.length > PAGE && (
          <a class="button" href={linkTo(choice, { before: matches[PAGE - 1]!.id })}>
            Older matches
          </a>
        )}
      </p>
    </section>
  );
}
