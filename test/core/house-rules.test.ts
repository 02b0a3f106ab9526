import { expect, test } from 'vitest';
import { BLACKJACK_HOUSE_RULES, PRESETS } from '../../src/blackjack/rules.ts';
import { ruleKinds, upgradeRules, withRule } from '../../src/core/house-rules.ts';
import { RULEBOOKS } from '../../src/record/setup.ts';

const BLACKJACK = `decks penetration holeCard dealerBlackjackTakes dealerHitsSoft17 blackjackPays doubleOn doubleAfterSplit
  doubleFaceDown maxHands resplitAces hitSplitAces surrender insurance perfectPairs houseMoney coPlayers minBet maxBet`;
const RAMSER = 'target fine sausages blindMustPlay dealerMayTakeBoth overtrumpOnTrumpLead leadTrumpAce keepSurplus';

test.each(Object.entries({ ragaz: BLACKJACK, classic: BLACKJACK, ramser: RAMSER }))(
  'every rule of %s that release 1 did not store has a value for older logs',
  (game, names) => {
    const { declared, usual, check } = RULEBOOKS[game];
    const stored = Object.fromEntries(names.split(/\s+/).map((name) => [name, usual[name]]));
    expect(check(upgradeRules(declared, stored))).toBeNull();
  },
);

test('older rules get the value that plays as before, and keep what they have, allowed or not', () => {
  const { onOff, whole } = ruleKinds();
  const declared = {
    decks: whole(1, 8, { group: 'shoe', usual: { game: 6 }, older: 1 }),
    charlie: onOff({ group: 'extras', usual: { game: true }, older: false }),
  };
  expect(upgradeRules(declared, { decks: 12 })).toEqual({ decks: 12, charlie: false });
});

test('a choice brings along what it needs, and is reset when that goes', () => {
  const late = withRule(BLACKJACK_HOUSE_RULES, PRESETS.ragaz, 'surrender', 'late');
  expect(late).toEqual({ ...PRESETS.ragaz, surrender: 'late', holeCard: 'peek' });
  expect(withRule(BLACKJACK_HOUSE_RULES, late, 'holeCard', 'none')).toEqual(PRESETS.ragaz);
});
