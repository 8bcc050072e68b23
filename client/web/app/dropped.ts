import { navigate, readAddress } from "./address.ts";
import { Observable } from "./observable.ts";

/** The replay file that was last dropped on the page or chosen. It never leaves the browser. */
class DroppedFile extends Observable {
  file: File | undefined;

  open(file: File | undefined): void {
    if (!file) return;
    this.file = file;
    navigate("/replay");
    this.changed();
  }

  close(): void {
    this.file = undefined;
  }
}

export const dropped = new DroppedFile();

/** Nobody stands by these pages to bring them back. */
const UNATTENDED = /^\/(screen|overlay)\/?$/;

/** Any other page takes a dropped file as a replay, unless a part of it took the file and prevented the default. */
export function acceptDrops(): void {
  // Left to itself, a browser would go to the file or the link that was dropped.
  const isIgnored = () => UNATTENDED.test(readAddress().path);
  const isOurs = (event: DragEvent) =>
    event.dataTransfer?.types.includes("Files") &&
    !event.defaultPrevented &&
    !(event.target instanceof HTMLInputElement);
  addEventListener("dragover", (event) => (isIgnored() || isOurs(event)) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (isIgnored()) return event.preventDefault();
    if (!isOurs(event)) return;
    event.preventDefault();
    dropped.open(event.dataTransfer?.files[0]);
  });
}
