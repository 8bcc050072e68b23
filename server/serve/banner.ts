import { renderUnicodeCompact } from "uqr";

/** A token that came from the environment is left out, since such a server's output tends to go to a log. */
type Banner = {
  addresses: string[];
  data: string;
  organiserToken: string | undefined;
  screenToken: string | undefined;
  joinCode: string | undefined;
};

export function printBanner({
  addresses: [address = "", ...others],
  data,
  organiserToken,
  screenToken,
  joinCode,
}: Banner): void {
  const rows = [
    ["Also at", others.join("  ")],
    ["Join code", joinCode],
    [
      "Organiser",
      organiserToken
        ? `${address}/#token=${organiserToken}`
        : `${address}/#/console  (sign in with RINGSIDE_ADMIN_TOKEN)`,
    ],
    ["Projector", screenToken ? `${address}/#token=${screenToken}` : "its link is in the console"],
    ["Data", data],
  ];
  const lines = rows.filter(([, value]) => value).map(([label, value]) => `  ${label!.padEnd(10)} ${value}`);
  const qr = renderUnicodeCompact(address, { border: 2 }).replace(/^/gm, "  ");
  console.log(
    [
      `Ringside is open at ${address}`,
      "",
      qr,
      "",
      ...lines,
      "",
      "Ctrl-C stops it; the same command brings everything back.",
    ].join("\n"),
  );
}
