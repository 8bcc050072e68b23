export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const newSeed = () => `${Math.floor(Math.random() * 1_000_000)}`;
