import "../styles/overlay.css";
import { useEffect, useMemo } from "preact/hooks";
import type { PlayheadView } from "../../../shared/event/playhead.ts";
import type { MatchView } from "../../../shared/event/views.ts";
import type { PageProps } from "../app/address.ts";
import { type ApiError, api, type Me } from "../app/api.ts";
import { useObservable } from "../app/observable.ts";
import { token } from "../app/token.ts";
import { useFetched } from "../app/use-api.ts";
import { useRecovery } from "../app/use-recovery.ts";
import { Follower } from "../overlay/follower.ts";
import { Scoreboard } from "../overlay/scoreboard.tsx";
import { useTitle } from "../ui/use-title.ts";

/** A request that is lost on the Wi-Fi must not hold up the next. */
const PATIENCE_MS = 8000;

const get = <T,>(path: string, bearer = token.value) =>
  api<T>(path, { token: bearer, signal: AbortSignal.timeout(PATIENCE_MS) });

/** For a stream. Whatever goes wrong, it shows nothing and tries again. */
export default function OverlayPage({ query }: PageProps) {
  useTitle("Overlay");
  const isChecked = useProjectorToken(query.get("token"));
  const hasFailed = useRecovery();
  return <div class="stream">{isChecked && !hasFailed && <Following pinned={query.get("match")} />}</div>;
}

/** Takes up the token for as long as it is the projector's. Any other leaves the overlay with what the public knows. */
function useProjectorToken(given: string | null): boolean {
  const check = () =>
    get<Me>("me", given!).then(
      ({ role }) => role === "screen",
      (error: ApiError) => (error.isFinal ? false : Promise.reject(error)),
    );
  const { data: isGood, error } = useFetched(given, check, { live: false, everyMs: 10_000 });
  useEffect(() => void (isGood !== undefined && token.set("overlay", isGood ? given! : undefined)), [isGood]);
  return !given || (isGood ? token.value === given : isGood === false || error !== undefined);
}

async function fetchOpen(): Promise<MatchView[]> {
  // Those of the public, which has a match running for as long as it is held.
  const lists = await Promise.all(
    ["running", "queued"].map((status) => get<MatchView[]>(`matches?status=${status}`, "")),
  );
  return lists.flat();
}

function Following({ pinned }: { pinned: string | null }) {
  const follower = useMemo(() => new Follower(), []);
  useObservable(follower);
  const { data: playhead } = useFetched("playhead", () => get<PlayheadView | null>("playhead"), {
    live: false,
    everyMs: token.value ? 300 : 2000,
  });
  const { data: open = [] } = useFetched(pinned ? null : "open", fetchOpen, { everyMs: 5000 });
  if (playhead === undefined) return null;
  const id = pinned || follower.choose(open, playhead);
  if (!id) return null;
  return (
    <Scoreboard
      key={id}
      id={id}
      limitOf={(isHeld) => follower.limitOf(id, isHeld, playhead)}
      onEnd={() => follower.release()}
    />
  );
}
