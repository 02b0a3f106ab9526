import { useState } from 'react';
import { CHART_CODES, UPCARDS } from '../../../analysis/chart.ts';
import type { StartingHand } from '../../../analysis/starts.ts';
import type { BlackjackRules } from '../../../blackjack/rules.ts';
import { known } from '../../../core/lists.ts';
import { FRANC } from '../../../core/money.ts';
import { seededRandom } from '../../../core/random.ts';
import { type Code, decisionOn, handsIn, labelOf, type Row } from '../../games/blackjack/chart/rows.ts';
import { sampleCards } from '../../games/blackjack/chart/sample-cards.ts';
import { reasonFor } from '../../games/blackjack/coach/reasons.ts';
import type { Asked } from '../../games/blackjack/odds/analyser.ts';
import { pointsLabel } from '../../games/blackjack/odds/figures.ts';
import { MoveValues } from '../../games/blackjack/odds/parts.tsx';
import { useLanguage } from '../../platform/language.ts';
import { useText } from '../../text/index.ts';
import { textIn } from '../../text/store.ts';
import { PlayingCard } from '../../ui/cards/playing-card.tsx';
import { Dialog, Hint, IconButton, Select } from '../../ui/index.ts';
import { Pending } from '../../ui/pending.tsx';
import { Terms } from '../../ui/terms.tsx';
import styles from './cell-dialog.module.css';
import { Swatch } from './grid.tsx';

const nameOf = ({ cards }: StartingHand): string => cards.map(pointsLabel).join(' + ');

const firstMoveOf = (code: Code) => (code === 'add' || code === 'cash' ? code : CHART_CODES[code][0]);

interface ValuesProps {
  rules: BlackjackRules;
  row: Row;
  code: Code;
  /** Those against the cell's upcard. */
  starts: readonly StartingHand[];
  onStep: (columns: number) => void;
}

function CellValues({ rules, row, code, starts, onStep }: ValuesProps) {
  const t = useText('strategy');
  const language = useLanguage();
  const [chosen, setChosen] = useState<string | null>(null);
  const hands = handsIn(row, starts);
  const commonest = hands.reduce((most, each) => (each.chance > most.chance ? each : most));
  const start = hands.find((each) => nameOf(each) === chosen) ?? commonest;
  const decision = decisionOn(row.kind, start);
  const houseMoney = row.kind === 'houseMoney';
  const cards = sampleCards(seededRandom(1), start, houseMoney);
  return (
    <>
      <div className={styles.matchup}>
        <figure>
          <div>
            <PlayingCard card={cards.hand[0]} />
            <PlayingCard card={cards.hand[1]} />
          </div>
          <figcaption>{t.you}</figcaption>
        </figure>
        <figure>
          <div>
            <IconButton icon="back" label={t.lowerUpcard} onClick={() => onStep(-1)} />
            <PlayingCard card={cards.upcard} />
            <IconButton icon="next" label={t.higherUpcard} onClick={() => onStep(1)} />
          </div>
          <figcaption>{t.dealer}</figcaption>
        </figure>
      </div>
      <div className={styles.verdict} role="status">
        <Swatch code={code} />
        <p>
          <b>{t.meanings[code]}.</b>{' '}
          <Terms of="blackjack">
            {decision.move === firstMoveOf(code)
              ? reasonFor(language, rules, decision)
              : t.closeCall(textIn(language, 'shared/names').blackjackMoves[decision.move])}
          </Terms>
        </p>
      </div>
      <MoveValues values={decision.values} stake={100 * FRANC} />
      <Hint>{houseMoney ? t.per100Added : t.per100}</Hint>
      {hands.length > 1 && (
        <Select
          label={t.exactCards}
          value={nameOf(start)}
          options={hands.map((each) => ({ value: nameOf(each), label: nameOf(each) }))}
          onChange={setChosen}
        />
      )}
    </>
  );
}

interface CellProps {
  rules: BlackjackRules;
  starts: Asked<StartingHand[]>;
  row: Row;
  column: number;
  onClose: () => void;
}

/** The values behind one cell. Its neighbours are a step away, since a cell is narrower than a fingertip. */
export function CellDialog({ rules, starts, row, column: tapped, onClose }: CellProps) {
  const t = useText('strategy');
  const [column, setColumn] = useState(tapped);
  const upcard = known(UPCARDS[column], 'upcard');
  return (
    <Dialog title={t.against(t.rowNames[row.kind](labelOf(row)), pointsLabel(upcard))} onClose={onClose}>
      {starts.answer && !starts.busy ? (
        <CellValues
          rules={rules}
          row={row}
          code={known(row.codes[column], 'code')}
          starts={starts.answer.filter((start) => start.upcard === upcard)}
          onStep={(step) => setColumn((column + step + UPCARDS.length) % UPCARDS.length)}
        />
      ) : (
        <Pending {...starts} />
      )}
    </Dialog>
  );
}
