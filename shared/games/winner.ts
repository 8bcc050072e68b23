/** The seat that is alone in first place, if one is. */
export const soleWinner = (ranks: number[]) => (ranks.indexOf(1) === ranks.lastIndexOf(1) ? ranks.indexOf(1) : null);
