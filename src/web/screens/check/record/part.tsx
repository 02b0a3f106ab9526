import { useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { LIMITS } from '../../../../record/errors.ts';
import { useText } from '../../../text/index.ts';
import { Button, Hint, Panel } from '../../../ui/index.ts';
import shared from '../check.module.css';
import { lastOpened, openRecord } from './opened.ts';
import styles from './record.module.css';
import { Stepper } from './stepper.tsx';

const EXAMPLE = `game: ragaz
players: [Anna]
deals:
  - bets: [{ player: Anna, box: 1, stake: 20 }]
    cards: 10 6 3 K 9
    moves: [Anna hit]
  - bets: [{ player: Anna, box: 1, stake: 20 }]
    cards: A 9 7 10
    moves: [Anna stand]
`;

export default function RecordPart({ path }: { path: readonly string[] }) {
  const { record: t } = useText('check');
  const faults = useText('shared/record');
  const [, navigate] = useLocation();
  const chooser = useRef<HTMLInputElement>(null);
  const [opened, setOpened] = useState(lastOpened);
  const [typed, setTyped] = useState('');
  const [complaint, setComplaint] = useState<string | null>(null);

  function open(name: string, source: string | Uint8Array): void {
    const result = openRecord(name, source);
    setComplaint('error' in result ? `${name}: ${faults.error(result.error)}` : null);
    if ('error' in result) return;
    setOpened(result);
    setTyped('');
    navigate('/check/record', { replace: true });
    scrollTo(0, 0);
  }

  async function take(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    // One byte past the limit is enough to refuse a file of any size.
    const bytes = await file
      .slice(0, LIMITS.bytes + 1)
      .arrayBuffer()
      .catch(() => null);
    // So that the same file can be chosen again once it is mended.
    input.value = '';
    if (bytes) open(file.name, new Uint8Array(bytes));
    else setComplaint(t.unreadable);
  }

  return (
    <>
      {opened &&
        (opened.deals.length > 0 ? (
          <Stepper opened={opened} path={path} />
        ) : (
          <p role="status">{t.noDeals(opened.name)}</p>
        ))}
      <Panel title={opened ? t.another : t.open} className={styles.opener}>
        <Hint>{opened ? t.isOpen(opened.record.title ?? opened.name) : t.intro}</Hint>
        <Button icon="upload" variant={opened ? 'secondary' : 'primary'} onClick={() => chooser.current?.click()}>
          {t.choose}
        </Button>
        {/* No `accept`: phones grey out files whose ending they do not know. */}
        <input ref={chooser} type="file" hidden onChange={(event) => take(event.currentTarget)} />
        <label className={styles.pasted}>
          {t.paste}
          <textarea
            rows={5}
            wrap="off"
            spellCheck={false}
            autoCapitalize="off"
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </label>
        {complaint && (
          <p role="alert" className={shared.refused}>
            {complaint}
          </p>
        )}
        {typed.trim() === '' ? (
          <Button onClick={() => setTyped(EXAMPLE)}>{t.example}</Button>
        ) : (
          <Button variant="primary" onClick={() => open(t.pasted, typed)}>
            {t.read}
          </Button>
        )}
      </Panel>
    </>
  );
}
