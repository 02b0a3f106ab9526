import { formatFrancs } from '../../../../core/money.ts';
import { pickOf } from '../../../../ramser/evening.ts';
import type { RamserMove } from '../../../../ramser/moves.ts';
import { type Sausage, sausagesPerRound } from '../../../../ramser/rules.ts';
import type { Evening } from '../../../../ramser/state.ts';
import { useText } from '../../../text/index.ts';
import styles from './board.module.css';
import { SausageArt } from './sausage.tsx';

/** Names may repeat, so each sausage is told from its twins by how many come before it. */
const keyed = (sausages: readonly Sausage[]): (Sausage & { key: string })[] =>
  sausages.map((sausage, place) => ({
    ...sausage,
    key: `${sausages.slice(0, place).filter(({ name }) => name === sausage.name).length} ${sausage.name}`,
  }));

const described = ({ name, price }: Sausage): string => `${name}, ${formatFrancs(price)}`;

function Label({ name, price }: Sausage) {
  return (
    <span className={styles.label} aria-hidden="true">
      <span className={styles.name}>{name}</span>
      {formatFrancs(price)}
    </span>
  );
}

/** The slices of the evening's first sausage stay on the board until its round is over. */
function slicesOn({ stretches, board, seats }: Evening): Sausage | undefined {
  const won = stretches.flatMap((stretch) => stretch.won);
  return won.length + board.length === sausagesPerRound(seats.length) ? won[0] : undefined;
}

/** The sausages still to be won. It fills the box that it is given, and names them where there is room. */
export function Board({
  evening,
  className = '',
}: {
  readonly evening: Evening;
  readonly className?: string | undefined;
}) {
  const t = useText('evening');
  const slices = slicesOn(evening);
  return (
    <div className={`${styles.board} ${className}`}>
      <ul className={styles.sausages} aria-label={t.board}>
        {keyed(evening.board).map(({ key, ...sausage }) => (
          <li key={key} className={styles.sausage} aria-label={described(sausage)}>
            <SausageArt name={sausage.name} />
            <Label {...sausage} />
          </li>
        ))}
        {slices && (
          <li className={styles.sausage} aria-hidden="true">
            <SausageArt name={slices.name} cut />
            <span className={styles.label}>{t.forEveryone}</span>
          </li>
        )}
      </ul>
    </div>
  );
}

interface PickerProps {
  readonly board: readonly Sausage[];
  readonly onPick: (move: RamserMove & { readonly type: 'pick' }) => void;
}

/** A button for each sausage on the board. */
export function SausagePicker({ board, onPick }: PickerProps) {
  const t = useText('evening');
  return (
    <fieldset className={styles.picker} aria-label={t.pick}>
      {keyed(board).map(({ key, ...sausage }) => (
        <button
          key={key}
          type="button"
          className={styles.choice}
          aria-label={described(sausage)}
          data-answer
          onClick={() => onPick(pickOf(board, sausage))}
        >
          <SausageArt name={sausage.name} />
          <Label {...sausage} />
        </button>
      ))}
    </fieldset>
  );
}

interface PrizeProps {
  readonly winner: string;
  readonly sausage: string;
  /** The evening's first: the `picked` event says so. */
  readonly cutUp: boolean;
}

/** A sausage just won, served on a plate. */
export function Prize({ winner, sausage, cutUp }: PrizeProps) {
  const t = useText('evening');
  return (
    <div className={styles.prize}>
      <div className={styles.plate}>
        <SausageArt name={sausage} cut={cutUp} />
      </div>
      <p className={styles.headline}>{t.takes(winner, sausage)}</p>
      <p>{cutUp ? t.cutUp : t.wiped}</p>
    </div>
  );
}
