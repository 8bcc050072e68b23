import { isOfficial, type MatchView, priorityOf } from "../../../shared/event/views.ts";
import { candidatesOf, foremostOf, isInPlay, isOutOfPlace, type SchedulerInput } from "./candidates.ts";
import { CLOSE, Wall } from "./wall.ts";

/** The least time on a board between two matches: the more the next one matters, the less. */
export const BOARD_MS = { beforeDue: 5000, beforeOfficial: 7000, usual: 13_000, beforeReel: 18_000, podium: 120_000 };
/** A match that has stood still for this long gives way to one that moves. */
export const STALL_MS = 20_000;
/**
 * A match that must make way is first given time to learn how play stands, and is waited for if it is nearly over.
 * Otherwise a parting card says who leads. All this fits in the time for which the server waits with the next match.
 */
export const EXIT_MS = { first: 1500, nearlyOver: 10_000, parting: 3000, longest: 25_000 };
/**
 * The wall and one match of it each stay for the `least`. Counted from the last board, the wall takes no new match
 * after `filling`, gives a board its turn at a calm moment after `usual`, and at any moment after `longest`.
 */
export const WALL_MS = { least: 6000, filling: 20_000, usual: 45_000, longest: 75_000 };
const FEWEST_FOR_A_WALL = 3;

/** A `premiere` is seen by the projector alone. A match that comes from the wall is joined `midway`. */
export type MatchItem = { kind: "match"; match: MatchView; opening: "premiere" | "versus" | "midway" };
export type ScreenItem = MatchItem | { kind: "wall" | "lobby" | "stages" | "podium" | "reel" };

const show = (match: MatchView, opening: MatchItem["opening"]): MatchItem => ({ kind: "match", match, opening });

/** Decides what the projector shows. It knows no clock or page: its owner gives it the input and the time. */
export class ScreenScheduler {
  item: ScreenItem = { kind: "lobby" };
  readonly wall = new Wall();
  /** How often play has had the screen, by which boards and their pages take turns. */
  turns = 0;
  /** How many items there have been, which tells a match from the same one shown again. */
  count = 0;
  /** The tournament of what was last shown, until its bracket has had its turn. */
  subject: string | undefined;
  /** When the item went up, and when its match last moved. */
  #since = Number.NEGATIVE_INFINITY;
  #movedAt = 0;
  #boardLeftAt = 0;
  #leavingSince: number | undefined;
  #partingSince: number | undefined;
  #celebrated: { tournament: string; at: number } | undefined;

  /** Whether what is on must make way. */
  get isLeaving(): boolean {
    return this.#leavingSince !== undefined;
  }

  /** Whether it does so before its end. */
  get isParting(): boolean {
    return this.#partingSince !== undefined;
  }

  moved(now: number): void {
    this.#movedAt = now;
  }

  update(input: SchedulerInput, now: number): void {
    const { item } = this;
    this.wall.observe(input, now);
    let next: ScreenItem;
    if (item.kind === "match") next = this.#afterMatch(item, input, now);
    else next = item.kind === "wall" ? this.#afterWall(input, now) : this.#afterBoard(input, now);
    if (next === item) return;
    if (isPlay(next) && !isPlay(item)) {
      this.turns++;
      this.#boardLeftAt = now;
    }
    if (next.kind === "wall") this.#fillWall(input, now);
    if (isPlay(next)) this.subject = (next.kind === "match" ? next.match : this.wall.open[0])?.tournament;
    this.item = next;
    this.count++;
    this.#since = this.#movedAt = now;
    this.#leavingSince = this.#partingSince = undefined;
  }

  #afterMatch({ match, opening }: MatchItem, input: SchedulerInput, now: number): ScreenItem {
    if (input.hasEnded) {
      this.wall.finish(match);
      return this.wall.open.length > 0 ? { kind: "wall" } : this.#pastWall(input, this.#board(input, now));
    }
    if (opening === "midway" && input.pin?.kind === "wall") return { kind: "wall" };
    // A replay is on only by its pin, and the room is not waiting for its end.
    if (opening === "versus" && match.status === "finished" && !isPinned(match, input)) {
      return this.#afterLeaving(input, now);
    }
    // A premiere that has not begun and is due no longer waits for a bot or a go, and the bracket says which.
    const isPutOff =
      opening === "premiere" && !input.outlooks.get(match.id) && !input.due.some(({ id }) => id === match.id);
    const mustLeave = isPutOff || this.#mustLeave(match, input, now);
    this.#leavingSince = mustLeave ? (this.#leavingSince ?? now) : undefined;
    this.#partingSince = mustLeave && this.#mustPart(match, input, now) ? (this.#partingSince ?? now) : undefined;
    const outlook = input.outlooks.get(match.id);
    // With no outlook, not a round of it was shown.
    if (mustLeave && (!outlook || now - (this.#partingSince ?? now) >= EXIT_MS.parting)) {
      this.wall.finish(match);
      return this.#afterLeaving(input, now);
    }
    const hasCooled = opening === "midway" && !outlook?.isOver && !this.wall.isClose(match);
    const goesBack = hasCooled && !mustLeave && !input.pin && this.wall.open.length > 1;
    return goesBack && now - this.#since >= 2 * WALL_MS.least ? { kind: "wall" } : this.item;
  }

  #afterLeaving(input: SchedulerInput, now: number): ScreenItem {
    return this.#pastWall(input, (input.due.length === 0 && pinned(input)) || this.#board(input, now));
  }

  #mustLeave(match: MatchView, input: SchedulerInput, now: number): boolean {
    const { due, pin } = input;
    const own = due.find(({ id }) => id === match.id);
    if (own) return own !== due[0] && own.pause !== undefined;
    if (due.length > 0) return true;
    if (pin?.kind === "match") return pin.match.id !== match.id;
    if (holdsBoard(input) || pinned(input)) return true;
    const best = candidatesOf(input).find(({ id }) => id !== match.id);
    const isStalled = now - this.#movedAt > STALL_MS;
    if (best && priorityOf(best) + +isStalled > priorityOf(match)) return true;
    return isOutOfPlace(match, input) || (isStalled && !isOfficial(match));
  }

  #mustPart(match: MatchView, input: SchedulerInput, now: number): boolean {
    const waitedMs = now - this.#leavingSince!;
    if (waitedMs >= EXIT_MS.longest) return true;
    if (waitedMs < EXIT_MS.first || !isInPlay(match, input)) return false;
    return waitedMs + (input.outlooks.get(match.id)?.leftMs ?? 0) > EXIT_MS.first + EXIT_MS.nearlyOver;
  }

  #afterWall(input: SchedulerInput, now: number): ScreenItem {
    const { wall } = this;
    const { due, pin, outlooks } = input;
    const candidates = candidatesOf(input);
    const isOutranked = (match: MatchView) =>
      isOutOfPlace(match, input) || candidates.some((other) => priorityOf(other) > priorityOf(match));
    if (due.length > 0 || (pin ? pin.kind !== "wall" : wall.open.length > 0 && wall.open.every(isOutranked))) {
      this.#leavingSince ??= now;
      const waitedMs = now - this.#leavingSince;
      const isEnding = (match: MatchView) =>
        !isInPlay(match, input) || waitedMs + (outlooks.get(match.id)?.leftMs ?? 0) <= EXIT_MS.nearlyOver;
      const isAwaited = wall.open.some(isEnding) || (wall.open.length > 0 && waitedMs < EXIT_MS.parting);
      if (isAwaited && waitedMs < EXIT_MS.longest) return this.item;
      wall.clear();
      return (due.length === 0 && pin?.kind === "match" && pinned(input)) || this.#board(input, now);
    }
    this.#leavingSince = undefined;

    this.#fillWall(input, now);
    if (wall.open.length === 0) return this.#pastWall(input, this.#board(input, now));
    if (pin || now - this.#since < WALL_MS.least) return this.item;
    const open = wall.open.map(({ id }) => outlooks.get(id));
    const isNaming = open.some((outlook) => outlook?.isOver);
    const isCalm = !isNaming && !open.some((outlook) => outlook && outlook.leftMs <= CLOSE.become.leftMs);
    if (now - this.#boardLeftAt >= (isCalm ? WALL_MS.usual : WALL_MS.longest)) return this.#board(input, now);
    const chosen = isNaming ? undefined : wall.closest(input, now);
    return chosen ? show(chosen, "midway") : this.item;
  }

  #fillWall(input: SchedulerInput, now: number): void {
    const { due, pin } = input;
    if (due.length > 0) return;
    if (pin?.kind === "wall") this.wall.fill(candidatesOf(input), input);
    else if (!pin && now - this.#boardLeftAt < WALL_MS.filling) this.wall.fill(foremostOf(candidatesOf(input)), input);
  }

  #afterBoard(input: SchedulerInput, now: number): ScreenItem {
    const [due] = input.due;
    // A page that is opened in the middle of a premiere has no board to show first.
    if (this.count === 0 && due && due.status !== "queued") return show(due, "premiere");
    const heldMs = now - this.#since;
    if (heldMs >= BOARD_MS.usual) this.subject = undefined;
    const board = this.#board(input, now);
    if (board.kind !== this.item.kind) return board;
    const ordered = due ? show(due, "premiere") : pinned(input);
    if (ordered && heldMs < BOARD_MS.beforeDue) return this.item;
    if (ordered) return this.#pastWall(input, ordered);
    if (holdsBoard(input)) return this.#pastWall(input, this.item);

    const foremost = foremostOf(candidatesOf(input));
    const best = foremost[0] ?? this.wall.open[0];
    if (!best) return this.item;
    const isTime = isOfficial(best)
      ? heldMs >= BOARD_MS.beforeOfficial
      : heldMs >= BOARD_MS.usual && !this.#isCelebrating(now) && this.item.kind !== "reel";
    if (!isTime) return this.item;
    const isWall = foremost.length >= FEWEST_FOR_A_WALL || this.wall.open.length > 0;
    this.wall.dropDone();
    return isWall ? { kind: "wall" } : show(best, "versus");
  }

  /** The wall is given up for something else, but not before the matches on it that are over have named their winners. */
  #pastWall(input: SchedulerInput, next: ScreenItem): ScreenItem {
    if (this.wall.owed(input).length > 0) return { kind: "wall" };
    this.wall.clear();
    return next;
  }

  /** A podium takes turns with the reel, and after its first two minutes with the way to join. */
  #board({ tournament, pin, hasReel, hasEnded }: SchedulerInput, now: number): ScreenItem {
    if (!tournament) return { kind: "lobby" };
    if (tournament.status === "running") this.#celebrated = undefined;
    if (tournament.status === "running" || pin?.kind === "bracket") return { kind: "stages" };
    if (this.#celebrated?.tournament !== tournament.id) this.#celebrated = { tournament: tournament.id, at: now };
    if (pin?.kind === "podium") return { kind: "podium" };
    const { kind } = this.item;
    const isReelsTurn = kind === "reel" ? !hasEnded : kind === "podium" && now - this.#since >= BOARD_MS.beforeReel;
    if (hasReel && isReelsTurn) return { kind: "reel" };
    return { kind: this.#isCelebrating(now) || this.turns % 3 === 1 ? "podium" : "lobby" };
  }

  #isCelebrating(now: number): boolean {
    return this.#celebrated !== undefined && now - this.#celebrated.at < BOARD_MS.podium;
  }
}

const isPinned = ({ id }: MatchView, { pin }: SchedulerInput) => pin?.kind === "match" && pin.match.id === id;

const holdsBoard = ({ pin }: SchedulerInput) => pin?.kind === "bracket" || pin?.kind === "podium";

const isPlay = ({ kind }: ScreenItem) => kind === "match" || kind === "wall";

/** The match or the wall that is pinned, unless the wall would be empty. */
function pinned(input: SchedulerInput): ScreenItem | undefined {
  const { pin } = input;
  if (pin?.kind === "match") return show(pin.match, "versus");
  return pin?.kind === "wall" && candidatesOf(input).length > 0 ? { kind: "wall" } : undefined;
}
