import { EventEmitter } from "node:events";
import * as checkedCommands from "./commands/after-checks.ts";
import * as organiserCommands from "./commands/by-organiser.ts";
import * as spectatorCommands from "./commands/by-spectators.ts";
import { assemble, type DirectorOptions, type Parts } from "./parts.ts";
import * as queries from "./queries/index.ts";

export type { Caller } from "./access/authenticator.ts";

type Operations = Record<string, (parts: Parts, ...args: never[]) => unknown>;

/** The same functions, without their first parameter. */
type Bound<T> = {
  [Name in keyof T]: T[Name] extends (parts: Parts, ...args: infer Args) => infer Result
    ? (...args: Args) => Result
    : never;
};

/**
 * The event, as the rest of the server knows it: commands change it, each in one transaction, and queries read it.
 * It emits `round` when a match's journal grows, and `change` when anything else that a page shows may have changed.
 */
export class Director extends EventEmitter<{ change: []; round: [match: string] }> {
  readonly commands: Bound<typeof organiserCommands & typeof checkedCommands & typeof spectatorCommands>;
  readonly queries: Bound<typeof queries>;
  /** No match starts before this is called. */
  readonly begin: () => void;

  constructor(options: DirectorOptions) {
    super();
    const parts = assemble(options);
    const { store, scheduler, matches } = parts;
    this.commands = {
      // The organiser's answer already shows the matches that the command has started.
      ...bind(organiserCommands, parts, (command) => {
        const outcome = scheduler.commit(command);
        scheduler.review();
        return outcome;
      }),
      ...bind(checkedCommands, parts),
      // These emit no `change`, or each tap on a phone would have the event read again.
      ...bind(spectatorCommands, parts, (command) => store.db.transaction(command)),
    };
    this.queries = bind(queries, parts);
    this.begin = () => scheduler.begin();
    scheduler.on("change", () => this.emit("change"));
    matches.on("round", ({ id }) => this.emit("round", id));
  }
}

function bind<T extends Operations>(operations: T, parts: Parts, run = (call: () => unknown) => call()): Bound<T> {
  const bound = Object.entries(operations).map(([name, operation]) => {
    return [name, (...args: never[]) => run(() => operation(parts, ...args))];
  });
  return Object.fromEntries(bound);
}
