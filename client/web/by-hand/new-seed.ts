export const newSeed = () => `${Math.floor(Math.random() * 1_000_000)}`;
