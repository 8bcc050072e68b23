import { readProblem } from "../../../shared/code/problem.ts";
import type { Game } from "../../../shared/games/game.ts";
import type { MatchSpec } from "../../../shared/match/spec.ts";
import type { GamePack } from "../../games/pack.ts";
import { type BotSource, launchOf, type SandboxedBot } from "../bot-source.ts";
import { hasProfiler, ProfiledSeat } from "../profile/profiled-seat.ts";
import type { Seat } from "../referee/seat.ts";
import { InlineSeat } from "../seats/inline-seat.ts";
import { JailSeat } from "../seats/jail-seat.ts";
import { ProcessSeat } from "../seats/process-seat.ts";
import { SandboxSeat } from "../seats/sandbox-seat.ts";
import { adviceOnLack } from "./checks.ts";
import { localJail } from "./jail.ts";

export function openSeat(pack: GamePack, spec: MatchSpec, source: BotSource, isProfiled = false): Seat {
  if (source.kind === "sandboxed") return openSandbox(pack.refereed, spec, source);
  if (isProfiled && source.kind === "source" && hasProfiler(source.language)) return new ProfiledSeat(source);
  return source.kind === "house" ? new InlineSeat(pack.bots[source.name]!) : new ProcessSeat(launchOf(source));
}

export function openSandbox(
  game: Pick<Game, "budgetScale">,
  spec: Pick<MatchSpec, "budgetFactor">,
  { code, path, isJailed }: SandboxedBot,
): Seat {
  const seat = isJailed ? new JailSeat(localJail, spec, code) : new SandboxSeat(game, spec, code);
  return seat.on("answer", function advise({ error }) {
    const advice = adviceOnLack(path, readProblem(error)?.message ?? "");
    if (advice) seat.off("answer", advise).emit("log", `${advice}\n`);
  });
}
