import { BLACKJACK_OPTIONS, type BlackjackRules } from '../../../blackjack/rules.ts';
import { useText } from '../../text/index.ts';
import { AmountField, NumberField, Segmented, Select, Switch } from '../../ui/index.ts';
import { Groups, rangeOf } from './groups.tsx';
import { BLACKJACK_GROUPS, handsWords, shuffleWords } from './options.ts';

type Option = keyof BlackjackRules;

const SHARES = [0, 0.25, 0.5, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9];
const HANDS = [2, 3, 4, 5, 6, 8, null];

const including = <T,>(usual: readonly T[], value: T): readonly T[] =>
  usual.includes(value) ? usual : [value, ...usual];

/** Changes one option, and whatever else must give way, so that the rules can always be played. */
function changed(rules: BlackjackRules, option: Option, value: BlackjackRules[Option]): BlackjackRules {
  const next: BlackjackRules = { ...rules, [option]: value };
  if (option === 'surrender' && next.surrender === 'late') return { ...next, holeCard: 'peek' };
  if (next.holeCard === 'none' && next.surrender === 'late') return { ...next, surrender: 'none' };
  return { ...next, maxBet: Math.max(next.minBet, next.maxBet) };
}

interface FormProps {
  rules: BlackjackRules;
  /** Always with rules that can be played. */
  onChange: (rules: BlackjackRules) => void;
  /** Shows just these options. */
  only?: readonly Option[];
}

export function BlackjackRulesForm({ rules, onChange, only }: FormProps) {
  const t = useText('house-rules');

  function field(option: Option) {
    const [label, hint] = t.blackjack[option];
    const set = (value: BlackjackRules[Option]) => onChange(changed(rules, option, value));
    const common = { label, hint, onChange: set };
    const range = rangeOf(BLACKJACK_OPTIONS[option]);
    switch (option) {
      case 'minBet':
        return <AmountField {...common} {...range} value={rules.minBet} />;
      case 'maxBet':
        return <AmountField {...common} {...range} min={rules.minBet} value={rules.maxBet} />;
      case 'decks':
      case 'coPlayers':
        return <NumberField {...common} {...range} value={rules[option]} />;
      case 'penetration': {
        const options = including(SHARES, rules.penetration).map((value) => ({ value, label: shuffleWords(t, value) }));
        return <Select {...common} value={rules.penetration} options={options} />;
      }
      case 'maxHands': {
        const options = including(HANDS, rules.maxHands).map((value) => ({ value, label: handsWords(t, value) }));
        return <Select {...common} value={rules.maxHands} options={options} />;
      }
      case 'surrender':
        return <Switch {...common} checked={rules.surrender === 'late'} onChange={(on) => set(on ? 'late' : 'none')} />;
      case 'holeCard':
      case 'dealerBlackjackTakes':
      case 'blackjackPays':
      case 'doubleOn':
      case 'insurance': {
        const choices = Object.entries(t.choices[option]) as [BlackjackRules[typeof option], string][];
        const options = choices.map(([value, label]) => ({ value, label }));
        const idle = option === 'dealerBlackjackTakes' && rules.holeCard === 'peek';
        return <Segmented {...common} value={rules[option]} options={options} disabled={idle} />;
      }
      default:
        return <Switch {...common} checked={rules[option]} />;
    }
  }

  return <Groups groups={BLACKJACK_GROUPS} only={only} field={field} />;
}
