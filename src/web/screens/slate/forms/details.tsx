/** The fields that an evening and a club night share. */
import { useState } from 'react';
import { RAMSER_RULES, type RamserRules } from '../../../../ramser/rules.ts';
import { type Details, LONGEST_TITLE } from '../../../../slate/evening/book.ts';
import { RamserRulesForm, RulesSummary } from '../../../games/house-rules/index.ts';
import { useText } from '../../../text/index.ts';
import { TextField } from '../../../ui/index.ts';
import styles from './forms.module.css';

type Heading = Pick<Details, 'date' | 'title'>;

export function DayAndTitle({
  value,
  onChange,
}: {
  readonly value: Heading;
  readonly onChange: (value: Heading) => void;
}) {
  const t = useText('slate');
  const { date, title } = value;
  return (
    <>
      <TextField
        label={t.date}
        type="date"
        required
        min="1900-01-01"
        max="2999-12-31"
        value={date}
        onChange={(next) => onChange({ date: next, title })}
      />
      <TextField
        label={t.title}
        maxLength={LONGEST_TITLE}
        value={title}
        onChange={(next) => onChange({ date, title: next })}
      />
    </>
  );
}

const OPTIONS = (Object.keys(RAMSER_RULES) as (keyof RamserRules)[]).filter((option) => option !== 'sausages');

/** Folded away, but for the rules that differ from the usual ones: nobody must play by those unawares. */
export function HouseRules({
  rules,
  onChange,
}: {
  readonly rules: RamserRules;
  readonly onChange: (rules: RamserRules) => void;
}) {
  const t = useText('slate');
  const [open, setOpen] = useState(false);
  return (
    <div>
      <details
        className={styles.rules}
        onToggle={(event) => setOpen(event.currentTarget.open)}
        onInvalidCapture={(event) => event.currentTarget.toggleAttribute('open', true)}
      >
        <summary>{t.houseRules}</summary>
        <RamserRulesForm rules={rules} onChange={onChange} only={OPTIONS} />
      </details>
      {!open && (
        <RulesSummary setup={{ game: 'ramser', rules: { ...rules, sausages: RAMSER_RULES.sausages } }} changedOnly />
      )}
    </div>
  );
}
