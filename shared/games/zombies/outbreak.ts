const FACTORS = [1, 1.1, 1.2, 1.3, 1.5, 1.7, 2, 2.3, 2.6, 3];
const ROUNDS_A_LEVEL = 300;

/** On an Armageddon map each day of this many rounds begins with `DAYLIGHT` rounds of light. */
export const DAY = 1200;
export const DAYLIGHT = 300;

export const isNight = (round: number, armageddon: boolean) => armageddon && round % DAY >= DAYLIGHT;

/** What multiplies the health and damage of a zombie created in this round. */
export function outbreakFactor(round: number, armageddon: boolean): number {
  if (armageddon) return isNight(round, armageddon) ? 2 : 1;
  const level = Math.floor(round / ROUNDS_A_LEVEL);
  return FACTORS[level] ?? level - 6;
}
