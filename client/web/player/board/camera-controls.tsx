import { useObservable } from "../../app/observable.ts";
import { IconButton } from "../../ui/icon.tsx";
import { useKeys } from "../../ui/use-keys.ts";
import type { AutoCamera } from "./auto-camera.ts";

const ZOOM_STEP = 1.5;

export function CameraControls({ auto }: { auto: AutoCamera }) {
  useObservable(auto);
  const zoom = (factor: number) => () => {
    auto.camera.zoomBy(factor);
    auto.switch(false);
  };
  const [closer, wider, whole] = [zoom(ZOOM_STEP), zoom(1 / ZOOM_STEP), zoom(0)];
  const toggle = () => auto.switch(!auto.on);
  useKeys(true, { "+": closer, "=": closer, "-": wider, "0": whole, a: toggle });
  return (
    <>
      {auto.isOffered && (
        <IconButton icon="camera" label="Automatic camera" shortcut="A" pressed={auto.on} onClick={toggle} />
      )}
      <IconButton icon="fit" label="Whole board" shortcut="0" onClick={whole} />
      <IconButton icon="minus" label="Zoom out" shortcut="-" onClick={wider} />
      <IconButton icon="plus" label="Zoom in" shortcut="+" onClick={closer} />
    </>
  );
}
