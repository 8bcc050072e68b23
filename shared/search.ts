/** Finding a name heeds neither case nor accents. */
export const searchKey = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
