import { addressOf } from "../../join/event-address.ts";
import { CopyField } from "../../ui/forms/copy-field.tsx";
import type { ConsoleData } from "../console-data.ts";

export function Stream({ event }: ConsoleData) {
  const link = `${addressOf(event)}/#/overlay`;
  return (
    <section class="panel stack" aria-label="Stream">
      <h2>Stream</h2>
      <p class="quiet">The score on a transparent ground, for a browser source.</p>
      <CopyField label="Overlay, as the public sees it" text={link} />
      <CopyField label="Overlay, in step with the projector" text={`${link}?token=${event.screenToken}`} />
    </section>
  );
}
