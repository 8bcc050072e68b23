import { Referee } from "../../server/match/referee/referee.ts";
import { Seat } from "../../server/match/referee/seat.ts";
import maze from "../../shared/games/maze/index.ts";
import { specify } from "../../shared/match/spec.ts";
import { FakeTime } from "./time.ts";

/** A remote seat that the test answers for. */
class PuppetSeat extends Seat {
  timed = true;
  remote = true;
  connected = true;
  reading = true;
  lagMs = 0;
  received = [];

  send(message) {
    if (this.connected) this.received.push(message);
  }

  isConnected = () => this.connected;
  isReading = () => this.reading;
  roundTripMs = () => this.lagMs;
  all = (type) => this.received.filter((message) => message.type === type);

  answer(action = "SLEEP", id = this.all("turn").at(-1).id) {
    this.emit("answer", { id, action });
  }

  drop() {
    this.connected = false;
    this.emit("drop");
  }

  arrive() {
    this.connected = true;
    this.emit("arrive");
  }
}

const CLOCK = { deadlineMs: 100, bankMs: 0, tickMs: 0, startupMs: 0, graceMs: 1000, lagCapMs: 50 };

/** A maze match between two puppets on a fake clock, with its first turns sent. */
export async function puppetMatch(clock = {}, { journal: earlier, record, prepare, rules } = {}) {
  const time = new FakeTime();
  const seats = [new PuppetSeat(), new PuppetSeat()];
  prepare?.(seats);
  const spec = specify(maze, {
    players: ["ada", "bo"],
    seed: "1",
    options: { rounds: 50 },
    clock: { ...CLOCK, ...clock },
  });
  const [journal, notes] = [[], []];
  const referee = new Referee({
    ...{ match: "m", game: { ...maze, ...rules }, spec, seats, time, journal: earlier },
    record({ entry, ...report }) {
      notes.push(...report.notes);
      journal.push({ ...entry, closedAt: time.now() });
      return record?.(entry);
    },
  });
  const playing = referee.play();
  await time.pass();
  return { time, referee, playing, journal, notes, ada: seats[0], bo: seats[1] };
}
