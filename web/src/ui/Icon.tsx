const PATHS = {
  undo: "M8 5 3 10l5 5M3 10h11a5.5 5.5 0 0 1 0 11h-3",
  theme: "M12 3a9 9 0 1 0 9 9 7 7 0 0 1-9-9Z",
  download: "M12 3v12m-5-5 5 5 5-5M4 20h16",
  open: "M3 19V5h6l2 3h10v11Z",
  play: "M7 4v16l13-8Z",
  pause: "M8 4v16M16 4v16",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  close: "m6 6 12 12M18 6 6 18",
  check: "m4 13 5 5L20 6",
  warning: "M12 3 2 21h20ZM12 10v5m0 3v.1",
  star: "m12 3 2.7 6 6.3.7-4.7 4.3 1.3 6.5-5.6-3.3-5.6 3.3L7.7 14 3 9.7 9.3 9Z",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12Zm10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8Zm1 4h4",
  graph: "M3 4v16h18M7 9l4 5 3-4 6 3",
  link: "M10 14a4 4 0 0 0 6 0l4-4a4.2 4.2 0 0 0-6-6l-1 1m1 5a4 4 0 0 0-6 0l-4 4a4.2 4.2 0 0 0 6 6l1-1",
  menu: "M4 6h16M4 12h16M4 18h16",
  person: "M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4 21c0-9 16-9 16 0",
  arrow: "M12 20V4m-6 6 6-6 6 6",
};

export const CUP =
  "M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3v1a4 4 0 0 0 4 4m10-5h4v1a4 4 0 0 1-4 4m-5 4v5m-4 0h8";
export const CALENDAR = "M4 6h16v14H4ZM4 10h16M8 3v4m8-4v4m-7 8 2 2 4-4";

interface GlyphProps {
  path: string;
  /** Degrees clockwise. */
  turn?: number;
}

/** A line drawing on a 24-unit square, in the colour of the text. */
export function Glyph({ path, turn = 0 }: GlyphProps) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} transform={`rotate(${turn} 12 12)`} />
    </svg>
  );
}

export type IconName = keyof typeof PATHS;

export function Icon({ name, turn }: { name: IconName; turn?: number }) {
  return <Glyph path={PATHS[name]} turn={turn} />;
}

export function IconButton(props: { icon: IconName; label: string; onClick(): void }) {
  const { icon, label, onClick } = props;
  return (
    <button type="button" class="square" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
