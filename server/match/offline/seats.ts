import { readProblem } from "../../../shared/code/problem.ts";
import type { Game } from "../../../shared/games/game.ts";
import type { MatchSpec } from "../../../shared/match/spec.ts";
import type { GamePack } from "../../games/pack.ts";
import { rulesScriptOf } from "../../games/rules-script.ts";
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
  if (source.kind === "house") return new InlineSeat(pack, source.name);
  const rulesScript = rulesScriptOf(pack);
  if (source.kind === "sandboxed") return openSandbox(pack.refereed, spec, source, rulesScript);
  if (isProfiled && source.kind === "source" && hasProfiler(source.language))
    return new ProfiledSeat(source, rulesScript);
  return new ProcessSeat({ ...launchOf(source), rulesScript });
}

export function openSandbox(
  game: Pick<Game, "budgetScale">,
  spec: Pick<MatchSpec, "budgetFactor">,
  { code, path, isJailed }: SandboxedBot,
  rulesScript: string,
): Seat {
  const seat = isJailed ? new JailSeat(localJail, spec, code) : new SandboxSeat(game, spec, code, rulesScript);
  return seat.on("answer", function advise({ error }) {
    const advice = adviceOnLack(path, readProblem(error)?.message ?? "");
    if (advice) seat.off("answer", advise).emit("log", `${advice}\n`);
  });
}
