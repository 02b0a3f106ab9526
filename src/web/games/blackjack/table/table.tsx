import {
  type CSSProperties,
  type ReactNode,
  type RefObject,
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
} from 'react';
import { BOX_NUMBERS } from '../../../../blackjack/betting.ts';
import { boxAt } from '../../../../blackjack/felt.ts';
import type { Felt } from '../../../../blackjack/state.ts';
import { useText } from '../../../text/index.ts';
import { flyTo } from '../../../ui/cards/fly.ts';
import { classes } from '../../../ui/index.ts';
import { type Betting, BoxView } from './box.tsx';
import { Dealer, Limits, Shoe } from './dealer.tsx';
import { Lettering } from './lettering.tsx';
import { MiniBox } from './mini-box.tsx';
import { PayTable, SIDE_BETS } from './pay-table.tsx';
import { landmark, type Stage, StageContext } from './stage.ts';
import styles from './table.module.css';

/** From this size on, seven boxes fit side by side in full. */
const roomy = matchMedia('(min-width: 1080px) and (min-height: 640px)');

function watchRoom(changed: () => void): () => void {
  roomy.addEventListener('change', changed);
  return () => roomy.removeEventListener('change', changed);
}

/** When it goes with its deal, copies of that deal's cards are swept off the table. */
function Sweep({ table }: { table: RefObject<HTMLElement | null> }) {
  useLayoutEffect(
    () => () => {
      const cloth = table.current;
      const cards = [...(cloth?.querySelectorAll('[data-card]') ?? [])].map((card) => ({
        copy: card.cloneNode(true) as HTMLElement,
        place: card.getBoundingClientRect(),
      }));
      for (const { copy, place } of cards) {
        copy.removeAttribute('data-card');
        copy.ariaHidden = 'true';
        copy.style.cssText = `position:fixed;pointer-events:none;inset:${place.y}px auto auto ${place.x}px;width:${place.width}px`;
        cloth?.append(copy);
      }
      for (const { copy } of cards) {
        flyTo(copy, landmark(copy, 'discards'), { duration: 340, scale: 0.4, fade: true }).then(() => copy.remove());
      }
    },
    [table],
  );
  return null;
}

/** How far a box is from the middle, and how many hands it must make room for. */
const placeInArc = (felt: Felt, box: number) =>
  ({ '--out': ((box - 4) / 3) ** 2, '--hands': boxAt(felt, box)?.hands.length || 1 }) as CSSProperties;

interface TableProps {
  stage: Stage;
  /** The dealer's words. */
  call: string;
  /** The box that a small screen shows large. */
  spotlight: number;
  onSpotlight: (box: number) => void;
  betting: Betting | null;
  onRules: () => void;
  /** The controls. */
  children: ReactNode;
}

export function Table({ stage, call, spotlight, onSpotlight, betting, onRules, children }: TableProps) {
  const t = useText('blackjack');
  const wide = useSyncExternalStore(watchRoom, () => roomy.matches);
  const table = useRef<HTMLDivElement>(null);
  const { rules, deal, phase } = stage.felt;
  const ledgerLines = rules.coPlayers > 2 ? Math.max(3, 0.72 * (rules.coPlayers + 1)) : rules.coPlayers + 1;
  return (
    <StageContext value={stage}>
      <div
        ref={table}
        className={classes(styles.table, wide ? styles.wide : styles.compact)}
        style={{ '--ledger-lines': ledgerLines } as CSSProperties}
        data-table
      >
        <Sweep key={deal} table={table} />
        <div className={styles.cloth}>
          <div className={styles.top}>
            <Limits onOpen={onRules} />
            {wide && SIDE_BETS.map((bet) => rules[bet] && <PayTable key={bet} bet={bet} className={styles[bet]} />)}
            <Dealer call={call} />
            <Shoe />
          </div>
          <div className={styles.lettering}>
            <Lettering wide={wide} />
          </div>
          <div className={styles.arc}>
            {BOX_NUMBERS.map((number) => (
              <div key={number} style={placeInArc(stage.felt, number)}>
                {wide ? (
                  <BoxView number={number} where="arc" betting={betting} />
                ) : (
                  <MiniBox number={number} current={number === spotlight} onPick={() => onSpotlight(number)} />
                )}
              </div>
            ))}
          </div>
        </div>
        {!wide && (
          <div className={styles.spotlight}>
            <BoxView
              key={spotlight}
              number={spotlight}
              where="spotlight"
              betting={phase === 'betting' ? betting : null}
            />
            {betting && phase !== 'betting' && (
              <button
                type="button"
                className={styles.sweep}
                aria-label={t.sweep}
                onClick={() => onSpotlight(spotlight)}
              />
            )}
          </div>
        )}
        <div className={styles.rail}>{children}</div>
      </div>
    </StageContext>
  );
}
