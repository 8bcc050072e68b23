import type { World } from "./rules/world.ts";
import type { Scenes } from "./scene.ts";
import type { Penalty } from "./schemas.ts";
import type { Views } from "./view.ts";

export type State = { world: World; penalty: Penalty; views: Views; scenes: Scenes };
