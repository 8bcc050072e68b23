import type { Camera } from "../player/board/camera.ts";
import { IconButton } from "../ui/icon.tsx";
import type { Easel, Tool } from "./easel.ts";

export const TOOLS: { tool: Tool; label: string; key: string }[] = [
  { tool: "draw", label: "Draw", key: "d" },
  { tool: "line", label: "Line", key: "l" },
  { tool: "frame", label: "Frame", key: "r" },
  { tool: "block", label: "Block", key: "b" },
  { tool: "fill", label: "Fill", key: "f" },
  { tool: "carry", label: "Carry", key: "c" },
  { tool: "pick", label: "Pick a brush from the map", key: "p" },
  { tool: "move", label: "Move the view", key: "m" },
];

/** A factor of 0 shows the whole map. */
export const zoomer = (easel: Easel, camera: Camera) => (factor: number) => () => {
  camera.zoomBy(factor);
  easel.changed();
};

export function Toolbar({ easel, camera }: { easel: Easel; camera: Camera }) {
  const zoom = zoomer(easel, camera);
  return (
    <div class="map-tools">
      <div>
        {TOOLS.map(({ tool, key, label }) => (
          <IconButton
            key={tool}
            icon={tool}
            label={label}
            shortcut={key.toUpperCase()}
            pressed={tool === easel.tool}
            onClick={() => easel.set({ tool })}
          />
        ))}
      </div>
      <div>
        <IconButton label="Undo" shortcut="Ctrl+Z" icon="undo" disabled={!easel.canUndo} onClick={() => easel.undo()} />
        <IconButton label="Redo" shortcut="Ctrl+Y" icon="redo" disabled={!easel.canRedo} onClick={() => easel.redo()} />
      </div>
      <div>
        <IconButton icon="minus" label="Zoom out" shortcut="-" onClick={zoom(1 / 1.5)} />
        <IconButton icon="plus" label="Zoom in" shortcut="+" onClick={zoom(1.5)} />
        <IconButton icon="fit" label="Show all" shortcut="0" onClick={zoom(0)} />
      </div>
    </div>
  );
}
