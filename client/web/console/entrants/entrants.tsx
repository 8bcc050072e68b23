import { useState } from "preact/hooks";
import { type LinkView, linkTo } from "../../../../shared/event/links.ts";
import type { RosterOutcome } from "../../../../shared/event/views.ts";
import { SHEET_BYTES } from "../../../../shared/roster/csv.ts";
import { decodeRoster } from "../../../../shared/roster/roster.ts";
import { api, patch, post } from "../../app/api.ts";
import { useAction } from "../../app/use-action.ts";
import { useApi } from "../../app/use-api.ts";
import { EntrantLink } from "../../ui/entrant-link.tsx";
import { isolated, someOf } from "../../ui/format.ts";
import { CopyField } from "../../ui/forms/copy-field.tsx";
import { TextField } from "../../ui/forms/fields.tsx";
import { FileButton, readBytes } from "../../ui/forms/file-button.tsx";
import { useSearch } from "../../ui/forms/search.tsx";
import { Notice } from "../../ui/notice.tsx";
import { BotStates, Status } from "../../ui/status.tsx";
import type { ConsoleData } from "../console-data.ts";
import { DownloadButton } from "../download-button.tsx";
import { entrantPath } from "../paths.ts";
import { ask } from "../question.tsx";
import { firstPreview, RosterDialog, type RosterFile } from "./roster.tsx";
import { cardsPage, SignUp, useLinkAddress } from "./sign-up.tsx";

export function Entrants(data: ConsoleData) {
  const { data: links = [] } = useApi<LinkView[]>("links");
  const addressing = useLinkAddress(data.event);
  return (
    <div class="sections">
      <SignUp event={data.event} links={links} addressing={addressing} />
      <List {...data} links={new Map(links.map((link) => [link.name, link]))} address={addressing.address} />
    </div>
  );
}

function List({ entrants, links, address }: ConsoleData & { links: Map<string, LinkView>; address: string }) {
  const search = useSearch();
  const [enrolled, setEnrolled] = useState("");
  const [roster, setRoster] = useState<RosterFile>();
  const { error, run } = useAction();
  async function upload(file: File) {
    setEnrolled("");
    const csv = decodeRoster(await readBytes(file, SHEET_BYTES));
    setRoster({ name: file.name, csv, preview: await firstPreview(csv) });
  }
  function close(outcome?: RosterOutcome) {
    setRoster(undefined);
    if (!outcome) return;
    const { added } = outcome;
    setEnrolled(added.length > 0 ? `Added ${added.length}: ${someOf(added, 6)}.` : "The columns are up to date.");
  }
  return (
    <section class="panel stack" aria-label="Entrants">
      {roster && <RosterDialog file={roster} onClose={close} />}
      <div class="row">
        {search.field}
        <small class="spacer">A roster is a CSV file or a plain list. You see its names before they are entered.</small>
        <FileButton
          label="Upload a roster…"
          accept=".csv,.tsv,.txt"
          onFiles={([file]) => file && run(() => upload(file))}
        />
        <DownloadButton label="Entrants as CSV" path="roster.csv" file={() => "roster.csv"} />
      </div>
      <Notice>{error}</Notice>
      {enrolled && (
        <p class="callout" data-tone="good" role="status">
          {enrolled}
        </p>
      )}
      {entrants.length === 0 && <p class="empty">Nobody has joined yet.</p>}
      <ul class="rows">
        {entrants
          .filter(({ name }) => search.finds(name))
          .map(({ name, bots }) => (
            <li key={name} class="row">
              <div class="subject entrant">
                <EntrantLink name={name} />
                <div class="row">
                  <BotStates bots={bots} />
                  {links.get(name)?.claimed && <Status tone="warning">claimed before its link</Status>}
                </div>
              </div>
              <div class="row acts">
                {links.has(name) && (
                  <button type="button" onClick={() => showLink(name, links.get(name)!.token, address)}>
                    Link…
                  </button>
                )}
                <button type="button" onClick={() => askToRename(name)}>
                  Rename…
                </button>
                <button type="button" onClick={() => askToReissue(name, address, links.get(name))}>
                  {links.get(name)?.claimed ? "Take back…" : "New token…"}
                </button>
                <button type="button" class="danger" onClick={() => askToRemove(name)}>
                  Remove…
                </button>
              </div>
            </li>
          ))}
      </ul>
    </section>
  );
}

function askToRename(name: string): void {
  ask({
    title: `Rename ${isolated(name)}`,
    body: (
      <TextField
        name="name"
        label="New name"
        hint="Their token, bots and results stay theirs."
        initial={name}
        required
      />
    ),
    action: { verb: "Rename", run: (form) => patch(entrantPath(name), { name: form.get("name") }) },
  });
}

function askToRemove(name: string): void {
  ask({
    title: `Remove ${isolated(name)}?`,
    body: (
      <p>
        Their bots are turned away, and at once forfeit what they have left to play. In a tournament that is running,
        they drop behind all who stay and play. Their hand-ins are left out of new gradings and the zip. This cannot be
        undone.
      </p>
    ),
    action: { verb: "Remove", danger: true, run: () => api(entrantPath(name), { method: "DELETE" }) },
  });
}

function showLink(name: string, token: string, address: string): void {
  const body = (
    <>
      <CopyField label="Link, for their browser or the command line" text={linkTo(address, token)} />
      <p>
        <a href={cardsPage(address, name)} onClick={() => ask(undefined)}>
          Print its card
        </a>
      </p>
    </>
  );
  ask({ title: `The private link of ${isolated(name)}`, body });
}

function askToReissue(name: string, address: string, link: LinkView | undefined): void {
  async function reissue() {
    const { token } = await post<{ token: string }>(`${entrantPath(name)}/token`);
    if (link) return showLink(name, token, address);
    const body = (
      <>
        <p>It is shown only this once.</p>
        <CopyField label="Token, for --token" text={token} />
        <CopyField label="Link, for their browser" text={linkTo(address, token)} />
      </>
    );
    ask({ title: `The new token of ${isolated(name)}`, body });
  }
  ask({
    title: link?.claimed ? `Take back ${isolated(name)}?` : `Give ${isolated(name)} a new token?`,
    body: (
      <>
        <p>
          Every older link and token of this name stops working, and its bots are disconnected until they use the new
          one.
        </p>
        {link?.claimed && (
          <p>
            What was handed in under this name stays, and counts until a newer version comes. To start it afresh, remove
            it and upload the roster again.
          </p>
        )}
      </>
    ),
    action: { verb: "Issue a new token", danger: true, run: reissue },
  });
}
