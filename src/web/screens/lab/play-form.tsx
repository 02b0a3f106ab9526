/** The table and the way of playing, which a run simulates. */
import { useState } from 'react';
import {
  COUNT_NAMES,
  COUNT_TITLES,
  initialCount,
  isBalanced,
  readCount,
  tagsOf,
} from '../../../analysis/counting/tags.ts';
import { BOXES, PRESETS, type Preset } from '../../../blackjack/rules.ts';
import { type ChosenCounting, chosenCounting } from '../../games/blackjack/counting/chosen-counting.ts';
import { DECIDING } from '../../games/blackjack/odds/chosen-rules.ts';
import { HouseRulesButton } from '../../games/blackjack/odds/house-rules-button.tsx';
import { percent } from '../../text/amounts.ts';
import { useText } from '../../text/index.ts';
import { Button, NumberField, Panel, Segmented, Select } from '../../ui/index.ts';
import { Terms } from '../../ui/terms.tsx';
import { type Choices, changeEntries, INDEX_SETS } from './entries.ts';
import { signedCount } from './figures.ts';
import styles from './lab.module.css';
import { OwnIndices } from './own-indices.tsx';
import { TypedField } from './typed-field.tsx';
import { BEST_INDICES } from './use-derived.ts';

const GAMES: readonly Preset[] = ['classic', 'ragaz'];

const SIDE_BET_RULES = ['perfectPairs', 'houseMoney', 'aceTwoStraight', 'addedMoneyWinsBlackjack'];
const MATTERING = [
  ...DECIDING.filter((rule) => !SIDE_BET_RULES.includes(rule)),
  ...(['minBet', 'maxBet', 'penetration', 'doubleFaceDown'] as const),
];

export const changeCounting = (changes: Partial<ChosenCounting>): void =>
  chosenCounting.set({ ...chosenCounting.get(), ...changes });

export function PlayForm({ choices, correlation }: { choices: Choices; correlation: number | undefined }) {
  const t = useText('lab');
  const [editing, setEditing] = useState(false);
  const { game, rules, count, indexSet, boxes } = choices;
  const tags = tagsOf(count);
  const kind = isBalanced(tags) ? t.byTrueCount : t.byRunningCount(signedCount(initialCount(tags, rules.decks)));
  const indexSets = { none: t.noIndices, best: t.bestIndices(BEST_INDICES), all: t.allIndices, own: t.ownIndices };
  return (
    <Panel title={t.play}>
      <Segmented
        label={t.game}
        hideLabel
        value={game}
        options={GAMES.map((value) => ({ value, label: t.games[value] }))}
        onChange={(chosen) => {
          changeCounting({ game: chosen, rules: choices.rulesAside ?? PRESETS[chosen] });
          changeEntries({ rulesAside: rules });
        }}
      />
      <HouseRulesButton chosen={{ game, rules }} only={MATTERING} onChoose={({ rules }) => changeCounting({ rules })} />
      <Select
        label={t.count}
        hint={
          <Terms of="blackjack">
            {correlation === undefined ? kind : `${kind} ${t.correlation(percent(correlation))}`}
          </Terms>
        }
        className={styles.count}
        value={typeof count === 'string' ? count : null}
        options={[
          ...COUNT_NAMES.map((value) => ({ value, label: COUNT_TITLES[value] })),
          { value: null, label: t.ownTags },
        ]}
        onChange={(name) => changeCounting({ count: name ?? tags })}
      />
      {typeof count !== 'string' && (
        <TypedField
          label={t.tags}
          hint={t.tagsHint}
          written={count.join(', ')}
          read={readCount}
          unreadable={t.badTags}
          onChange={(typed) => changeCounting({ count: tagsOf(typed) })}
        />
      )}
      <Select
        label={t.indices}
        hint={t.indicesHint}
        value={indexSet}
        options={INDEX_SETS.map((value) => ({ value, label: indexSets[value] }))}
        onChange={(chosen) => (chosen === 'own' ? setEditing(true) : changeEntries({ indexSet: chosen }))}
      />
      {indexSet === 'own' && (
        <Button icon="edit" onClick={() => setEditing(true)}>
          {t.editIndices}
        </Button>
      )}
      {editing && <OwnIndices onClose={() => setEditing(false)} />}
      <NumberField label={t.boxes} min={1} max={BOXES} value={boxes} onChange={(boxes) => changeEntries({ boxes })} />
    </Panel>
  );
}
