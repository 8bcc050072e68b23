/**
 * A name as one word that sh, cmd and PowerShell all read alike. It is the token that says who a bot is, so a
 * character that no quoting is safe for in all three can give way to "_".
 */
function wordOf(name: string): string {
  const safe = name.replace(/^-|["`$\\!%“”„]/g, "_");
  return /^[\w-]+$/.test(safe) ? safe : `"${safe}"`;
}

/** A starter's command, with its SERVER and NAME filled in. */
export function commandFor(template: string, me: { server: string; name: string; token: string }): string {
  const filled = template.replace(/\b(SERVER|NAME)\b/g, (word) => (word === "NAME" ? wordOf(me.name) : me.server));
  return `${filled} --token ${me.token}`;
}
