import { useEffect, useRef } from 'react';
import { useLocation } from 'wouter';
import type { Book } from '../../../../slate/evening/book.ts';
import { type Arrival, adopted } from '../../../../slate/files/arrivals.ts';
import { signed } from '../../../../slate/trail.ts';
import { signal, useSignal } from '../../../platform/signal.ts';
import { useText, withText } from '../../../text/index.ts';
import { Button, toast } from '../../../ui/index.ts';
import styles from '../slate.module.css';
import { ForkDialog } from './fork-dialog.tsx';
import type { Imported } from './importing.ts';
import { books, newId } from './shelves.ts';

/** The file's version is written on top of a lone slate, so that Undo brings this phone's back. */
function settleFork({ book, arrived }: Arrival, keep: 'ours' | 'theirs'): Promise<unknown> {
  return books.change(book.id, (ours): Book => {
    if (keep === 'ours') return ours;
    // A table's scorer goes on from what they sent, so an edit of ours on top of it would fork again.
    if (arrived.night) return { ...arrived, revision: ours.revision, pen: null };
    return signed({ ...adopted(ours, arrived), trail: ours.night ? ours.trail : arrived.trail }, newId());
  });
}

const NOTHING = { complaints: [] as readonly string[], forks: [] as readonly Arrival[], route: null as string | null };

/** It outlives the button, since the first file on an empty phone changes the page while the next is being read. */
const outstanding = signal(NOTHING);

/** Takes records, nights and backups alike, and several at once. */
export function ImportButton({ label }: { readonly label?: string }) {
  const t = useText('slate');
  const [, navigate] = useLocation();
  const chooser = useRef<HTMLInputElement>(null);
  const open = useSignal(outstanding);
  useEffect(() => () => outstanding.set(NOTHING), []);

  function goOn(forks: readonly Arrival[], route: string | null): void {
    outstanding.set({ ...outstanding.get(), forks, route });
    if (forks.length === 0 && route) navigate(route);
  }

  function report(files: readonly Imported[]): void {
    const arrivals = files.flatMap((file) => file.arrivals);
    const count = (...outcomes: Arrival['outcome'][]) => arrivals.filter((a) => outcomes.includes(a.outcome)).length;
    const [only] = arrivals.length === 1 && !files[0]?.isBackup ? arrivals : [];
    if (!only) toast(t.imported(count('new'), count('later'), count('same', 'earlier')));
    else if (only.outcome !== 'new' && only.outcome !== 'fork') toast(t.arrived[only.outcome]);
  }

  async function take(input: HTMLInputElement): Promise<void> {
    const [done, refused] = [[] as Imported[], [] as string[]];
    for (const file of Array.from(input.files ?? [])) {
      const result = await import('./importing.ts')
        .then(withText)
        .then(({ importFile }) => importFile(file))
        .catch(() => ({ complaint: `${file.name}: ${t.unreadableFile}` }));
      if ('complaint' in result) refused.push(result.complaint);
      else done.push(result);
    }
    // So that the same file can be chosen again once it is mended.
    input.value = '';
    outstanding.set({ ...NOTHING, complaints: refused });
    if (done.length === 0) return;
    report(done);
    const [route = null, other] = new Set(done.map((file) => file.route));
    const forks = done.flatMap((file) => file.arrivals).filter(({ outcome }) => outcome === 'fork');
    goOn(forks, refused.length > 0 ? null : other === undefined && route ? route : '/slate');
  }

  const [fork, ...laterForks] = open.forks;
  return (
    <>
      <Button icon="upload" className={styles.onWood} onClick={() => chooser.current?.click()}>
        {label ?? t.importFile}
      </Button>
      {/* No `accept`: phones grey out files whose ending they do not know. */}
      <input ref={chooser} type="file" multiple hidden onChange={(event) => take(event.currentTarget)} />
      {open.complaints.map((complaint) => (
        <p key={complaint} role="alert" className={styles.complaint}>
          {complaint}
        </p>
      ))}
      {fork && (
        <ForkDialog
          key={laterForks.length}
          ours={fork.book}
          theirs={fork.arrived}
          theirPlace={t.inTheFile}
          note={fork.arrived.night ? t.forkOfTable : t.forkUndo}
          onChoose={(keep) => settleFork(fork, keep).then(() => goOn(laterForks, open.route))}
        />
      )}
    </>
  );
}
