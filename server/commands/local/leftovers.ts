/** What editors and programs leave beside a bot or a map: backups, logs and replays. */
export const isLeftover = (path: string) => /(~|#|___jb_\w+___|\.(log|tmp|bak|orig|ringside|cpuprofile))$/i.test(path);
