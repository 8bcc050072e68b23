import type { Camera } from "../player/board/camera.ts";
import { IconButton } from "../ui/icon.tsx";
import type { Easel, Tool } from "./easel.ts";

export const TOOLS: { tool: Tool; label: string; key: string; path: string }[] = [
  { tool: "draw", label: "Draw", key: "d", path: "M4 20l1-5L16 4l4 4L9 19z" },
  { tool: "line", label: "Line", key: "l", path: "M4 20L20 4" },
  { tool: "frame", label: "Frame", key: "r", path: "M4 5h16v14H4z" },
  { tool: "block", label: "Block", key: "b", path: "M4 5h16v14H4zV7h16v2H4v2h16v2H4v2h16v2H4" },
  { tool: "fill", label: "Fill", key: "f", path: "M8 3l10 9-8 8-7-7 7-7M3 13h14M21 17v3" },
  { tool: "carry", label: "Carry", key: "c", path: "M6 3l13 9-6 1.5L10 20z" },
  { tool: "pick", label: "Pick a brush from the map", key: "p", path: "M4 20l1-4 9-9 3 3-9 9zM12 5l7 7M16 8l4-4" },
  {
    tool: "move",
    label: "Move the view",
    key: "m",
    path: "M12 2v20M2 12h20M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3",
  },
];

const UNDO = "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3";
const REDO = "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3";

type ButtonProps = {
  label: string;
  keys: string;
  path: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
};

const ToolButton = ({ label, keys, path, pressed, ...button }: ButtonProps) => (
  <button
    type="button"
    class="icon-button"
    aria-label={label}
    aria-pressed={pressed}
    title={`${label} (${keys})`}
    {...button}
  >
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  </button>
);

export function Toolbar({ easel, camera }: { easel: Easel; camera: Camera }) {
  const zoom = (factor: number) => () => {
    camera.zoomBy(factor);
    easel.changed();
  };
  return (
    <div class="map-tools">
      <div>
        {TOOLS.map(({ tool, key, ...button }) => (
          <ToolButton
            key={tool}
            {...button}
            keys={key.toUpperCase()}
            pressed={tool === easel.tool}
            onClick={() => easel.set({ tool })}
          />
        ))}
      </div>
      <div>
        <ToolButton label="Undo" keys="Ctrl+Z" path={UNDO} disabled={!easel.canUndo} onClick={() => easel.undo()} />
        <ToolButton label="Redo" keys="Ctrl+Y" path={REDO} disabled={!easel.canRedo} onClick={() => easel.redo()} />
      </div>
      <div>
        <IconButton icon="minus" label="Zoom out" shortcut="-" onClick={zoom(1 / 1.5)} />
        <IconButton icon="plus" label="Zoom in" shortcut="+" onClick={zoom(1.5)} />
        <IconButton icon="fit" label="Show all" shortcut="0" onClick={zoom(0)} />
      </div>
    </div>
  );
}
