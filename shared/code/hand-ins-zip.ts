import { nameKey } from "../names.ts";
import { isJunk } from "./junk.ts";

// The zip of all hand-ins. At its top are a folder for each entrant, which is empty without a hand-in, and a roster.

export const HAND_INS_FILE = "hand-ins.csv";

/** `bot` is the entrant's folder. The columns of the event's own roster follow these. */
export const HAND_INS_HEADINGS = ["name", "bot", "version", "handed in"] as const;

/** What Windows forbids in a name, and the dots and spaces that hide one or are dropped from it. */
const UNSAFE = /[<>:"/\\|?*\p{Cc}]|^[.\s]|[.\s]$/gu;
/** A roster's reader takes such an apostrophe for a spreadsheet's guard, and drops it. */
const LIKE_A_GUARD = /(?<=^|[\s,;])'(?=[=+\-@])/g;
/** Windows takes these for devices, whatever ending follows. */
const DEVICE = /^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i;

/**
 * A folder for each name, safe and distinct on Windows, macOS and Linux, and never taken for junk.
 * A name that is safe is its own folder, unless an earlier one is the same.
 */
export function folderNames(names: readonly string[]): string[] {
  const taken = new Set([nameKey(HAND_INS_FILE)]);
  const claim = (folder: string) => !taken.has(nameKey(folder)) && taken.add(nameKey(folder));
  const safe = names.map(safeName);
  const isOwn = names.map((name, at) => name === safe[at] && claim(name));
  const counts = new Map<string, number>();
  return safe.map((wanted, at) => {
    let folder = wanted;
    while (!isOwn[at] && !claim(folder)) {
      counts.set(wanted, (counts.get(wanted) ?? 1) + 1);
      folder = `${wanted} ${counts.get(wanted)}`;
    }
    return folder;
  });
}

function safeName(name: string): string {
  const cleaned = name.replace(UNSAFE, "_").replace(LIKE_A_GUARD, "_") || "_";
  const folder = DEVICE.test(cleaned) ? `_${cleaned}` : cleaned;
  // The mark of a virtualenv would make junk of the folders beside it.
  return isJunk(folder, (mark) => mark === folder.toLowerCase()) ? `${folder}_` : folder;
}
