/** The sausages, drawn on a field of 120 by 48. */
import type { CSSProperties, ReactElement } from 'react';
import { nameKey } from '../../../../core/names.ts';
import { wobble } from './wobble.ts';

/** Outline, skin, the side that the lamp shines on, and the meat inside. */
type Colours = readonly [edge: string, skin: string, lit: string, meat: string];

const COLOURS = {
  cervelat: ['#5d200c', '#a8481f', '#cf7139', '#eba795'],
  bratwurst: ['#7d5526', '#d2a868', '#efd7a6', '#f3e7d2'],
  landjaeger: ['#2b0b08', '#5e1c14', '#843022', '#9c352b'],
  saucisson: ['#3f130c', '#7f2f1b', '#a9522d', '#c85a52'],
  wienerli: ['#7a3510', '#cf7430', '#eea25c', '#f0b8a2'],
  salami: ['#4b2a24', '#a9877b', '#ddcdc0', '#ab3a34'],
  blutwurst: ['#170909', '#38191a', '#5c3130', '#4e1f1e'],
  smoked: ['#451a0b', '#853d1b', '#b06532', '#d98b79'],
  paprika: ['#55120a', '#a52c16', '#d2532c', '#cf5a3e'],
} as const satisfies Record<string, Colours>;

type Kind = keyof typeof COLOURS;

const KINDS: readonly (readonly [RegExp, Kind])[] = [
  [/[cs]ervela|kl[öo]e?pfer|stumpen/, 'cervelat'],
  [/brat|olma|weiss|chipolata|kalbs/, 'bratwurst'],
  [/landj|gendarme|pantli/, 'landjaeger'],
  [/saucis|boutefas|longeole|waadt/, 'saucisson'],
  [/wiener|frankfurt|hot ?dog|knack/, 'wienerli'],
  [/salam|salsiz|mostbr/, 'salami'],
  [/blut|boudin|black/, 'blutwurst'],
  [/chorizo|merguez|paprika|scharf/, 'paprika'],
];

const kindOf = (name: string): Kind =>
  KINDS.find(([pattern]) => pattern.test(nameKey(name)))?.[1] ?? (wobble(nameKey(name)) < 0.6 ? 'smoked' : 'paprika');

/** A round body along a line: its shadow, outline, skin, lit side and gloss. */
function Body({ d, girth, colours: [edge, skin, lit] }: { d: string; girth: number; colours: Colours }) {
  return (
    <>
      <path d={d} stroke="#1c0d03" strokeOpacity={0.3} strokeWidth={girth + 1} transform="translate(1 3)" />
      <path d={d} stroke={edge} strokeWidth={girth + 1.6} />
      <path d={d} stroke={skin} strokeWidth={girth - 0.6} transform="translate(0 -.4)" />
      <path
        d={d}
        stroke={lit}
        strokeOpacity={0.45}
        strokeWidth={girth * 0.7}
        transform={`translate(0 ${-girth / 9})`}
      />
      <path d={d} stroke={lit} strokeWidth={girth * 0.4} transform={`translate(0 ${-girth / 5.5})`} />
      <path
        d={d}
        stroke="#fff"
        strokeOpacity={0.45}
        strokeWidth={girth * 0.1}
        pathLength={100}
        strokeDasharray="34 7 5 100"
        strokeDashoffset={-6}
        transform={`translate(0 ${-girth / 3.8})`}
      />
    </>
  );
}

const TWINE = '#efe2c2';

const specks = (seed: string, count: number, x: number, y: number, width: number, height: number): string =>
  Array.from(
    { length: count },
    (_, n) =>
      `M${(x + ((n + wobble(seed, n)) / count) * width).toFixed(1)} ${(y + wobble(seed, n, 1) * height).toFixed(1)}h.5`,
  ).join('');

function PressedStick({ y, turn }: { y: number; turn: number }) {
  const [edge, skin, lit] = COLOURS.landjaeger;
  return (
    <g transform={`rotate(${turn} 12 24) translate(0 ${y})`}>
      <rect x={15} y={3} width={95} height={14} rx={3} fill="#1c0d03" opacity={0.3} />
      <rect x={14} width={95} height={14} rx={3} fill={skin} stroke={edge} strokeWidth={1.2} />
      <rect x={15.5} y={1.2} width={92} height={8.5} rx={2} fill={lit} />
      <path d={specks(`stick${y}`, 26, 18, 2.5, 86, 8)} stroke="#dfa88b" strokeOpacity={0.7} strokeWidth={1.3} />
      <path d="M20 2.4h34m5 0h8" stroke="#fff" strokeOpacity={0.3} />
    </g>
  );
}

function whole(kind: Kind): ReactElement {
  const colours = COLOURS[kind];
  const [edge] = colours;
  switch (kind) {
    case 'cervelat':
      return (
        <>
          <path d="m22 34-7 4m83-4 7 4" stroke={edge} strokeWidth={5} />
          <Body d="M34 27Q60 13 86 27" girth={25} colours={colours} />
          <path d="m18 32.5 3 5.5m81-5.5-3 5.5" stroke="#d8dde0" strokeWidth={2.6} />
        </>
      );
    case 'bratwurst':
      return (
        <>
          <Body d="M14 29Q60 9 106 29" girth={18} colours={colours} />
          <path
            d="m24 31 5-14m8 10 6-14m9 12 6-13m9 14 6-13m8 16 6-12m7 16 5-11"
            stroke="#5b2d0e"
            strokeOpacity={0.85}
            strokeWidth={3}
          />
        </>
      );
    case 'landjaeger':
      return (
        <>
          <path d="M17 16Q2 24 17 31" stroke={edge} strokeWidth={3} />
          <PressedStick y={9} turn={-2} />
          <PressedStick y={24} turn={2} />
        </>
      );
    case 'saucisson':
      return (
        <>
          <path d="M18 23 9 19m9 4-9 4m93-4 8-3m-8 3 8 3" stroke={edge} strokeWidth={3.5} />
          <Body d="M34 23Q60 21 86 23" girth={33} colours={colours} />
          <path d={specks('saucisson', 34, 26, 12, 68, 23)} stroke="#efbd96" strokeOpacity={0.5} strokeWidth={1.8} />
          <path
            d="M40 6q-6 17 0 34M60 5q-3 17 0 34M80 6q6 17 0 34M16 19v8m88-8v8M17 24q43 5 87 0 8 4 6 12"
            stroke={TWINE}
            strokeWidth={1.2}
          />
          <circle cx={110} cy={39} r={4.5} fill="#2f8a4a" stroke="#15502a" />
        </>
      );
    case 'wienerli':
      return (
        <>
          <path d="M11 21q-7 7 1 14" stroke={edge} strokeWidth={2.4} />
          <Body d="M15 20Q60 4 107 18" girth={11} colours={colours} />
          <Body d="M16 35Q62 20 108 33" girth={11} colours={colours} />
        </>
      );
    case 'salami':
      return (
        <>
          <Body d="M26 23H96" girth={23} colours={colours} />
          <path d={specks('salami', 40, 20, 15, 82, 17)} stroke="#fff" strokeOpacity={0.6} strokeWidth={1.6} />
          <path
            d="M34 11q-4 12 0 24m18-24q-3 12 0 24m18-24q3 12 0 24m18-24q4 12 0 24M14 23C0 8 0 38 14 23"
            stroke="#a3271f"
          />
        </>
      );
    default:
      return (
        <>
          <path d="m17 34-8 3m8-3-5 7m91-7 8 3m-8-3 5 7" stroke={edge} strokeWidth={3} />
          <Body d="M25 28Q60 6 95 28" girth={20} colours={colours} />
          <path d="m14 31 5 7q-2 6-6 7m93-14-5 7" stroke={TWINE} strokeWidth={1.4} />
        </>
      );
  }
}

/** The stump, and a row of slices leaning on each other. */
function sliced(kind: Kind): ReactElement {
  const colours = COLOURS[kind];
  const [edge, skin, , meat] = colours;
  const round = kind === 'landjaeger' ? 4 : 13;
  return (
    <>
      <Body d="M19 25 33 23" girth={24} colours={colours} />
      {[0, 1, 2, 3, 4].map((slice) => (
        <g
          key={slice}
          transform={`translate(${40 + slice * 16} ${23 + slice * 0.6}) rotate(${slice * 7})`}
          data-slice
          style={{ '--slice': slice } as CSSProperties}
        >
          <rect x={-12} y={-11} width={23} height={27} rx={round} fill="#1c0d03" opacity={0.3} />
          <rect x={-13} y={-13} width={22} height={26} rx={round} fill={skin} stroke={edge} />
          <rect x={-9.5} y={-12} width={19.5} height={24} rx={round} fill={meat} stroke={skin} />
          <path d={specks(`slice${slice}`, 8, -6, -7, 12, 14)} stroke="#fff" strokeOpacity={0.55} strokeWidth={1.5} />
        </g>
      ))}
    </>
  );
}

interface SausageProps {
  readonly name: string;
  readonly cut?: boolean;
  readonly className?: string | undefined;
}

/** A picture that suits the name. It is decoration: say the name beside it. */
export function SausageArt({ name, cut = false, className }: SausageProps) {
  return (
    <svg className={className} viewBox="0 0 120 48" fill="none" strokeLinecap="round" aria-hidden="true">
      {(cut ? sliced : whole)(kindOf(name))}
    </svg>
  );
}
