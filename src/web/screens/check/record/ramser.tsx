import { known } from '../../../../core/lists.ts';
import { type RamserTypes, ramser } from '../../../../ramser/game.ts';
import { ramserDeals } from '../../../../review/deals.ts';
import type { PlayedDeal } from '../../../../review/decisions.ts';
import type { RamserDecision } from '../../../../review/ramser/review.ts';
import { consult, SEED } from '../../../games/ramser/advice/adviser.ts';
import { Choices, moveInWords } from '../../../games/ramser/advice/choices.tsx';
import { OpenCards } from '../../../games/ramser/review/open-cards.tsx';
import { tell } from '../../../games/ramser/telling.ts';
import { useLanguage } from '../../../platform/language.ts';
import { textIn } from '../../../text/store.ts';
import { Terms } from '../../../ui/terms.tsx';
import styles from './record.module.css';
import type { MomentProps, Viewer } from './viewers.ts';

type Deal = PlayedDeal<RamserTypes>;

function Moment({ deal, moment, player, onPlayer }: MomentProps) {
  const language = useLanguage();
  const { event, before } = known((deal as Deal).moments[moment], 'moment');
  // Scoring clears the mat, so that step keeps the picture from before it.
  const { mat, hands, discards, blind } = event.type === 'scored' ? before : ramser.apply(before, event);
  const step = { index: moment, event, mat: known(mat, 'deal'), hands, discards, blind };
  const nameOf = (name: string): string => name;
  return (
    <>
      <div className={styles.open}>
        <OpenCards step={step} nameOf={nameOf} judged={player} onJudge={onPlayer} />
      </div>
      <p className={styles.told} role="status">
        <Terms of="ramser">
          {tell(ramser.see(event, 'player' in event ? event.player : null), language, nameOf) ?? ''}
        </Terms>
      </p>
    </>
  );
}

export const viewer: Viewer = {
  dealsOf: ramserDeals,
  review: (deal: Deal, player) => consult((adviser) => adviser.reviewRamser(deal, player, { seed: SEED })),
  firstPlayer({ moments }: Deal) {
    const { before, event } = known(moments[0], 'deal');
    const { hands } = ramser.apply(before, event);
    return known(hands.find(({ cards }) => cards.length > 0) ?? hands[0], 'hand').player;
  },
  stepsOf: ({ moments }: Deal) =>
    moments.flatMap(({ event }, at) => (event.type === 'owes' || event.type === 'buyerNamed' ? [] : [at])),
  Moment,
  explain({ weighed: { made, best }, mistake }: RamserDecision, _, language) {
    const t = textIn(language, 'ramser-advice');
    return <Choices rows={[{ ...made, label: t.chosen }, ...(mistake ? [{ ...best, label: t.better }] : [])]} />;
  },
  movesOf: ({ weighed }: RamserDecision, language) => [
    moveInWords(weighed.made.move, language),
    moveInWords(weighed.best.move, language),
  ],
  round: (strokes) => strokes,
  figure: (strokes) =>
    Math.abs(strokes) < 0.005 ? '0.00' : `${strokes < 0 ? '−' : '+'}${Math.abs(strokes).toFixed(2)}`,
  unit: 'strokes',
};
