import { BOXES, type Preset, STAKE_STEP } from '../../../blackjack/rules.ts';
import { houseMoneyLimits, PERFECT_PAIRS_STAKES } from '../../../blackjack/side-bets.ts';
import { SIDE_BETS } from '../../../text/language.ts';
import { chooseGame, chosenRules, DECIDING } from '../../games/blackjack/odds/chosen-rules.ts';
import { HouseRulesButton } from '../../games/blackjack/odds/house-rules-button.tsx';
import { RulesSummary } from '../../games/house-rules/index.ts';
import { useText } from '../../text/index.ts';
import { duration, wholeFrancs } from '../../ui/charts/figures.ts';
import { AmountField, NumberField, Panel, Segmented, Select, Switch } from '../../ui/index.ts';
import { type Choices, type Entries, HOURS, PACE } from './choices.ts';
import styles from './planner.module.css';

interface FormProps {
  choices: Choices;
  change: (changes: Partial<Entries>) => void;
}

const GAMES: readonly Preset[] = ['ragaz', 'classic'];
const MATTERING = [...DECIDING, 'minBet', 'maxBet', 'penetration'] as const;

function SideBets({ choices: { rules, perfectPairs, houseMoney, cashesHouseMoney }, change }: FormProps) {
  const t = useText('planner');
  const limits = houseMoneyLimits(rules);
  return (
    <>
      {rules.perfectPairs && (
        <Segmented
          label={SIDE_BETS.perfectPairs}
          value={perfectPairs}
          options={[0, ...PERFECT_PAIRS_STAKES].map((value) => ({ value, label: value ? wholeFrancs(value) : t.none }))}
          onChange={(perfectPairs) => change({ perfectPairs })}
        />
      )}
      {rules.houseMoney && (
        <Switch
          label={SIDE_BETS.houseMoney}
          checked={houseMoney > 0}
          onChange={(on) => change({ houseMoney: on ? limits.min : 0 })}
        />
      )}
      {houseMoney > 0 && (
        <div className={styles.nested}>
          <AmountField
            label={t.houseMoneyStake}
            {...limits}
            step={STAKE_STEP}
            value={houseMoney}
            onChange={(houseMoney) => change({ houseMoney })}
          />
          <Segmented
            label={t.winnings}
            value={cashesHouseMoney}
            options={[
              { value: false, label: t.add },
              { value: true, label: t.cash },
            ]}
            onChange={(cashesHouseMoney) => change({ cashesHouseMoney })}
          />
        </div>
      )}
    </>
  );
}

export function Form({ choices, change }: FormProps) {
  const t = useText('planner');
  const { game, rules } = choices;
  return (
    <Panel title={t.plan} className={styles.form}>
      <Segmented
        label={t.game}
        hideLabel
        value={game}
        options={GAMES.map((value) => ({ value, label: t.games[value] }))}
        onChange={chooseGame}
      />
      <div className={styles.pairs}>
        <AmountField label={t.bankroll} value={choices.bankroll} onChange={(bankroll) => change({ bankroll })} />
        <AmountField
          label={t.stake}
          min={rules.minBet}
          max={rules.maxBet}
          step={STAKE_STEP}
          value={choices.stake}
          onChange={(stake) => change({ stake })}
        />
        <Select
          label={t.hours}
          value={choices.hours}
          options={HOURS.map((value) => ({ value, label: duration(value) }))}
          onChange={(hours) => change({ hours })}
        />
        <NumberField
          label={t.boxes}
          min={1}
          max={BOXES}
          value={choices.boxes}
          onChange={(boxes) => change({ boxes })}
        />
      </div>
      <SideBets choices={choices} change={change} />
      <NumberField
        label={t.pace}
        hint={t.paceHint}
        {...PACE}
        value={choices.dealsAnHour}
        onChange={(dealsAnHour) => change({ dealsAnHour })}
      />
      <RulesSummary setup={{ game, rules }} changedOnly />
      <HouseRulesButton chosen={{ game, rules }} only={MATTERING} onChoose={chosenRules.set} />
    </Panel>
  );
}
