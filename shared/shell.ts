/** Text as one word that no shell expands. */
export const shellWord = (text: string) =>
  /^[\w./:=-]+$/.test(text) ? text : /["$`!%]|\\(\\|$)/.test(text) ? `'${text.replaceAll("'", `'\\''`)}'` : `"${text}"`;
