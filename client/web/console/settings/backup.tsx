import { DownloadButton } from "../download-button.tsx";

/** With the local date and time, which Swedish writes as ISO 8601 does. */
const fileName = () => `ringside-backup-${new Date().toLocaleString("sv").slice(0, 16).replace(/\D/g, "-")}.db`;

export const Backup = () => (
  <section class="panel stack" aria-label="Backup">
    <h2>Backup</h2>
    <div class="row">
      <p class="quiet spacer about">
        One file holds the whole event, with its secrets, and play goes on meanwhile. To restore it, put it in an empty
        folder as <code>ringside.db</code>, and start the server with that folder as <code>--data</code>.
      </p>
      <DownloadButton label="Save a backup" path="backup" file={fileName} />
    </div>
  </section>
);
