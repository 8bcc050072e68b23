import type { ScreenView } from "../../../shared/event/screen.ts";
import type {
  EntrantView,
  EventView,
  LadderRow,
  MatchView,
  TournamentSummary,
  TournamentView,
} from "../../../shared/event/views.ts";
import { ApiError, api, unreachable } from "../app/api.ts";
import { Observable } from "../app/observable.ts";
import { token } from "../app/token.ts";
import { reportPlayhead } from "../overlay/report.ts";
import { OpenMatches } from "./open-matches.ts";
import { Reel } from "./reel/reel.ts";
import { type ScreenItem, ScreenScheduler } from "./screen-scheduler.ts";

const POLL_MS = 1000;
/** A request that is lost on the Wi-Fi must not hold up the next. */
const PATIENCE_MS = 8000;

export type ScreenData = {
  screen: ScreenView;
  /** When `screen` was answered, by `performance.now()`, from which its times count. */
  heardAt: number;
  event: EventView;
  entrants: EntrantView[];
  ladder: LadderRow[];
  running: MatchView[];
  tournament: TournamentView | undefined;
};

/** The projector's side of the server: it asks what there is to show, and says what it has shown. */
export class ScreenClient extends Observable {
  readonly scheduler = new ScreenScheduler();
  readonly matches = new OpenMatches();
  readonly reel = new Reel();
  data: ScreenData | undefined;
  error: ApiError | undefined;
  /** The latest item to have come to its end. */
  #ended: ScreenItem | undefined;
  #reached: { item: ScreenItem; round: number } | undefined;
  readonly #named = new Set<string>();
  #wake = () => {};

  /** Returns how to stop. */
  start(): () => void {
    let wanted = true;
    const poll = async () => {
      while (wanted) {
        const { item } = this.scheduler;
        // A hidden tab plays nothing. If it stays silent, the server stops waiting for it.
        if (!document.hidden) await this.#refresh().catch(reportError);
        // The server hears of a new item at once, as a start may wait for that.
        if (this.scheduler.item === item) await this.#rest();
      }
      this.matches.keep([]);
      this.reel.prepare(undefined);
    };
    poll();
    const stopReporting = reportPlayhead(() => {
      const { item } = this.scheduler;
      const round = this.#reached?.item === item ? this.#reached.round : 0;
      return { match: item.kind === "match" ? item.match.id : null, round };
    });
    return () => {
      stopReporting();
      wanted = false;
      this.#wake();
    };
  }

  onRound(item: ScreenItem, round: number): void {
    this.#reached = { item, round };
    this.scheduler.moved(performance.now());
  }

  onEnd(item: ScreenItem): void {
    this.#ended = item;
    this.#wake();
  }

  onTileEnd(id: string): void {
    this.#named.add(id);
  }

  #rest(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, POLL_MS);
    });
  }

  /** An end counts only if it came before the server was told and asked, or the bracket that follows would be stale. */
  async #refresh(): Promise<void> {
    const { scheduler, matches, reel } = this;
    const [hasEnded, named] = [this.#ended === scheduler.item, new Set(this.#named)];
    try {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      if (hasEnded) await this.#reportEnd(signal);
      this.data = await this.#fetch(signal);
      this.error = undefined;
    } catch (error) {
      this.error = error instanceof ApiError ? error : unreachable();
      return this.changed();
    }
    const { screen, running, tournament, ladder } = this.data;
    const favourites = (tournament?.status === "running" ? tournament.standings : ladder).map(({ name }) => name);
    matches.rename([...screen.due, ...running, ...(screen.pin?.kind === "match" ? [screen.pin.match] : [])]);
    reel.prepare(tournament);
    const shown = { outlooks: matches.outlooks(), hasEnded, named, hasReel: reel.excerpts.length > 0 };
    scheduler.update(
      { due: screen.due, pin: screen.pin, running, tournament, favourites, ...shown },
      performance.now(),
    );
    for (const id of named) this.#named.delete(id);
    const { item, wall } = scheduler;
    matches.keep([...(item.kind === "match" ? [item] : []), ...wall.tiles].map(({ match }) => match.id));
    this.changed();
  }

  /** A held match that failed to play to its end is not given away, and gets another try. */
  async #reportEnd(signal: AbortSignal): Promise<void> {
    const { item } = this.scheduler;
    if (item.kind !== "match") return;
    const { id } = item.match;
    const { due, pin } = this.data!.screen;
    const buffer = this.matches.get(id).source?.buffer;
    const isHeld = due.some((match) => match.id === id);
    if (isHeld ? !buffer?.over || buffer.failure : pin?.kind !== "match" || pin.match.id !== id) return;
    await api(`matches/${id}/shown`, { method: "POST", signal }).catch((error: ApiError) => {
      if (error.status !== 404) throw error;
    });
  }

  async #fetch(signal: AbortSignal): Promise<ScreenData> {
    const get = <T>(path: string) => api<T>(path, { signal });
    const { item, subject } = this.scheduler;
    const screen = await get<ScreenView>(`screen?on=${item.kind === "match" ? item.match.id : item.kind}`);
    const heardAt = performance.now();
    const [event, running, all] = await Promise.all([
      get<EventView>("event"),
      get<MatchView[]>("matches?status=running"),
      get<TournamentSummary[]>("tournaments"),
    ]);
    // The organiser's own browser pairs by itself, and from then on only watches.
    if (event.screenToken) token.set("screen", event.screenToken);
    const latestFinished = all.find(({ status }) => status === "finished");
    const featured =
      (screen.pin?.kind === "podium" ? latestFinished : undefined) ??
      all.find(({ id, status }) => id === subject && status !== "cancelled") ??
      all.find(({ status }) => status === "running") ??
      latestFinished;
    const [entrants, ladder, tournament] = await Promise.all([
      get<EntrantView[]>("entrants"),
      get<LadderRow[]>(`ladder/${event.game}`),
      featured && get<TournamentView>(`tournaments/${featured.id}?stage=current`),
    ]);
    return { screen, heardAt, event, entrants, ladder, running, tournament };
  }
}
