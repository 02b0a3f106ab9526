/** As on the printed deck, the Ober holds his sign high and the Under holds his low. The König has a crown. */
import type { ReactNode } from 'react';
import type { Suit } from '../../../../core/cards.ts';
import { BLUE, GREEN, INK, RED, Sign, WHITE, YELLOW } from './signs.tsx';

const SKIN = '#f8d5ae';

const DRESS: Readonly<Record<Suit, { coat: string; trim: string; hair: string }>> = {
  d: { coat: BLUE, trim: RED, hair: '#b8742c' },
  h: { coat: RED, trim: GREEN, hair: '#d9a441' },
  s: { coat: '#3a3840', trim: BLUE, hair: '#6a4426' },
  c: { coat: GREEN, trim: RED, hair: '#8a4a22' },
};

interface CourtProps {
  readonly suit: Suit;
}

/** Centred on the origin. `children` are the beard or the mouth. */
function Head({ hair, children }: { hair: string; children: ReactNode }) {
  return (
    <>
      <path d="M-27-28C-44-14-33 4-42 20q4 14 20 9h44q16 5 20-9C33 4 44-14 27-28Z" fill={hair} />
      <path d="M-12 24v22q12 10 24 0V24Z" fill={SKIN} />
      <path d="M-27-28V2C-27 24-14 35 0 35S27 24 27 2V-28Z" fill={SKIN} />
      <path d="M-17 10h.1M17 10h.1" stroke="#f0a08a" strokeWidth="11" />
      <path d="M-11-3h.1M11-3h.1" strokeWidth="6.5" />
      <path d="M-18-11q6-5 13-2M18-11q-6-5-13-2M1-3l4 13h-7" fill="none" strokeWidth="2.4" />
      {children}
    </>
  );
}

const Moustache = ({ fill }: { fill: string }) => (
  <path d="M0 14C-9 9-13 20-25 14c2 12 19 12 25 5 6 7 23 7 25-5C13 20 9 9 0 14Z" fill={fill} strokeWidth="2.4" />
);

/** A sleeve is a thick line with an outline, slashed in a second colour. */
const Sleeve = ({ d, colour }: { d: string; colour: string }) => (
  <g fill="none">
    <path d={d} strokeWidth="33" />
    <path d={d} stroke={colour} strokeWidth="27" />
    <path d={d} stroke={YELLOW} strokeWidth="27" strokeDasharray="0 12 6 0" strokeLinecap="butt" />
  </g>
);

const Hand = ({ x, y }: { x: number; y: number }) => (
  <g transform={`translate(${x} ${y})`}>
    <rect x="-13" y="-12" width="26" height="24" rx="10" fill={SKIN} />
    <path d="M-4-11v8M4-11v8" strokeWidth="2" />
  </g>
);

function Doublet({ suit }: CourtProps) {
  const { coat, trim } = DRESS[suit];
  return (
    <>
      <path d="M-16 4C-34 10-52 12-54 34l10 76-14 42H58L44 110l10-76C52 12 34 10 16 4Z" fill={coat} />
      <path d="M-13 14H13V152H-13Z" fill={trim} />
      <path d="M0 44h.1M0 62h.1M0 80h.1" stroke={YELLOW} strokeWidth="9" />
      <path d="M-46 98H46V114H-46Z" fill={INK} />
      <rect x="-11" y="95" width="22" height="22" rx="4" fill={YELLOW} />
      <path d="M-16 2-34 12-18 32 0 16 18 32 34 12 16 2Z" fill={WHITE} />
    </>
  );
}

export function Ober({ suit }: CourtProps) {
  const { coat, trim, hair } = DRESS[suit];
  return (
    <>
      <Sleeve d="M-46 32-78 78-48 104" colour={trim} />
      <Sleeve d="M44 32 78 8 72-46" colour={trim} />
      <Doublet suit={suit} />
      <Hand x={-42} y={104} />
      <g transform="translate(0 -36)">
        <Head hair={hair}>
          <path d="M-7 28H7L0 46Z" fill={hair} strokeWidth="2.4" />
          <Moustache fill={hair} />
        </Head>
        <path d="M-25-30-21-68Q0-76 21-68L25-30Z" fill={coat} />
        <path d="M-24-46H24L25-30H-25Z" fill={YELLOW} />
        <path d="M-44-34Q0-42 44-34 40-20 0-22-40-20-44-34Z" fill={coat} />
        <path d="M-14-42C-42-56-44-92-14-104c-4 10 4 14 0 24 6 12 4 26 0 38Z" fill={WHITE} />
        <path d="M-14-42Q-28-68-21-90" fill="none" strokeWidth="2" />
      </g>
      <Hand x={72} y={-62} />
      <Sign suit={suit} x={64} y={-110} size={80} />
    </>
  );
}

/** The Schellen-Under is the fool of the pack. */
const FoolsCap = () => (
  <>
    <path d="M-29-22C-26-40-28-52-38-58-24-70-6-58 0-44 14-74 48-70 56-44 38-52 30-40 29-22Z" fill={RED} />
    <path d="M0-44C14-74 48-70 56-44 38-52 30-40 29-22H0Z" fill={BLUE} />
    <circle cx="-38" cy="-55" r="6" fill={YELLOW} />
    <circle cx="57" cy="-39" r="7" fill={YELLOW} />
  </>
);

export function Under({ suit }: CourtProps) {
  const { coat, trim, hair } = DRESS[suit];
  return (
    <g transform="translate(0 -16)">
      <g transform="translate(6)">
        <Sleeve d="M-46 32-80 72-54 104" colour={trim} />
        <Sleeve d="M46 32 72 56 66 72" colour={trim} />
        <path d="M-58 150H58L64 170H-64Z" fill={trim} />
        <Doublet suit={suit} />
        <Hand x={-46} y={106} />
        <g transform="translate(0 -36)">
          <Head hair={hair}>
            <path d="M-9 19q9 8 18 0" fill="none" stroke={RED} />
          </Head>
          {suit === 'd' ? <FoolsCap /> : <path d="M-29-26C-46-44-20-62 10-60 44-60 58-34 29-26Z" fill={coat} />}
          <rect x="-31" y="-31" width="62" height="11" rx="5" fill={YELLOW} />
        </g>
      </g>
      <circle cx="52" cy="116" r="48" fill={WHITE} />
      <Sign suit={suit} x={52} y={116} size={80} />
      <Hand x={70} y={72} />
    </g>
  );
}

export function King({ suit }: CourtProps) {
  const { coat, trim } = DRESS[suit];
  return (
    <>
      <path d="M-20 4C-60 10-80 22-86 60L-98 152H98L86 60C80 22 60 10 20 4Z" fill={coat} />
      <path d="M-44 30H44L54 152H-54Z" fill={trim} />
      <path
        d="M-20 0C-56 6-76 16-82 44Q-62 58-44 54L-62 152H-42L-24 46H24L42 152H62L44 54Q62 58 82 44C76 16 56 6 20 0Z"
        fill={WHITE}
      />
      <path
        d="M-64 34v7M-44 24v7M64 34v7M44 24v7M-38 70v7M-44 102v7M-50 134v7M38 70v7M44 102v7M50 134v7"
        strokeWidth="4.5"
      />
      <path d="M71-66h8V96h-8Z" fill={YELLOW} />
      <path d="M75-108l13 22-13 20-13-20Z" fill={YELLOW} />
      <rect x="63" y="-68" width="24" height="8" rx="4" fill={RED} />
      <Hand x={75} y={72} />
      <g transform="translate(4 -40)">
        <Head hair="#e4e0d6">
          <path d="M-27 6C-32 40-14 52 0 68 14 52 32 40 27 6 20 20 10 16 0 16S-20 20-27 6Z" fill="#e4e0d6" />
          <path d="M-5 27H5" stroke={RED} />
          <path d="M-9 36l2 9M9 36l-2 9M0 40v14" strokeWidth="2" />
          <Moustache fill={WHITE} />
        </Head>
        <path d="M-28-40C-30-80 30-80 28-40Z" fill={coat} />
        <path d="M-30-30-42-76-19-52 0-88 19-52 42-76 30-30Z" fill={YELLOW} />
        <rect x="-33" y="-35" width="66" height="14" rx="4" fill={YELLOW} />
        <path d="M-18-28h.1M0-28h.1M18-28h.1" stroke={RED} strokeWidth="7" />
        <circle cx="-41" cy="-79" r="5" fill={RED} />
        <circle cy="-92" r="6" fill={RED} />
        <circle cx="41" cy="-79" r="5" fill={RED} />
      </g>
      <circle cy="78" r="46" fill={WHITE} />
      <Sign suit={suit} x={0} y={78} size={76} />
    </>
  );
}
