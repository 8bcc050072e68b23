import { CONNECTIONS } from "./connections.ts";
import { CONTAINMENT } from "./containment.ts";
import { CONTESTS } from "./contests.ts";
import { EVENT } from "./event.ts";
import { FILES } from "./files.ts";
import { HAND_INS } from "./hand-ins.ts";
import { MAPS } from "./maps.ts";
import { MESSAGES } from "./messages.ts";
import { PLUG_INS } from "./plug-ins.ts";
import { REQUESTS } from "./requests.ts";

/** By the row of docs/limits.md. Each is given the row's figure. */
export const TRIALS = {
  ...{ ...MESSAGES, ...HAND_INS, ...CONTAINMENT, ...CONNECTIONS, ...REQUESTS },
  ...{ ...MAPS, ...FILES, ...PLUG_INS, ...EVENT, ...CONTESTS },
};
