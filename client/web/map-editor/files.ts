import { InputError, messageOf } from "../../../shared/errors.ts";
import { MAP_LIMIT } from "../../../shared/match/spec.ts";
import { nameOfFile, readText } from "../ui/forms/file-button.tsx";
import { endingOf, fileNameOf, fileStemOf } from "./file-names.ts";
import { KITS } from "./kits/index.ts";
import type { Kit } from "./kits/kit.ts";

/** A map to start drawing on. */
export type Opened = { kit: Kit; name: string; drawing: unknown };

/** A file of any game opens. If none can read it, the complaint is that of the game whose ending it has, or else `usual`'s. */
export async function openMapFile(file: File, usual: Kit): Promise<Opened> {
  const text = await readText(file, MAP_LIMIT);
  const likely = KITS.find(({ game }) => file.name.toLowerCase().endsWith(endingOf(game.name))) ?? usual;
  const complaints = [];
  for (const kit of new Set([likely, ...KITS])) {
    try {
      return { kit, name: nameOfFile(file), drawing: kit.read(text) };
    } catch (error) {
      complaints.push(messageOf(error));
    }
  }
  throw new InputError(`${file.name}: ${complaints[0]}`);
}

export const fileOf = ({ kit, name, drawing }: Opened) =>
  new File([kit.write(drawing, fileStemOf(name))], fileNameOf(kit.game.name, name));
