import type { CSSProperties } from 'react';
import type { Viewer } from '../../../../core/game.ts';
import { sausagesOf } from '../../../../ramser/evening.ts';
import type { Sausage } from '../../../../ramser/rules.ts';
import type { Evening } from '../../../../ramser/state.ts';
import { shortNames } from '../../../../slate/evening/short-names.ts';
import type { NameOf } from '../../../../text/language.ts';
import { useText } from '../../../text/index.ts';
import styles from './chalk.module.css';
import { FittedName } from './fitted-name.tsx';
import { SausageArt } from './sausage.tsx';
import { Tally } from './tally.tsx';

function Won({ sausages }: { readonly sausages: readonly Sausage[] }) {
  const t = useText('evening');
  const latest = sausages.at(-1);
  if (!latest) return <span />;
  return (
    <span className={styles.won} role="img" aria-label={t.won(sausages.map(({ name }) => name).join(', '))}>
      <SausageArt name={latest.name} />
      {sausages.length > 1 && `×${sausages.length}`}
    </span>
  );
}

interface SlateProps {
  readonly evening: Evening;
  readonly nameOf: NameOf;
  /** Whose line is written in yellow chalk. */
  readonly me?: Viewer;
  /** For a slate that is read beside others, where first names are not enough. */
  readonly wholeNames?: boolean;
  readonly className?: string | undefined;
}

/** A line of chalk for each player. It fills the box that it is given, which needs a height. */
export function Slate({ evening, nameOf, me = null, wholeNames, className = '' }: SlateProps) {
  const t = useText('evening');
  const { seats, rules, dealer } = evening;
  // On the way to a high target, the strokes stay large for as long as they can.
  const room = Math.max(...seats.map(({ strokes }) => Math.min(strokes, rules.target)));
  const names = seats.map(({ player }) => nameOf(player));
  const shown = wholeNames ? names : shortNames(names);
  return (
    <div className={`${styles.frame} ${className}`} data-whole-names={wholeNames}>
      <ul className={styles.lines} aria-label={t.slate} style={{ '--players': seats.length } as CSSProperties}>
        {seats.map(({ player, strokes }, place) => (
          <li
            key={player}
            className={[styles.line, player === me && styles.mine, strokes >= rules.target && styles.reached]
              .filter(Boolean)
              .join(' ')}
          >
            <span className={styles.who}>
              <FittedName name={nameOf(player)} shown={shown} place={place} />
              {/* Every line keeps room for the mark, so that the strokes stay put when the deal passes. */}
              <svg
                className={styles.dealer}
                visibility={player === dealer ? undefined : 'hidden'}
                viewBox="0 0 16 16"
                role="img"
                aria-label={t.deals}
              >
                <path d="M7 2.2 14.5 3l-1 11L6 13.2ZM4.5 3.5 1 4.4l2.5 9.4" />
              </svg>
            </span>
            <Tally count={strokes} room={room} seed={player} />
            <Won sausages={sausagesOf(evening, player)} />
            <span className={styles.count} role="img" aria-label={t.strokes(strokes, rules.target)}>
              {strokes}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
