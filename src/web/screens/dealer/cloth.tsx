/** The table from the dealer's side: box 1 at the left, and the house's own cards nearest. */
import type { CSSProperties, ReactNode } from 'react';
import type { Box, Hand, Place, Stake } from '../../../blackjack/state.ts';
import type { Card } from '../../../core/cards.ts';
import type { Rappen } from '../../../core/money.ts';
import { Counted } from '../../games/blackjack/paying/tray.tsx';
import { BetStack } from '../../games/blackjack/table/bet-stack.tsx';
import { Shoe } from '../../games/blackjack/table/dealer.tsx';
import { Fan, useArrival } from '../../games/blackjack/table/fan.tsx';
import hands from '../../games/blackjack/table/hand.module.css';
import { samePlace } from '../../games/blackjack/table/reading.ts';
import { StageContext, useStage } from '../../games/blackjack/table/stage.ts';
import { useLanguage } from '../../platform/language.ts';
import { francs } from '../../text/amounts.ts';
import { useText } from '../../text/index.ts';
import { classes } from '../../ui/index.ts';
import styles from './cloth.module.css';
import { callText, placeName } from './pit-boss.ts';
import type { Step } from './work/tasks.ts';

interface Pointing {
  /** The place that the task is about, or that the pit boss points to. */
  focus: Place | null;
  /** `null` while no card is due. */
  onPlace: ((place: Place) => void) | null;
}

type SpotProps = Pointing & {
  place: Place;
  cards: readonly (Card | null)[];
  shortcut: string | undefined;
  children?: ReactNode;
};

/** Where cards go. */
function Spot({ place, cards, shortcut, focus, onPlace, children }: SpotProps) {
  const language = useLanguage();
  const t = useText('dealer');
  const words = useText('blackjack');
  const { felt } = useStage();
  const arrival = useArrival(place, cards);
  const lying = cards.map((card) => (card ? words.card(card) : words.faceDown)).join(', ');
  return (
    <button
      type="button"
      className={classes(styles.spot, hands.split, focus && samePlace(focus, place) && styles.focus)}
      aria-label={`${placeName(felt, place, language)}: ${lying || t.noCards}`}
      aria-keyshortcuts={onPlace ? shortcut : undefined}
      aria-disabled={!onPlace}
      data-hand={place === 'dealer' ? place : `${place.box}-${place.hand}`}
      onClick={() => onPlace?.(place)}
    >
      <Fan cards={cards} {...arrival} />
      {children}
    </button>
  );
}

const isDone = ({ status, wagers }: Hand): boolean => status === 'bust' && wagers.every(({ result }) => result);

/** Side bets and insurance, for as long as they lie on the cloth. */
function Extras({ stakes }: { stakes: readonly Stake[] }) {
  const t = useText('dealer');
  const lying = stakes.flatMap((stake) => [
    ...(['perfectPairs', 'houseMoney'] as const)
      .filter((bet) => stake[bet] > 0 && !stake.sideBets.some((result) => result.bet === bet))
      .map((bet) => `${t.short[bet]} ${francs(stake[bet])}`),
    ...(stake.insurance && stake.insuranceNet === null ? [`${t.short.insurance} ${francs(stake.insurance)}`] : []),
  ]);
  return <small className={styles.extras}>{lying.join(' · ')}</small>;
}

function BoxOnCloth({ box, speech, ...pointing }: Pointing & { box: Box; speech: string | null }) {
  const wagers = box.stakes.map(({ player, stake }) => ({ player, amount: stake, result: null }));
  const played: readonly Hand[] =
    box.hands.length > 0 ? box.hands : [{ cards: [], wagers, doubled: false, status: 'open' }];
  // A box's key goes to its hand in play, or else to one that lies face down.
  const inPlay = played.findIndex(({ status }) => status === 'open' || status === 'drawing');
  const keyed = Math.max(0, inPlay >= 0 ? inPlay : played.findIndex(({ cards }) => cards.includes(null)));
  return (
    <div className={styles.box} style={{ '--hands': played.length } as CSSProperties}>
      <p className={styles.name} translate="no">
        <b>{box.box}</b> {box.stakes[0]?.player}
      </p>
      {speech && (
        <p key={speech} className={styles.speech} aria-hidden="true">
          {speech}
        </p>
      )}
      <div className={styles.hands}>
        {played.map((hand, index) => (
          <Spot
            key={index}
            place={{ box: box.box, hand: index }}
            cards={isDone(hand) ? [] : hand.cards}
            shortcut={index === keyed ? String(box.box) : undefined}
            {...pointing}
          >
            <span className={styles.wagers}>
              {hand.wagers.map(({ player, amount, result }) => (
                <BetStack key={player} amount={amount} net={result?.net} />
              ))}
            </span>
          </Spot>
        ))}
      </div>
      <Extras stakes={box.stakes} />
    </div>
  );
}

const MOST_IN_A_ROW = 3;

export function Cloth({ step, chips, ...pointing }: Pointing & { step: Step; chips: readonly Rappen[] }) {
  const language = useLanguage();
  const t = useText('dealer');
  const { felt, moved, call } = step;
  const { boxes } = felt;
  const half = boxes.length > MOST_IN_A_ROW ? Math.ceil(boxes.length / 2) : boxes.length;
  const rows = [boxes.slice(0, half), boxes.slice(half)].filter((row) => row.length > 0);
  return (
    <StageContext
      value={{ felt, event: moved, you: null, nameOf: (name) => name, markOf: () => null, speechOf: () => null }}
    >
      <div className={styles.cloth} data-table>
        <div className={styles.boxes}>
          {rows.map((row, index) => (
            <div key={index} className={styles.row}>
              {row.map((box) => (
                <BoxOnCloth
                  key={box.box}
                  box={box}
                  speech={call?.box === box.box ? callText(call, language) : null}
                  {...pointing}
                />
              ))}
            </div>
          ))}
        </div>
        <div className={styles.house}>
          <div className={styles.bank} data-landmark="bank">
            {chips.length > 0 ? <Counted chips={chips} /> : <Limits />}
          </div>
          <Spot place="dealer" cards={felt.dealer} shortcut="D" {...pointing}>
            {felt.dealer.length === 0 && <span className={styles.empty}>{t.house}</span>}
          </Spot>
          <div>
            <Shoe />
          </div>
        </div>
      </div>
    </StageContext>
  );
}

function Limits() {
  const { minBet, maxBet, blackjackPays } = useStage().felt.rules;
  return (
    <p className={styles.limits}>
      {francs(minBet)}–{francs(maxBet)}
      <br />
      BJ {blackjackPays}
    </p>
  );
}
