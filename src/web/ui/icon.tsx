const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const DISC = ring(12, 12, 9);
const TRAY = 'M4 15v3a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-3';
const SHIELD = 'M12 3c2.4 1.7 4.8 2.5 7.5 2.6V12c0 4.3-3 7.4-7.5 9-4.5-1.6-7.5-4.7-7.5-9V5.6C7.2 5.5 9.6 4.7 12 3z';

/** Strokes on a grid of 24. */
const PATHS = {
  back: 'M14.5 5l-7 7 7 7',
  next: 'M9.5 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  first: 'M17 6l-6 6 6 6M7 6v12',
  last: 'M7 6l6 6-6 6M17 6v12',
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M4 7h16M4 12h16M4 17h16',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  play: 'M8 5v14l11-7z',
  pause: 'M8.5 5v14M15.5 5v14',
  undo: 'M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11',
  redo: 'M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H13',
  repeat: 'M19.5 13a7.6 7.6 0 1 1-2.1-6.4L20 9M20 4v5h-5',
  history: 'M4.5 13.5a7.8 7.8 0 1 0 2-7L4 9M4 4.5V9h4.5M12 8.5V12.5l2.5 1.5',
  trash: 'M4.5 7h15M9.5 7V4.5h5V7M6.5 7l.8 12.5h9.4L17.5 7M10.3 11v5M13.7 11v5',
  edit: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  share: `${ring(6, 12, 2.5)}${ring(17.5, 5.5, 2.5)}${ring(17.5, 18.5, 2.5)}M8.3 10.7l7-3.9M8.3 13.3l7 3.9`,
  copy: 'M10 8.5h8.5A1.5 1.5 0 0 1 20 10v8.5a1.5 1.5 0 0 1-1.5 1.5H10a1.5 1.5 0 0 1-1.5-1.5V10A1.5 1.5 0 0 1 10 8.5zM5 15.5a1.5 1.5 0 0 1-1-1.5V5.5A1.5 1.5 0 0 1 5.5 4H14a1.5 1.5 0 0 1 1.5 1',
  download: `${TRAY}M12 4v11M7.5 10.5L12 15l4.5-4.5`,
  upload: `${TRAY}M12 15V4M7.5 8.5L12 4l4.5 4.5`,
  print: 'M7 8V4h10v4M7 17H4V8h16v9h-3M7 13.5h10V20H7z',
  link: 'M10 14a4 4 0 0 0 5.7 0l3.3-3.3A4 4 0 0 0 13.3 5L12 6.3M14 10a4 4 0 0 0-5.7 0L5 13.3A4 4 0 0 0 10.7 19l1.3-1.3',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5M20 14v.01M14 20h.01M17.5 20H20v-2.5',
  phone: 'M8.5 3h7a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 17.5h2',
  settings: `M4 7h8M17 7h3M4 17h3M12 17h8${ring(14.5, 7, 2.5)}${ring(9.5, 17, 2.5)}`,
  info: `${DISC}M12 11v5.5M12 7.7v.01`,
  help: `${DISC}M9.3 9.5a2.7 2.7 0 1 1 4.2 2.3c-1 .6-1.5 1.1-1.5 2M12 16.8v.01`,
  warning: 'M12 4l9.5 16h-19zM12 10v4.5M12 17.3v.01',
  bulb: 'M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5zM10 20.5h4',
  eye: `M2.5 12C4.7 7.7 8 5.5 12 5.5s7.3 2.2 9.5 6.5c-2.2 4.3-5.5 6.5-9.5 6.5S4.7 16.3 2.5 12z${ring(12, 12, 2.8)}`,
  person: `${ring(12, 8, 3.8)}M4.5 20c.6-3.5 3.4-5.2 7.5-5.2s6.9 1.7 7.5 5.2`,
  people: `${ring(9, 8.5, 3.3)}M2.5 19.5C3 16.3 5.4 14.8 9 14.8s6 1.5 6.5 4.7M15.5 5.4a3.3 3.3 0 0 1 0 6.2M18 15.2c2 .7 3.2 2.1 3.5 4.3`,
  bot: 'M7.5 8h9a3 3 0 0 1 3 3v5.5a3 3 0 0 1-3 3h-9a3 3 0 0 1-3-3V11a3 3 0 0 1 3-3zM12 8V4.5M9.2 12.5v1.7M14.8 12.5v1.7M2 13v2M22 13v2',
  chat: 'M6.5 4.5h11a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H11l-4.5 4v-4a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3z',
  clock: `${DISC}M12 7v5l3.3 2`,
  seal: `${SHIELD}M8.8 12l2.3 2.3 4.2-4.5`,
  sealOpen: SHIELD,
  sealBroken: `${SHIELD}M12 8v5M12 16v.01`,
  offline:
    'M3 9.5a13 13 0 0 1 3.5-2.4M11 5.8a13 13 0 0 1 10 3.7M6 13a9 9 0 0 1 4.3-2.4M15.5 11.2A9 9 0 0 1 18 13M9.2 16.2a4.3 4.3 0 0 1 5.6 0M12 19.5v.01M4 4l16 16',
  home: 'M4 11l8-7 8 7v9h-5.5v-5.5h-5V20H4z',
  leave: 'M10 4H6a1.5 1.5 0 0 0-1.5 1.5v13A1.5 1.5 0 0 0 6 20h4M9.5 12H20M16 8l4 4-4 4',
  book: 'M12 6.5C10 5 7 4.5 3.5 5v13.5C7 18 10 18.5 12 20c2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zV20',
  slate: 'M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8',
  chart: 'M4 4v16h16M7.5 15l4-5 3 2.5L20 6',
  grid: 'M4 4.5h16v15H4zM4 9.5h16M4 14.5h16M9.3 4.5v15M14.7 4.5v15',
  percent: `${ring(7, 7.5, 2.6)}${ring(17, 16.5, 2.6)}M18 5L6 19`,
  target: `${DISC}${ring(12, 12, 4.8)}M12 12v.01`,
  cards:
    'M11 4h7.5A1.5 1.5 0 0 1 20 5.5v11a1.5 1.5 0 0 1-1.5 1.5H11a1.5 1.5 0 0 1-1.5-1.5v-11A1.5 1.5 0 0 1 11 4zM6.5 7l-2.4.7a1.5 1.5 0 0 0-1 1.8L6 19.7a1.5 1.5 0 0 0 1.8 1M14.8 8.3l2 2.7-2 2.7-2-2.7z',
  chip: `${DISC}${ring(12, 12, 5)}M12 3v4M12 17v4M3 12h4M17 12h4`,
  coin: `${DISC}M10 16.5v-9h4.5M10 12h3.5`,
  glass: 'M6 4h12l-1.5 16h-9zM7.2 14.5h9.6',
  scissors: `${ring(6, 6.5, 2.6)}${ring(6, 17.5, 2.6)}M8.2 8L20 17.5M8.2 16L20 6.5`,
  sunrise: 'M2.5 18h19M7 18a5 5 0 0 1 10 0M12 6v3M4 10.5l2 2M20 10.5l-2 2',
} as const;

export type IconName = keyof typeof PATHS;

/** Decoration only: the control around it carries the name. */
export function Icon({
  name,
  size = 22,
  className,
}: {
  name: IconName;
  size?: number;
  className?: string | undefined;
}) {
  return (
    <svg
      className={className}
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.8"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
      style={{ flex: 'none' }}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
