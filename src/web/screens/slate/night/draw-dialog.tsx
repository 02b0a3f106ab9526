import { useState } from 'react';
import { randomBytes } from '../../../../client/entropy.ts';
import { seededRandom } from '../../../../core/random.ts';
import { drawTables, swapped } from '../../../../slate/night/draw.ts';
import type { Draw } from '../../../../slate/night/night.ts';
import type { Person } from '../../../../slate/person.ts';
import { useText } from '../../../text/index.ts';
import { announce, Button, Dialog, Hint, Icon, Switch } from '../../../ui/index.ts';
import styles from './night.module.css';

interface DrawProps {
  readonly present: readonly Person[];
  readonly earlier: readonly Draw[];
  readonly onAccept: (draw: Draw) => Promise<void>;
  readonly onClose: () => void;
}

const freshRandom = () => seededRandom(randomBytes(6).reduce((seed, byte) => seed * 256 + byte, 0));

/** A draw to look at before it counts. Two taps swap two people. */
export function DrawDialog({ present, earlier, onAccept, onClose }: DrawProps) {
  const t = useText('night');
  const [keepScorers, setKeepScorers] = useState(true);
  const [draw, setDraw] = useState(() => drawTables(freshRandom(), present, earlier, true));
  const [held, setHeld] = useState<Person | null>(null);
  const [saving, setSaving] = useState(false);

  function again(keep: boolean): void {
    setKeepScorers(keep);
    setHeld(null);
    setDraw(drawTables(freshRandom(), present, earlier, keep));
  }

  function tap(person: Person): void {
    setHeld(held ? null : person);
    if (!held || held === person) return;
    setDraw(swapped(draw, held, person));
    announce(t.swapped(held.name, person.name));
  }

  const group = (title: string, people: readonly Person[], hasScorer: boolean) => (
    <fieldset key={title}>
      <legend>{title}</legend>
      {people.map((person, place) => (
        <button key={person.name} type="button" aria-pressed={held === person} onClick={() => tap(person)}>
          <span translate="no">{person.name}</span>
          {hasScorer && place === 0 && <Icon name="edit" size={16} />}
        </button>
      ))}
    </fieldset>
  );
  const footer = (
    <>
      <Button icon="repeat" onClick={() => again(keepScorers)}>
        {t.drawAnew}
      </Button>
      <Button
        variant="primary"
        disabled={saving}
        onClick={() => {
          setSaving(true);
          void onAccept(draw);
        }}
      >
        {t.acceptDraw}
      </Button>
    </>
  );
  return (
    <Dialog title={t.theDraw} onClose={onClose} footer={footer} wide className="on-wood">
      <Hint>{t.swapHint}</Hint>
      <div className={styles.draw}>
        {draw.tables.map((people, at) => group(t.table(at + 1), people, true))}
        {draw.waiting.length > 0 && group(t.sittingOut, draw.waiting, false)}
      </div>
      {earlier.length > 0 && (
        <Switch label={t.scorersStay} hint={t.scorersStayHint} checked={keepScorers} onChange={again} />
      )}
    </Dialog>
  );
}
