import { expose } from 'comlink';
import { adviseBlackjack } from '../../../../analysis/advice.ts';
import { strategyFor } from '../../../../analysis/analyse.ts';
import { countPoints, fullShoe, minus } from '../../../../analysis/counts.ts';
import { blackjackChance, insuranceValue } from '../../../../analysis/position.ts';
import { rulingsOf } from '../../../../analysis/rulings.ts';
import { startingHands } from '../../../../analysis/starts.ts';
import type { BlackjackTypes } from '../../../../blackjack/game.ts';
import { ACE } from '../../../../blackjack/hand.ts';
import type { BlackjackRules } from '../../../../blackjack/rules.ts';
import type { Player } from '../../../../core/game.ts';
import type { BlackjackSetup } from '../../../../record/setup.ts';
import { checkHand } from '../../../../review/blackjack/check.ts';
import { reviewBlackjack } from '../../../../review/blackjack/review.ts';
import type { PlayedDeal } from '../../../../review/decisions.ts';
import { judge, reviewDeals } from '../coach/judge.ts';

const analyser = {
  advice: adviseBlackjack,
  check: checkHand,
  review: ({ deal, player }: { deal: PlayedDeal<BlackjackTypes>; player: Player }) => reviewBlackjack(deal, player),
  judge,
  reviewDeals,
  odds: (rules: BlackjackRules) => ({
    ...strategyFor(rules),
    insurance: insuranceValue(blackjackChance(minus(fullShoe(rules.decks), countPoints([ACE])), ACE)),
  }),
  rulings: ({ game, rules }: BlackjackSetup) => rulingsOf(game, rules),
  starts: startingHands,
};

export type Analyser = typeof analyser;

expose(analyser);
