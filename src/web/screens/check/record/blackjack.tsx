import { type BlackjackTypes, blackjack } from '../../../../blackjack/game.ts';
import type { Hand } from '../../../../blackjack/state.ts';
import { isCard } from '../../../../core/cards.ts';
import { known } from '../../../../core/lists.ts';
import type { BlackjackDecision } from '../../../../review/blackjack/review.ts';
import { blackjackDeals } from '../../../../review/deals.ts';
import type { PlayedDeal } from '../../../../review/decisions.ts';
import { reasonFor } from '../../../games/blackjack/coach/reasons.ts';
import { ask } from '../../../games/blackjack/odds/analyser.ts';
import { signedFrancs } from '../../../games/blackjack/odds/figures.ts';
import { MoveValues } from '../../../games/blackjack/odds/parts.tsx';
import { describe, totalWords } from '../../../games/blackjack/table/calls.ts';
import { francs, signed } from '../../../text/amounts.ts';
import { useText } from '../../../text/index.ts';
import { textIn } from '../../../text/store.ts';
import { Terms } from '../../../ui/terms.tsx';
import { CardRow, rankLabel, Slot } from '../cards.tsx';
import shared from '../check.module.css';
import styles from './record.module.css';
import type { MomentProps, Viewer } from './viewers.ts';

type Deal = PlayedDeal<BlackjackTypes>;

const UNSEEN: readonly string[] = ['phase', 'shuffled', 'handClosed', 'dealEnded'];

function Moment({ deal, moment }: MomentProps) {
  const t = useText('blackjack');
  const { event, before } = known((deal as Deal).moments[moment], 'moment');
  const { felt } = blackjack.apply(before, event);
  const seen = blackjack.see(event, null);
  const words = { ...t, card: (card: Parameters<typeof t.card>[0]) => (isCard(card) ? t.card(card) : rankLabel(card)) };
  const row = (key: string, title: string, cards: Hand['cards'], note = '', acting = false) => (
    <li key={key} aria-current={acting || undefined}>
      <span className={shared.caption}>
        {title}
        {cards.filter(Boolean).length > 1 && `: ${totalWords(t, cards)}`} <small>{note}</small>
      </span>
      <CardRow cards={cards}>{cards.length === 0 && <Slot />}</CardRow>
    </li>
  );
  const place = 'to' in event ? event.to : 'at' in event ? event.at : event;
  return (
    <>
      <ul className={`${shared.cloth} ${styles.hands}`}>
        {row('dealer', t.dealer, felt.dealer, '', place === 'dealer')}
        {felt.boxes.flatMap(({ box, hands }) =>
          hands.map(({ cards, wagers }, hand) => {
            const money = wagers.map(
              ({ player, amount, result }) => `${player} ${result ? signed(result.net) : francs(amount)}`,
            );
            const acting =
              place !== 'dealer' && 'box' in place && place.box === box && ('hand' in place ? place.hand : 0) === hand;
            return row(`${box} ${hand}`, t.box(box), cards, money.join(', '), acting);
          }),
        )}
      </ul>
      <p className={styles.told} role="status">
        <Terms of="blackjack">{describe(words, seen, felt, (player) => player) ?? ''}</Terms>
      </p>
    </>
  );
}

export const viewer: Viewer = {
  dealsOf: blackjackDeals,
  review: (deal: Deal, player) => ask('review', { deal, player }),
  firstPlayer: ({ moments }: Deal) => known(moments[0]?.before.felt.boxes[0]?.stakes[0], 'bet').player,
  stepsOf: ({ moments }: Deal) => moments.flatMap(({ event }, at) => (UNSEEN.includes(event.type) ? [] : [at])),
  Moment,
  explain: ({ advice, made, mistake }: BlackjackDecision, { moments }: Deal, language) => (
    <>
      <p>
        <Terms of="blackjack">
          {reasonFor(language, known(moments[0], 'deal').before.felt.rules, advice, mistake ? made.move : undefined)}
        </Terms>
      </p>
      <MoveValues values={advice.values} stake={advice.stake} made={made.move} />
    </>
  ),
  movesOf({ made, advice }: BlackjackDecision, language) {
    const { blackjackMoves } = textIn(language, 'shared/names');
    const part = made.share < 1 ? ` (${Math.round(100 * made.share)}%)` : '';
    return [blackjackMoves[made.move] + part, blackjackMoves[advice.move]];
  },
  round: Math.round,
  figure: signedFrancs,
  unit: 'francs',
};
