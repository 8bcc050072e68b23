import { useObservable } from "../../app/observable.ts";
import { IconButton } from "../../ui/icon.tsx";
import { useKeys } from "../../ui/use-keys.ts";
import { speaker } from "./speaker.ts";

export function SoundSwitch() {
  useObservable(speaker);
  const toggle = () => speaker.toggle();
  useKeys(true, { m: toggle });
  return (
    <IconButton
      icon={speaker.on ? "sound" : "muted"}
      label="Sound"
      shortcut="M"
      pressed={speaker.on}
      onClick={toggle}
    />
  );
}
