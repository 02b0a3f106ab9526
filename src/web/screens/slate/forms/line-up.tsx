import { isName, LONGEST_NAME, nameKey, tidyName } from '../../../../core/names.ts';
import {
  FEWEST_PLAYERS,
  MOST_PLAYERS,
  RAMSER_RULES,
  type Sausage,
  sausagesPerRound,
} from '../../../../ramser/rules.ts';
import type { Person } from '../../../../slate/person.ts';
import { SausagesField } from '../../../games/house-rules/index.ts';
import { useText } from '../../../text/index.ts';
import { Button, Hint, IconButton, Select, TextField } from '../../../ui/index.ts';
import styles from './forms.module.css';
import { NameChips } from './name-chips.tsx';

/** A round as it is being typed. */
export interface LineUp {
  readonly names: readonly string[];
  /** A place among the names. */
  readonly dealer: number;
  readonly sausages: readonly Sausage[];
}

function complaintAt(names: readonly string[], place: number): 'needsName' | 'nameTwice' | null {
  const name = tidyName(names[place] ?? '');
  if (!isName(name)) return 'needsName';
  return names.slice(0, place).some((earlier) => nameKey(earlier) === nameKey(name)) ? 'nameTwice' : null;
}

/** Sausages as they are kept, or `null` while one has no name. */
export function tidySausages(sausages: readonly Sausage[]): Sausage[] | null {
  const larder = sausages.map(({ name, price }) => ({ name: tidyName(name), price }));
  return larder.every(({ name }) => isName(name)) ? larder : null;
}

/** `null` while a name is missing or there twice. */
export function tidyLineUp({ names, dealer, sausages }: LineUp): LineUp | null {
  const larder = tidySausages(sausages);
  if (!larder || names.some((_, place) => complaintAt(names, place))) return null;
  return { names: names.map(tidyName), dealer, sausages: larder };
}

interface LineUpProps {
  readonly lineUp: LineUp;
  readonly onChange: (lineUp: LineUp) => void;
  readonly known: readonly Person[];
  readonly dealerLabel: string;
  /** Empty fields are only marked once the form has been sent. */
  readonly tried: boolean;
}

export function LineUpFields({ lineUp, onChange, known, dealerLabel, tried }: LineUpProps) {
  const t = useText('slate');
  const { names, dealer, sausages } = lineUp;
  const blank = names.findIndex((name) => name.trim() === '');

  function setNames(next: readonly string[], nextDealer = dealer): void {
    const missing = RAMSER_RULES.sausages.slice(sausages.length, sausagesPerRound(next.length));
    onChange({ names: next, dealer: nextDealer, sausages: [...sausages, ...missing] });
  }

  function moveUp(place: number): void {
    const swapped = (at: number): number => (at === place ? place - 1 : at === place - 1 ? place : at);
    setNames(
      names.map((_, at) => names[swapped(at)] ?? ''),
      swapped(dealer),
    );
  }

  function remove(place: number): void {
    if (names.length === FEWEST_PLAYERS) setNames(names.with(place, ''));
    else setNames(names.toSpliced(place, 1), (dealer - (dealer > place ? 1 : 0)) % FEWEST_PLAYERS);
  }

  const hasRoom = blank >= 0 || names.length < MOST_PLAYERS;
  return (
    <>
      <fieldset className={styles.names}>
        <legend>{t.players}</legend>
        <Hint>{t.playingOrder}</Hint>
        {names.map((name, place) => {
          const complaint = complaintAt(names, place);
          return (
            <div key={place} className={styles.name}>
              <TextField
                label={t.player(place + 1)}
                hideLabel
                placeholder={t.player(place + 1)}
                autoCapitalize="words"
                enterKeyHint="next"
                maxLength={LONGEST_NAME}
                value={name}
                error={complaint && tried ? t[complaint] : null}
                onChange={(typed) => setNames(names.with(place, typed))}
                onKeyDown={(event) => {
                  const next = event.currentTarget.closest('fieldset')?.querySelectorAll('input')[place + 1];
                  if (event.key !== 'Enter' || !next) return;
                  event.preventDefault();
                  next.focus();
                }}
              />
              <IconButton icon="up" label={t.moveUp(place + 1)} disabled={place === 0} onClick={() => moveUp(place)} />
              <IconButton icon="close" label={t.removePlayer(place + 1)} onClick={() => remove(place)} />
            </div>
          );
        })}
        {hasRoom && (
          <NameChips
            known={known}
            taken={names}
            onPick={(name) => setNames(blank >= 0 ? names.with(blank, name) : [...names, name])}
          />
        )}
        {names.length < MOST_PLAYERS && (
          <Button icon="plus" onClick={() => setNames([...names, ''])}>
            {t.fifthPlayer}
          </Button>
        )}
      </fieldset>
      <Select
        label={dealerLabel}
        value={dealer}
        options={names.map((name, place) => ({ value: place, label: name.trim() || t.player(place + 1) }))}
        onChange={(place) => onChange({ ...lineUp, dealer: place })}
      />
      <SausagesField
        sausages={sausages}
        players={names.length}
        onChange={(next) => onChange({ ...lineUp, sausages: next })}
      />
    </>
  );
}
