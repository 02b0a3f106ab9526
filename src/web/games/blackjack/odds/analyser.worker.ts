import { expose } from 'comlink';
import { adviseBlackjack } from '../../../../analysis/advice.ts';
import { strategyFor } from '../../../../analysis/analyse.ts';
import { countPoints, fullShoe, minus } from '../../../../analysis/counts.ts';
import { blackjackChance, insuranceValue } from '../../../../analysis/position.ts';
import { rulingsOf } from '../../../../analysis/rulings.ts';
import { startingHands } from '../../../../analysis/starts.ts';
import { ACE } from '../../../../blackjack/hand.ts';
import type { BlackjackRules } from '../../../../blackjack/rules.ts';
import type { BlackjackSetup } from '../../../../record/setup.ts';
import { judge, reviewDeals } from '../coach/judge.ts';

const analyser = {
  advice: adviseBlackjack,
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
