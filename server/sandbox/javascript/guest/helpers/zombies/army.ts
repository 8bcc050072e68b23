import type { Bot, Context } from "../../../../../../client/sdk/bot.ts";
import type { Action, Setup, View } from "../../../../../../shared/games/zombies/schemas.ts";
import { Controller } from "./controller.ts";
import { TeamState } from "./team-state.ts";

type Notepad = Record<string, unknown>;

/** A team's state, with a controller for each of its robots. */
export class Army<RobotMemory extends object = Notepad> extends TeamState {
  /** In turn order, which is also the order in which to command them. Some may be under construction. */
  robots: Controller<RobotMemory>[] = [];
  #controllers = new Map<number, Controller<RobotMemory>>();

  override update(view: View, context: Omit<Context<Setup>, "memory">): void {
    super.update(view, context);
    const known = this.#controllers;
    this.robots = this.friends.map((self) => (known.get(self.id) ?? new Controller(this)).beginTurn(self));
    this.#controllers = new Map(this.robots.map((controller) => [controller.id, controller]));
    for (const { heardBy, ...signal } of view.signals) {
      for (const id of view.listeners[heardBy]!) this.#controllers.get(id)?.receive(signal);
    }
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
      for (const robot of army.robots) if (robot.canAct()) run(robot);
      return army.orders;
    },
  };
}
