/** Why a game's name or its house rules are refused. */
import { LONGEST_NAME } from '../../core/names.ts';
import type { OptionKind } from '../../core/options.ts';
import type { SetupRefusal } from '../../record/setup.ts';
import { chf, type Sentences } from '../language.ts';
import { oneOf, quoted, suggestion } from './grammar.ts';
import names from './names.ts';

/** What an option may be, to follow "must be". */
function allowedValues(allowed: OptionKind): string {
  switch (allowed.kind) {
    case 'switch':
      return oneOf(['true', 'false']);
    case 'choice':
      return oneOf(allowed.choices);
    case 'share':
      return `a share from ${allowed.min} to ${allowed.max}`;
    case 'whole': {
      const { min, max, nullable } = allowed;
      const open = max === Number.MAX_SAFE_INTEGER;
      return `a whole number from ${min} ${open ? 'up' : `to ${max}`}${nullable ? ', or null for no limit' : ''}`;
    }
    case 'money': {
      const { min, max, step } = allowed;
      return `an amount from ${chf(min)} to ${chf(max)}${step > 1 ? ` in steps of ${chf(step)}` : ''}`;
    }
  }
}

const refusals: Sentences<SetupRefusal> = {
  unknownGame: ({ text, nearest }) => {
    const hint = suggestion(nearest, Object.keys(names.games));
    return `There is no game ${quoted(text)}. ${hint}`;
  },
  unknownOption: ({ text, game, nearest, options }) =>
    `${names.games[game]} has no option ${quoted(text)}. ${suggestion(nearest, options)}`,
  unknownRule: ({ text }) =>
    `${quoted(text)} is not a rule. Write abbreviations such as 6D S17 DAS LS 3:2, or option=value.`,
  rulesClash: ({ texts: [one, other] }) => `${quoted(one)} and ${quoted(other)} contradict each other. Keep one.`,
  noSuchOption: ({ option }) => `There is no option ${quoted(option)}. Check its spelling.`,
  badOption: ({ option, allowed }) => `The option ${option} must be ${allowedValues(allowed)}.`,
  surrenderNeedsPeek: () =>
    'Late surrender needs a dealer who peeks at a hole card. Set holeCard to peek, or surrender to none.',
  surrenderNeedsNoHoleCard: () =>
    'Early surrender is for tables without a hole card. Set holeCard to none, or surrender to late.',
  limitsCrossed: ({ minBet, maxBet }) =>
    `The minimum bet of ${chf(minBet)} is above the maximum of ${chf(maxBet)}. Change one of them.`,
  tooFewSausages: ({ needed, given }) =>
    `A round for ${needed + 1} players needs ${needed} sausages, not ${given}. Add to the list.`,
  badSausage: ({ position }) =>
    `Sausage ${position} needs a name of at most ${LONGEST_NAME} characters and a price, such as Cervelat 4.50.`,
};

export default refusals;
