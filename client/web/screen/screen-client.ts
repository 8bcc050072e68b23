import type { ScreenView } from "../../../shared/event/screen.ts";
import type {
  EntrantView,
  EventView,
  LadderRow,
  MatchView,
  TournamentSummary,
  TournamentView,
} from "../../../shared/event/views.ts";
import { ApiError, api } from "../app/api.ts";
import { Observable } from "../app/observable.ts";
import { token } from "../app/token.ts";
import { type SchedulerInput, ScreenScheduler } from "./screen-scheduler.ts";

const POLL_MS = 1000;
/** A request that is lost on the Wi-Fi must not hold up the next. */
const PATIENCE_MS = 8000;

export type ScreenData = {
  event: EventView;
  entrants: EntrantView[];
  ladder: LadderRow[];
  tournament?: TournamentView;
};

/** The projector's side of the server: it asks what there is to show, and says what it has shown. */
export class ScreenClient extends Observable {
  readonly scheduler = new ScreenScheduler();
  data: ScreenData | undefined;
  error: ApiError | undefined;
  /** The furthest round shown of the latest match to have opened. */
  #reached = { match: "", round: 0 };
  /** Premieres that have ended here, with the last round shown. */
  readonly #ended = new Map<string, number>();

  /** Returns how to stop. */
  start(): () => void {
    let timer: ReturnType<typeof setTimeout>;
    let wanted = true;
    const poll = async () => {
      // A hidden tab plays nothing. If it stays silent, the server stops holding results back for it.
      if (!document.hidden) await this.#refresh();
      if (wanted) timer = setTimeout(poll, POLL_MS);
    };
    poll();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }

  onRound({ id }: MatchView, round: number): void {
    this.#reached = { match: id, round };
    this.scheduler.moved(performance.now());
  }

  onEnd({ id, audience }: MatchView): void {
    if (audience === "screen" && this.#reached.match === id) this.#ended.set(id, this.#reached.round);
    this.scheduler.ended();
  }

  async #refresh(): Promise<void> {
    try {
      this.scheduler.update(await this.#fetch(), performance.now());
      this.error = undefined;
    } catch (error) {
      this.error = error instanceof ApiError ? error : new ApiError(0, "The server cannot be reached.");
    }
    this.changed();
  }

  async #fetch(): Promise<SchedulerInput> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const get = <T>(path: string) => api<T>(path, { signal });
    const [{ due }, event] = await Promise.all([get<ScreenView>("screen"), get<EventView>("event")]);
    // The organiser's own browser pairs by itself, and from then on only watches.
    if (event.screenToken) token.set(event.screenToken);

    // A match that failed to play to its end is not given away, and gets another try.
    const shown = due.filter(({ id, status, round }) => status === "finished" && this.#ended.get(id)! >= round);
    for (const { id } of shown) await api(`matches/${id}/shown`, { method: "POST", signal });
    for (const id of this.#ended.keys()) if (!due.some((match) => match.id === id)) this.#ended.delete(id);

    const [running, all, entrants, ladder] = await Promise.all([
      get<MatchView[]>("matches?status=running"),
      get<TournamentSummary[]>("tournaments"),
      get<EntrantView[]>("entrants"),
      get<LadderRow[]>(`ladder/${event.game}`),
    ]);
    const featured = all.find(({ status }) => status === "running") ?? all.find(({ status }) => status === "finished");
    const tournament = featured && (await get<TournamentView>(`tournaments/${featured.id}?stage=current`));
    const favourites = (tournament?.status === "running" ? tournament.standings : ladder).map(({ name }) => name);
    this.data = { event, entrants, ladder, ...(tournament && { tournament }) };
    return { due: due.filter((match) => !shown.includes(match)), running, tournament, favourites };
  }
}
