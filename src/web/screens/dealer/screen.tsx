import { useState } from 'react';
import { Redirect, useLocation, useRoute } from 'wouter';
import { chosenRules } from '../../games/blackjack/odds/chosen-rules.ts';
import { RulesButton } from '../../games/blackjack/odds/parts.tsx';
import { useSignal } from '../../platform/signal.ts';
import { percent } from '../../text/amounts.ts';
import { useText } from '../../text/index.ts';
import { Confirm, Hint, LinkButton, MenuItem, Page, Panel } from '../../ui/index.ts';
import { Terms } from '../../ui/terms.tsx';
import { keepShift, kept, type Shift } from './books.ts';
import styles from './dealer.module.css';
import { HowTo } from './how-to.tsx';
import { GOOD_ENOUGH, Report } from './report.tsx';
import { ShiftPage } from './shift.tsx';
import { EMPTY_BOOKS, LEVEL_NAMES, LEVELS, type LevelName } from './work/shift.ts';

const isOver = ({ deal, level }: Shift): boolean => deal > LEVELS[level].deals;

function Path({ onStart }: { onStart: (level: LevelName) => void }) {
  const t = useText('dealer');
  const { shift, bests } = useSignal(kept);
  const { rules } = useSignal(chosenRules);
  const [replacing, setReplacing] = useState<LevelName | null>(null);
  const open = shift && !isOver(shift) && shift.books.tasks > 0 ? shift : null;
  return (
    <Page title={t.title} actions={<RulesButton variant="quiet" />}>
      <Hint>
        <Terms of="blackjack">{t.intro}</Terms>
      </Hint>
      {open && (
        <LinkButton href="/dealer/shift" variant="primary" icon="play" wide>
          {t.resume(t.levels[open.level].name, open.deal)}
        </LinkButton>
      )}
      <Panel title={t.path} className={styles.path}>
        {LEVEL_NAMES.map((level) => {
          const best = bests[level];
          const { name, about } = t.levels[level];
          const record = best && t.best(percent(best.accuracy), t.secondsAStep(best.secondsAStep.toFixed(1)));
          return (
            <MenuItem
              key={level}
              icon={best && best.accuracy >= GOOD_ENOUGH ? 'check' : 'cards'}
              hint={record ? `${about} ${record}` : about}
              onClick={() => (open ? setReplacing(level) : onStart(level))}
            >
              {name}
            </MenuItem>
          );
        })}
      </Panel>
      <LinkButton href="/drills" icon="target" wide>
        {t.drills}
      </LinkButton>
      <Panel title={t.how.title}>
        <HowTo rules={rules} />
      </Panel>
      {replacing && (
        <Confirm
          title={t.replace.title}
          action={t.replace.action}
          onConfirm={() => onStart(replacing)}
          onClose={() => setReplacing(null)}
        >
          <p>{t.replace.warning}</p>
        </Confirm>
      )}
    </Page>
  );
}

export default function Screen() {
  const { shift } = useSignal(kept);
  const [atTable] = useRoute('/dealer/shift');
  const [, navigate] = useLocation();
  function start(level: LevelName): void {
    keepShift({
      level,
      rules: chosenRules.get().rules,
      deal: 1,
      seed: null,
      step: 0,
      slipped: false,
      books: EMPTY_BOOKS,
    });
    if (!atTable) navigate('/dealer/shift');
  }
  if (!atTable) return <Path onStart={start} />;
  if (!shift) return <Redirect to="/dealer" replace />;
  if (isOver(shift)) return <Report shift={shift} onStart={start} />;
  // Another tab may start a shift under other rules.
  return <ShiftPage key={JSON.stringify(shift.rules)} shift={shift} />;
}
