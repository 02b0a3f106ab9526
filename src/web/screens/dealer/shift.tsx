/** A shift, deal after deal. Each deal is drawn so that it calls for what the trainee has lately got wrong. */
import { useEffect, useMemo, useState } from 'react';
import { useAnswer } from '../../games/blackjack/odds/analyser.ts';
import { deviceRandom } from '../../platform/random.ts';
import { useText } from '../../text/index.ts';
import { progressOf } from '../../ui/drill/progress.ts';
import { evenly, nextLesson, withAnswer } from '../../ui/drill/recall.ts';
import { Button, Dialog, IconButton, Page } from '../../ui/index.ts';
import { Pending } from '../../ui/pending.tsx';
import { keepShift, type Shift } from './books.ts';
import { Deal } from './deal.tsx';
import { HowTo } from './how-to.tsx';
import { LEVELS, seedFor, skillsAt, stepsFor } from './work/shift.ts';
import { skillOf } from './work/tasks.ts';

const progress = progressOf('dealer');

export function ShiftPage({ shift }: { shift: Shift }) {
  const t = useText('dealer');
  const level = LEVELS[shift.level];
  // Storage hands out a new object whenever another tab writes, and the analyser would start again for each.
  const [rules] = useState(shift.rules);
  const [helping, setHelping] = useState(false);
  const odds = useAnswer('odds', rules);
  const chart = odds.answer?.chart;
  const { seed } = shift;
  const steps = useMemo(
    () => (chart && seed !== null ? stepsFor(rules, chart, level, seed) : null),
    [rules, chart, level, seed],
  );
  useEffect(() => {
    if (!chart || shift.seed !== null) return;
    const { id } = nextLesson(deviceRandom, evenly(skillsAt(rules, level)), progress.get());
    keepShift({ ...shift, seed: seedFor(deviceRandom, rules, chart, level, id) });
  }, [chart, shift, rules, level]);

  function endDeal(): void {
    const slips = shift.books.slips.filter(({ deal }) => deal === shift.deal);
    for (const skill of new Set(steps?.flatMap(({ task }) => (task ? skillOf(task) : [])))) {
      progress.set(withAnswer(progress.get(), skill, !slips.some((slip) => slip.skill === skill)));
    }
    keepShift({ ...shift, deal: shift.deal + 1, seed: null, step: 0 });
  }

  const close = () => setHelping(false);
  const help = <IconButton icon="help" label={t.how.title} onClick={() => setHelping(true)} />;
  return (
    <Page title={t.dealOf(shift.deal, level.deals)} back="/dealer" width="full" actions={help}>
      {steps ? (
        <Deal key={shift.deal} shift={shift} steps={steps} isLast={shift.deal === level.deals} onEnd={endDeal} />
      ) : (
        <Pending {...odds} />
      )}
      {helping && (
        <Dialog title={t.how.title} onClose={close} footer={<Button onClick={close}>{t.how.done}</Button>}>
          <HowTo rules={rules} />
        </Dialog>
      )}
    </Page>
  );
}
