import type { zombies } from "ringside";
import { runArchon } from "./archons.ts";
import { Campaign } from "./campaign.ts";
import { runFighter } from "./fighters.ts";
import { runScout } from "./scouts.ts";
import { runTurret } from "./turrets.ts";

/** Commands its team as one: scouts find the dens and the enemy, and an army of kiting soldiers takes them in turn. */
export default {
  act(view, context) {
    context.memory.campaign ??= new Campaign(context.setup);
    const { campaign } = context.memory;
    campaign.army.update(view, context);
    campaign.update();
    for (const unit of campaign.army.robots) {
      if (!unit.canAct()) continue;
      if (unit.type === "archon") runArchon(unit, campaign);
      else if (unit.type === "scout") runScout(unit, campaign);
      else if (unit.type === "turret" || unit.type === "ttm") runTurret(unit, campaign);
      else runFighter(unit, campaign);
    }
    return campaign.army.orders;
  },
} satisfies zombies.Bot<{ campaign: Campaign }>;
