// The rules. They say who moves, what a move does and who has won; board.ts knows the pieces.
import { checksumOf, defineGame, ranksOf, soleWinner, z } from "ringside/game";
import { type Board, drop, emptyBoard, HEIGHT, openColumns, WIDTH } from "./board.ts";

const board = z.array(z.array(z.int().nullable())).describe("board[y][x] is a seat or null. The top row is first.");
const view = z.object({ board, open: z.array(z.int()).describe("The columns that are not full.") });
const column = z.int().min(0).lt(WIDTH);

/** What a bot is shown at its turn, and what it answers. */
export type View = z.infer<typeof view>;
export type Action = z.infer<typeof column>;

/** All that there is to know about a match. Only the rules see it. */
type State = { board: Board; turn: number; won: { seat: number; reason: string } | null };

export default defineGame({
  name: "connect-four",
  title: "Connect Four",
  summary: "Drop pieces in turn, and be the first with four in a line.",
  version: 1,
  seats: { min: 2, max: 2, usual: 2 },
  // A missed move loses the match, so the bank is there to cover a slow moment.
  clock: { deadlineMs: 1000, bankMs: 5000, tickMs: 600 },
  hiddenInformation: false,
  options: z.strictObject({}),
  viewSchema: view,
  actionSchema: column,
  // With no renderer.ts, the viewer draws the scene's `board`, and its feed shows each event's `text`.
  sceneSchema: z.object({ board }),
  eventSchema: z.object({ seat: z.int(), text: z.string() }),

  start: (): State => ({ board: emptyBoard(), turn: 0, won: null }),
  setup: () => ({}),
  view: ({ board }) => ({ board: copyOf(board), open: openColumns(board) }),
  scene: ({ board }) => ({ board: copyOf(board) }),
  roundLimit: () => WIDTH * HEIGHT,
  toMove: ({ turn }) => [turn],

  step(state, actions) {
    const seat = state.turn;
    const rival = 1 - seat;
    const x = actions[seat];
    // A move that is late or no column arrives as null. It loses: a pass could stall the match, or dodge a bad move.
    if (x === null || !openColumns(state.board).includes(x)) {
      state.won = { seat: rival, reason: "forfeit" };
      return {
        events: [{ seat, text: "makes no legal move, and forfeits" }],
        // Ringside has already told the bot of a late or malformed answer. Only the rules know that a column is full.
        faults: x === null ? [] : [{ seat, kind: "invalid", message: `Column ${x} is full.` }],
      };
    }
    const hasFour = drop(state.board, x, seat);
    if (hasFour) state.won = { seat, reason: "four-in-a-line" };
    state.turn = rival;
    return { events: [{ seat, text: hasFour ? `drops in ${x}, and has four in a line` : `drops in ${x}` }] };
  },

  standings: (state) => scoresOf(state).map((score) => ({ score, out: null })),
  outcome(state) {
    if (!state.won && openColumns(state.board).length > 0) return null;
    const ranks = ranksOf(scoresOf(state), (a, b) => b - a);
    return { reason: state.won?.reason ?? "board-full", winner: soleWinner(ranks), ranks };
  },
  digest: (state) => checksumOf(JSON.stringify(state)),

  // For context.model(). Nothing is hidden, so the view tells the whole state.
  model: {
    imagine: ({ view, seat }) => ({ board: view.board, turn: seat, won: null }),
    actions: ({ board }) => openColumns(board),
    clone: (state) => ({ ...state, board: copyOf(state.board) }),
  },
});

const scoresOf = ({ won }: State) => [0, 1].map((seat) => (won?.seat === seat ? 1 : 0));

/** `step` changes the board, and must not change one that was handed out. */
const copyOf = (board: Board) => board.map((row) => [...row]);
