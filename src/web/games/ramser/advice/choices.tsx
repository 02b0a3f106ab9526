/** Moves side by side, with what each can be expected to bring. */

import type { MoveValue } from '../../../../bots/ramser/advice.ts';
import { cardsOf } from '../../../../bots/ramser/question.ts';
import type { RamserMove } from '../../../../ramser/moves.ts';
import type { Language } from '../../../../text/language.ts';
import { useLanguage } from '../../../platform/language.ts';
import { percent } from '../../../text/amounts.ts';
import { useText } from '../../../text/index.ts';
import { textIn } from '../../../text/store.ts';
import styles from '../dialogs.module.css';
import { JassCard } from '../evening/index.ts';
import { cardsInWords } from '../telling.ts';

export const tricksInWords = (tricks: number): string => tricks.toFixed(1);

export const strokesInWords = (cost: number): string => cost.toFixed(cost < 0.1 ? 2 : 1);

/** Sampling proves no certainty, but a risk that did turn up is never shown as none. */
export const riskInWords = (share: number): string => (share > 0 && share < 0.005 ? '<1%' : percent(share));

export function moveInWords(move: RamserMove, language: Language): string {
  const { moves } = textIn(language, 'ramser-advice');
  if (move.type === 'pick') return moves.pick(move.sausage);
  if (move.type === 'play' || move.type === 'exchange') return moves[move.type](cardsInWords(cardsOf(move), language));
  return moves[move.type];
}

/** Small cards, or for a move without any its name. */
export function MoveSign({ move }: { readonly move: RamserMove }) {
  const language = useLanguage();
  return (
    <span className={styles.move} role="img" aria-label={moveInWords(move, language)}>
      {move.type !== 'play' && textIn(language, 'shared/names').ramserMoves[move.type]}
      {cardsOf(move).map((card) => (
        <JassCard key={card} card={card} />
      ))}
    </span>
  );
}

export function Choices({ rows }: { readonly rows: readonly (MoveValue & { readonly label?: string })[] }) {
  const language = useLanguage();
  const { columns } = useText('ramser-advice');
  return (
    <table className={styles.choices}>
      <thead>
        <tr>
          <th scope="col">{columns.move}</th>
          <th scope="col">{columns.tricks}</th>
          <th scope="col">{columns.risk}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ move, label, tricks, fineRisk }) => (
          <tr key={moveInWords(move, language)}>
            <th scope="row">
              {label && <span className={styles.verdict}>{label}</span>}
              <MoveSign move={move} />
            </th>
            <td>{tricksInWords(tricks)}</td>
            <td>{riskInWords(fineRisk)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
