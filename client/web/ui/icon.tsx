const PATHS = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  back: "M6 6v12M18 6l-8 6 8 6z",
  forward: "M18 6v12M6 6l8 6-8 6z",
  again: "M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5",
  left: "M15 5l-7 7 7 7",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  camera: "M3 7h12v10H3zM15 11l6-3v8l-6-3",
  sound: "M3 9.5v5h4l5 4v-13l-5 4zM16 9a4 4 0 0 1 0 6M18.5 5.5a9 9 0 0 1 0 13",
  muted: "M3 9.5v5h4l5 4v-13l-5 4zM16.5 9.5l5 5M21.5 9.5l-5 5",
  clip: "M6 3.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM6 15.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM8 8l12 11M8 16L20 5",
  nextFault: "M6 5v9M6 19v.01M13 6l6 6-6 6",
  previousFault: "M18 5v9M18 19v.01M11 6l-6 6 6 6",
  right: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  target: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM12 2v6M12 16v6M2 12h6M16 12h6",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  draw: "M4 20l1-5L16 4l4 4L9 19z",
  line: "M4 20L20 4",
  frame: "M4 5h16v14H4z",
  block: "M4 5h16v14H4zV7h16v2H4v2h16v2H4v2h16v2H4",
  fill: "M8 3l10 9-8 8-7-7 7-7M3 13h14M21 17v3",
  carry: "M6 3l13 9-6 1.5L10 20z",
  pick: "M4 20l1-4 9-9 3 3-9 9zM12 5l7 7M16 8l4-4",
  move: "M12 2v20M2 12h20M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
};

type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

type Props = {
  icon: IconName;
  label: string;
  shortcut?: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick(event: MouseEvent): void;
};

export const IconButton = ({ icon, label, shortcut, pressed, disabled, onClick }: Props) => (
  <button
    type="button"
    class="icon-button"
    aria-label={label}
    aria-pressed={pressed}
    title={shortcut ? `${label} (${shortcut})` : label}
    disabled={disabled}
    onClick={onClick}
  >
    <Icon name={icon} />
  </button>
);
