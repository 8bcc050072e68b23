import { useState } from "preact/hooks";
import { LISTED_LIMIT } from "../../../shared/event/pick-limits.ts";
import type { PickableTournament, PicksView } from "../../../shared/event/picks.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Notice } from "../ui/notice.tsx";
import { ClosedCard, OpenCard } from "./pick-card.tsx";
import { TipsterList } from "./tipsters.tsx";
import { usePicks } from "./use-picks.ts";

const PAGE = 6;

/** One tournament's picks, for a phone. */
export function PickSheet({ tournament }: { tournament: PickableTournament }) {
  const [name, setName] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const { view, trouble, pick, startAfresh } = usePicks(tournament.id, name, limit);
  if (!view) return <Notice>{trouble}</Notice>;
  const { open, openCount, closed, tipsters, me } = view;
  return (
    <div class="picks">
      <Me {...view} />
      <section aria-label="Coming up">
        <div class="row">
          <h2 class="spacer">Coming up</h2>
          {(tournament.open > PAGE || name !== "") && (
            <input
              type="search"
              aria-label="Find a name"
              placeholder="Find a name"
              maxLength={80}
              value={name}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
          )}
        </div>
        {open.length === 0 && <p class="panel quiet">{whyNothing(tournament, name)}</p>}
        <ul class="pick-cards">
          {open.map((row) => (
            <OpenCard key={row.fixture} row={row} onPick={(seat) => pick(row.fixture, seat)} />
          ))}
        </ul>
        {openCount > open.length && limit < LISTED_LIMIT && (
          <button type="button" onClick={() => setLimit(Math.min(LISTED_LIMIT, 3 * limit))}>
            Show more of the {openCount}
          </button>
        )}
        {openCount > LISTED_LIMIT && limit === LISTED_LIMIT && <p class="quiet">For later matches, find a name.</p>}
      </section>
      {tipsters.length > 0 && (
        <section aria-label="Best tipsters">
          <h2>Best tipsters</h2>
          <TipsterList tipsters={tipsters} me={me?.nickname} />
        </section>
      )}
      {closed.length > 0 && (
        <section aria-label="Your picks">
          <h2>Your picks</h2>
          <ul class="pick-cards">
            {closed.map((row) => (
              <ClosedCard key={row.fixture} row={row} />
            ))}
          </ul>
        </section>
      )}
      {me && <StartAfresh nickname={me.nickname} onConfirm={startAfresh} />}
      <Notice>{trouble}</Notice>
    </div>
  );
}

function whyNothing({ status }: PickableTournament, name: string): string {
  if (status !== "running") return `This tournament is ${status}.`;
  return name ? "No coming match has that name." : "The next matches appear here as soon as their players are known.";
}

function Me({ me, tipsterCount }: PicksView) {
  return (
    <section class="picker" aria-label="You">
      <p>
        <span class="quiet">{me ? "You are" : "No sign-up is needed."}</span>
        <b>{me?.nickname ?? "Tap who will win"}</b>
      </p>
      {me && (
        <p>
          <span class="quiet">Right</span>
          <b>
            {me.right}
            {me.rank && <small>/{me.right + me.wrong}</small>}
          </b>
        </p>
      )}
      {me?.rank && (
        <p>
          <span class="quiet">Rank</span>
          <b>
            {me.rank}
            <small>/{tipsterCount}</small>
          </b>
        </p>
      )}
    </section>
  );
}

function StartAfresh({ nickname, onConfirm }: { nickname: string; onConfirm(): void }) {
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <footer>
      <button type="button" onClick={() => setAsking(true)}>
        Start as someone new…
      </button>
      {isAsking && (
        <Dialog title="Start as someone new?" onClose={close}>
          <p>This erases {nickname}, with all their picks and points, in every tournament.</p>
          <div class="row">
            <button type="button" onClick={close}>
              Never mind
            </button>
            <button
              type="button"
              class="danger"
              onClick={() => {
                close();
                onConfirm();
              }}
            >
              Erase {nickname}
            </button>
          </div>
        </Dialog>
      )}
    </footer>
  );
}
