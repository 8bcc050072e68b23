import { basename } from "node:path";
import { readUserFile } from "../../files.ts";
import type { GamePack } from "../pack.ts";
import { type PluginFiles, RULES_LIMIT } from "./folder.ts";
import { gather } from "./gather.ts";
import { type OwnStarters, readStarters, typeFilesOf, withTypesFromGameFolder } from "./own-starters.ts";

/** What a plug-in adds to its starters. */
type HandOut = {
  starters: OwnStarters;
  /** The plug-in by its paths, unless no copy would work. `rival` is the first of its house bots, or their stand-in. */
  copy: { files: Map<string, Buffer>; hasHouse: boolean; rival: string } | undefined;
  /** For the plug-in's author: what contestants will lack, and why. */
  warnings: string[];
};

const STAND_IN = "stand-in";

const standInFor = ({
  game,
}: GamePack) => `// The house bots of this game stay on the server. This one takes their place in matches on your own machine.
import type { Bot } from "ringside";

export default {
  "${STAND_IN}": {
    ${
      game.model
        ? `act(_view, { model, seat, random }) {
      const actions = model().actions(seat);
      return actions[Math.floor(random() * actions.length)] ?? null;
    }`
        : "act: () => null"
    },
  },
} satisfies Record<string, Bot>;
`;

const handOuts = new WeakMap<GamePack, HandOut>();

/** It is read once, so that a later edit of the folder does not reach a running event. */
export function handOutOf(pack: GamePack): HandOut {
  if (!handOuts.has(pack)) {
    handOuts.set(pack, pack.plugin ? read(pack, pack.plugin) : { starters: {}, copy: undefined, warnings: [] });
  }
  return handOuts.get(pack)!;
}

function read(pack: GamePack, { folder, game, bots, renderer, rules }: PluginFiles): HandOut {
  const { name } = pack.game;
  const warnings: string[] = [];
  const starters = readStarters(folder, (sentence) => warnings.push(sentence));
  const { typescript } = starters;
  const { files, obstacle } = gather(
    folder,
    renderer ? [game, renderer] : [game],
    typescript && typeFilesOf(typescript),
  );
  if (obstacle) {
    warnings.push(`The starters of ${name} come without the game, so local matches need its folder: ${obstacle}.`);
    return { starters, copy: undefined, warnings };
  }

  const house = pack.hasSecretBots ? undefined : gather(folder, [bots]);
  if (house?.obstacle) warnings.push(`The starters of ${name} have a stand-in for its house bots: ${house.obstacle}.`);
  const hasHouse = house !== undefined && !house.obstacle;
  if (hasHouse) for (const [path, bytes] of house.files) files.set(path, bytes);
  else files.set("bots.ts", Buffer.from(standInFor(pack)));
  const scripts = [...files].filter(([path]) => path.endsWith(".js"));
  if (scripts.length > 0 && !files.has("package.json")) files.set("package.json", manifestFor(scripts));
  if (rules) files.set(basename(rules), readUserFile(rules, RULES_LIMIT));
  return {
    starters: typescript ? { ...starters, typescript: withTypesFromGameFolder(typescript) } : starters,
    copy: { files, hasHouse, rival: hasHouse ? Object.keys(pack.bots)[0]! : STAND_IN },
    warnings,
  };
}

/** Without one, whatever package.json lies above the contestant's folder would say what kind of module a .js file is. */
function manifestFor(scripts: [string, Buffer][]): Buffer {
  const areModules = scripts.every(([, bytes]) => /^\s*(import|export)\b/m.test(String(bytes)));
  return Buffer.from(areModules ? '{ "type": "module" }\n' : "{}\n");
}
