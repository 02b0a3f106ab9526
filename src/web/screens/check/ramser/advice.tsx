import { useEffect, useState } from 'react';
import type { RamserAdvice } from '../../../../bots/ramser/advice.ts';
import type { RamserView } from '../../../../ramser/state.ts';
import { consult, SEED } from '../../../games/ramser/advice/adviser.ts';
import { Choices, moveInWords } from '../../../games/ramser/advice/choices.tsx';
import { reasonsInWords } from '../../../games/ramser/advice/reason-words.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useText } from '../../../text/index.ts';
import { Hint, Panel } from '../../../ui/index.ts';
import { Pending } from '../../../ui/pending.tsx';
import { Terms } from '../../../ui/terms.tsx';
import shared from '../check.module.css';

/** With the Bälli up, a dealer has eleven choices. */
const MOST_SHOWN = 6;

export function Advice({ view }: { view: RamserView }) {
  const [check, t] = [useText('check'), useText('ramser-advice')];
  const language = useLanguage();
  const [found, setFound] = useState<{ view: RamserView; advice: RamserAdvice | null } | null>(null);
  const answered = found?.view === view;
  useEffect(() => {
    if (answered) return;
    let wanted = true;
    consult((adviser) => adviser.adviseRamser(view, SEED))
      .catch(() => null)
      .then((advice) => wanted && setFound({ view, advice }));
    return () => {
      wanted = false;
    };
  }, [view, answered]);
  const advice = answered ? found.advice : null;
  const [best] = advice?.options ?? [];
  if (!advice || !best) return <Pending failed={answered} retry={() => setFound(null)} />;
  return (
    <Panel className={shared.answer} data-question={advice.topic}>
      <div role="status">
        <h2 className={shared.verdict}>{t.wouldDo(moveInWords(best.move, language))}</h2>
      </div>
      <p>
        <Terms of="ramser">{reasonsInWords(view, advice, language)}</Terms>
      </p>
      <Choices rows={advice.options.slice(0, MOST_SHOWN)} />
      <Hint>
        <Terms of="ramser">{check.ramser.sampled}</Terms>
      </Hint>
    </Panel>
  );
}
