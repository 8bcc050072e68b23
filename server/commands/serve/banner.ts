import { renderUnicodeCompact } from "uqr";
import { linkTo } from "../../../shared/event/links.ts";
import type { EventSettings } from "../../../shared/event/requests.ts";

/** A token that came from the environment is left out, since such a server's output tends to go to a log. */
type Banner = {
  addresses: string[];
  game: string;
  data: string;
  organiserToken: string | undefined;
  screenToken: string | undefined;
  joinCode: string | undefined;
  signUp: EventSettings["signUp"];
};

export function printBanner({ addresses, game, data, organiserToken, screenToken, joinCode, signUp }: Banner): void {
  const [address = "", ...others] = addresses;
  // It outlasts a change of network, and only there does a browser let the projector's page keep the display awake.
  const here = addresses.find((other) => other.startsWith("http://localhost:")) ?? address;
  const rows = [
    ["Also at", others.join("  ")],
    ["Game", game],
    signUp === "open" ? ["Join code", joinCode] : ["Sign-up", "closed: entrants come by their private links"],
    [
      "Organiser",
      organiserToken ? linkTo(here, organiserToken) : `${here}/#/console  (sign in with RINGSIDE_ADMIN_TOKEN)`,
    ],
    ["Projector", screenToken ? linkTo(here, screenToken) : "its link is in the console"],
    ["Data", data],
  ];
  const paragraphs = [
    `Ringside is open at ${address}`,
    renderUnicodeCompact(address, { border: 2 }).replace(/^/gm, "  "),
    rows.flatMap(([label, value]) => (value ? `  ${label!.padEnd(10)} ${value}` : [])).join("\n"),
    "Ctrl-C stops it; the same command brings everything back.",
  ];
  console.log(paragraphs.join("\n\n"));
}
