/** How a shift went, and what to practise. */
import { useEffect, useState } from 'react';
import { chf } from '../../../text/language.ts';
import { percent } from '../../text/amounts.ts';
import { useText } from '../../text/index.ts';
import { Figures } from '../../ui/drill/standing.tsx';
import { Button, Hint, Icon, LinkButton, Page, Panel } from '../../ui/index.ts';
import { Terms } from '../../ui/terms.tsx';
import { kept, type Shift } from './books.ts';
import styles from './dealer.module.css';
import { beats, LEVEL_NAMES, type LevelName, mispaid, scoreOf, weakSpots } from './work/shift.ts';
import type { Skill } from './work/tasks.ts';

const DRILLS: Readonly<Partial<Record<Skill, string>>> = {
  totals: 'totals',
  house: 'draws',
  insurance: 'payouts',
  payouts: 'payouts',
  blackjack: 'payouts',
  sideBets: 'sideBets',
};

/** From here on, the next level is the one to try. */
export const GOOD_ENOUGH = 0.95;

export function Report({ shift, onStart }: { shift: Shift; onStart: (level: LevelName) => void }) {
  const t = useText('dealer');
  const { books, level } = shift;
  const [score] = useState(() => scoreOf(books));
  const [isBest] = useState(() => !beats(kept.get().bests[level] ?? score, score));
  useEffect(() => {
    if (isBest) kept.set({ ...kept.get(), bests: { ...kept.get().bests, [level]: score } });
  }, [isBest, level, score]);
  const { over, under } = mispaid(books);
  const spots = weakSpots(books);
  const next = LEVEL_NAMES[LEVEL_NAMES.indexOf(level) + 1];
  const goesOn = next !== undefined && score.accuracy >= GOOD_ENOUGH;
  return (
    <Page title={t.report.title} back="/dealer">
      <Panel paper title={t.levels[level].name}>
        {isBest && (
          <p className={styles.best}>
            <Icon name="seal" /> {t.report.best}
          </p>
        )}
        <Figures
          pairs={[
            [t.report.accuracy, t.report.share(percent(score.accuracy), books.tasks - books.slips.length, books.tasks)],
            [t.report.pace, t.secondsAStep(score.secondsAStep.toFixed(1))],
            [t.report.overpaid, chf(over)],
            [t.report.underpaid, chf(under)],
          ]}
        />
        <Hint>{t.report.stopped}</Hint>
      </Panel>
      <Panel title={t.report.practise}>
        {spots.length === 0 && <p>{t.report.nothing}</p>}
        {spots.map(({ skill, slips }) => (
          <div key={skill} className={styles.spot}>
            <span>
              <Terms of="blackjack">{t.skills[skill]}</Terms> <small>{t.report.slips(slips)}</small>
            </span>
            {DRILLS[skill] && (
              <LinkButton href={`/drills/${DRILLS[skill]}`} aria-label={`${t.report.drill}: ${t.skills[skill]}`}>
                {t.report.drill}
              </LinkButton>
            )}
          </div>
        ))}
      </Panel>
      <div className={styles.phrases}>
        <Button variant={goesOn ? 'secondary' : 'primary'} onClick={() => onStart(level)}>
          {t.report.again}
        </Button>
        {next && (
          <Button variant={goesOn ? 'primary' : 'secondary'} onClick={() => onStart(next)}>
            {t.report.nextLevel}
          </Button>
        )}
      </div>
    </Page>
  );
}
