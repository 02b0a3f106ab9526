/** How the options are grouped, and how their values read. */
import type { BlackjackRules } from '../../../blackjack/rules.ts';
import type { RamserRules } from '../../../ramser/rules.ts';
import type { Text } from '../../text/areas.ts';

type Groups<Rules> = readonly (readonly [keyof Text<'house-rules'>['groups'], readonly (keyof Rules)[]])[];

export const BLACKJACK_GROUPS: Groups<BlackjackRules> = [
  ['stakes', ['minBet', 'maxBet', 'blackjackPays', 'coPlayers']],
  ['shoe', ['decks', 'penetration']],
  ['dealer', ['holeCard', 'dealerBlackjackTakes', 'dealerHitsSoft17', 'surrender']],
  ['doubling', ['doubleOn', 'doubleAfterSplit', 'doubleFaceDown']],
  ['splitting', ['maxHands', 'resplitAces', 'hitSplitAces']],
  ['extras', ['insurance', 'perfectPairs', 'houseMoney']],
];

export const RAMSER_GROUPS: Groups<RamserRules> = [
  ['evening', ['target', 'fine', 'sausages', 'keepSurplus']],
  ['play', ['blindMustPlay', 'dealerMayTakeBoth', 'overtrumpOnTrumpLead', 'leadTrumpAce']],
];

export const shuffleWords = (t: Text<'house-rules'>, share: number): string =>
  share === 0 ? t.everyDeal : t.afterShare(Math.round(share * 1000) / 10);

export const handsWords = (t: Text<'house-rules'>, hands: number | null): string =>
  hands === null ? t.noLimit : String(hands);
