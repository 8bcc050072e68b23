/** In em, of a bold letter in a wide font. East Asian scripts and emoji are square. */
const LETTER = { usual: 0.68, square: 1.05 };
/** A name that needs more room than this is better shrunk than let it shrink all else. */
const MOST = 20;

const SQUARE = /[\u1100-\u11ff\u2e80-\ud7af\uf900-\ufaff\uff00-\uff60\p{Emoji_Presentation}]/u;

export function widthOf(name: string): number {
  return [...name].reduce((width, letter) => width + (SQUARE.test(letter) ? LETTER.square : LETTER.usual), 0);
}

/** About the room, in em, that the longest of these names would like. It needs no page; `FittedName` makes up the rest. */
export const nameWidthOf = (names: readonly string[]) => Math.min(MOST, Math.max(0, ...names.map(widthOf)));
