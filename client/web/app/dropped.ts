import { navigate } from "./address.ts";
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

/** Any page takes a dropped file as a replay, unless a part of it took the file and prevented the default. */
export function acceptDrops(): void {
  const isOurs = (event: DragEvent) =>
    event.dataTransfer?.types.includes("Files") &&
    !event.defaultPrevented &&
    !(event.target instanceof HTMLInputElement);
  addEventListener("dragover", (event) => isOurs(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    dropped.open(event.dataTransfer?.files[0]);
  });
}
