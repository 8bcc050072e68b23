import { queryOf } from "../../app/address.ts";
import "../../styles/sign-up.css";
import { useState } from "preact/hooks";
import { ADDRESS_HINT, isAddress, type LinkView } from "../../../../shared/event/links.ts";
import type { EventView } from "../../../../shared/event/views.ts";
import { counted } from "../../../../shared/words.ts";
import { patch } from "../../app/api.ts";
import { PREFIX, SERVER } from "../../app/token.ts";
import { useAction } from "../../app/use-action.ts";
import { isLoopback, linkAddresses } from "../../join/link-address.ts";
import { someOf } from "../../ui/format.ts";
import { CheckField } from "../../ui/forms/fields.tsx";
import { Notice } from "../../ui/notice.tsx";
import { DownloadButton } from "../download-button.tsx";

const CHOSEN = `ringside link address ${PREFIX}`;

/** The address that links carry. One that the organiser types is kept, so that the same links come the next time. */
export function useLinkAddress(event: EventView) {
  const [typed, setTyped] = useState(localStorage.getItem(CHOSEN) ?? "");
  const choices = linkAddresses(event.addresses, SERVER);
  function type(text: string) {
    setTyped(text);
    localStorage.setItem(CHOSEN, text);
  }
  return { address: typed.trim() || choices[0]!, typed, type, choices };
}

export const cardsPage = (address: string, name?: string) => `#/cards?${queryOf({ address, name })}`;

type Props = { event: EventView; links: LinkView[]; addressing: ReturnType<typeof useLinkAddress> };

/** Closes sign-up, and gives out the private links. */
export function SignUp({ event, links, addressing }: Props) {
  const { error, run } = useAction();
  const isClosed = event.signUp === "roster";
  const claimed = links.filter((link) => link.claimed).map(({ name }) => name);
  return (
    <section class="panel stack sign-up" aria-label="Sign-up">
      <CheckField
        label="Close sign-up to the roster"
        hint="Nobody gets in by a name alone, and each name below has a private link."
        checked={isClosed}
        onToggle={(closes) => run(() => patch("event", { signUp: closes ? "roster" : "open" }))}
      />
      <Notice>{error}</Notice>
      {links.length > 0 && !isClosed && (
        <p class="quiet">Anyone can join under a new name. A name that has a link still needs it.</p>
      )}
      {claimed.length > 0 && (
        <p class="callout" data-tone="warning">
          {counted(claimed.length, "name")} had been claimed before getting a link: {someOf(claimed, 6)}. Whoever
          claimed one can still get in. If that was somebody else, take the name back below before you send its link.
        </p>
      )}
      {links.length > 0 && <Handout {...addressing} />}
    </section>
  );
}

function Handout({ address, typed, type, choices }: Props["addressing"]) {
  return (
    <>
      <div class="row handout">
        <label class="field spacer">
          Address in the links
          <input
            list="link-addresses"
            value={typed}
            placeholder={choices[0]}
            spellcheck={false}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
          <datalist id="link-addresses">
            {choices.map((choice) => (
              <option key={choice} value={choice} />
            ))}
          </datalist>
        </label>
        {isAddress(address) && (
          <>
            <DownloadButton
              label="Links as CSV"
              path={`links.csv?${new URLSearchParams({ address })}`}
              file={() => "links.csv"}
            />
            <a class="button" href={cardsPage(address)}>
              Cards to print
            </a>
          </>
        )}
      </div>
      {!isAddress(address) && <Notice>Give {ADDRESS_HINT}.</Notice>}
      {isLoopback(address) && (
        <p class="callout" data-tone="warning">
          That address works only on the server's own computer. Give the one at which entrants reach it.
        </p>
      )}
    </>
  );
}
