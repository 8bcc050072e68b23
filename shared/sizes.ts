export const MB = 2 ** 20;

/** Rounded up, so that what is over a limit never reads as equal to it. */
export const inMegabytes = (bytes: number) => `${(Math.ceil((bytes / MB) * 10) / 10).toLocaleString("en")} MB`;
