import type { Action, Setup, View } from "../../../shared/games/zombies/schemas.ts";
import type { Bot, Context } from "../bot.ts";
import { Controller } from "./controller.ts";
import { TeamState } from "./team-state.ts";

type Notepad = Record<string, unknown>;

/** A team's state, with a controller for each of its robots. */
export class Army<RobotMemory extends object = Notepad> extends TeamState {
  /** In turn order, which is also the order in which to command them. Some may be under construction. */
  robots: Controller<RobotMemory>[] = [];
  /** The same, where no bot can sort them. */
  #controllers: Controller<RobotMemory>[] = [];
  #searchFrom = 0;

  /** Call it first in each turn. The view is left as it is. */
  override update(view: View, context: Omit<Context<Setup>, "memory">): void {
    super.update(view, context);
    const controllers: Controller<RobotMemory>[] = [];
    for (let i = 0; i < this.friends.length; i++) {
      const self = this.friends[i]!;
      controllers.push((this.#find(self.id) ?? new Controller<RobotMemory>(this)).beginTurn(self));
    }
    this.#controllers = controllers;
    this.robots = controllers.slice();
    if (view.signals.length > 0) this.#deliver(view);
  }

  #deliver({ signals, listeners }: View): void {
    const audiences = listeners.map((ids) => ids.map((id) => this.#find(id)));
    for (const { id, team, x, y, message, heardBy } of signals) {
      const signal = { id, team, x, y, message };
      for (const controller of audiences[heardBy]!) controller?.receive(signal);
    }
  }

  /** Ids are asked for in turn order, so the search goes on from the last one found. */
  #find(id: number): Controller<RobotMemory> | undefined {
    const controllers = this.#controllers;
    for (let tried = 0; tried < controllers.length; tried++) {
      if (this.#searchFrom >= controllers.length) this.#searchFrom = 0;
      const controller = controllers[this.#searchFrom++]!;
      if (controller.self.id === id) return controller;
    }
    return undefined;
  }
}

/** A bot from one function that each finished robot runs in its turn, as in the original contest. */
export function perRobot<Memory extends object = Notepad>(
  run: (robot: Controller<Memory>) => void,
): Bot<View, Action, Setup, { army: Army<Memory> }> {
  return {
    act(view, context) {
      context.memory.army ??= new Army(context.setup);
      const { army } = context.memory;
      army.update(view, context);
      const { robots } = army;
      for (let i = 0; i < robots.length; i++) if (robots[i]!.canAct()) run(robots[i]!);
      return army.orders;
    },
  };
}
