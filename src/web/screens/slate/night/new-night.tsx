import { useId, useState } from 'react';
import { useLocation } from 'wouter';
import { tidyName } from '../../../../core/names.ts';
import { MOST_PLAYERS, RAMSER_RULES } from '../../../../ramser/rules.ts';
import { activeMembers } from '../../../../slate/club/club.ts';
import type { Book } from '../../../../slate/evening/book.ts';
import { type Draw, type Night, peopleAt, stillThere } from '../../../../slate/night/night.ts';
import { distinctNames, type Person, personNamed } from '../../../../slate/person.ts';
import { SausagesField } from '../../../games/house-rules/index.ts';
import { useServer } from '../../../platform/server.ts';
import { useText } from '../../../text/index.ts';
import { Button, Hint, Page, Segmented, Switch } from '../../../ui/index.ts';
import { dayOf } from '../dates.ts';
import { DayAndTitle, HouseRules } from '../forms/details.tsx';
import { submitting } from '../forms/form-dialog.tsx';
import { tidySausages } from '../forms/line-up.tsx';
import shared from '../slate.module.css';
import { useDraft } from '../storage/draft.ts';
import { StorageWarning } from '../storage/safekeeping.tsx';
import { useKept } from '../storage/shelves.ts';
import { Attendance, canDraw, LayoutAdvice } from './attendance.tsx';
import { DrawDialog } from './draw-dialog.tsx';
import styles from './night.module.css';
import { addDraw, startNight } from './organise.ts';

export function SharingChoice({
  value,
  onChange,
}: {
  value: Night['sharing'];
  onChange: (value: Night['sharing']) => void;
}) {
  const t = useText('night');
  const options = (['table', 'night'] as const).map((sharing) => ({ value: sharing, label: t.sharings[sharing] }));
  return (
    <Segmented label={t.sharing} hint={t.sharingHints[value]} value={value} options={options} onChange={onChange} />
  );
}

function DrawBar({ people, form, onClick }: { people: number; form?: string; onClick?: () => void }) {
  const t = useText('night');
  return (
    <div className={styles.bar}>
      <LayoutAdvice people={people} />
      <Button
        type={form ? 'submit' : 'button'}
        form={form}
        variant="primary"
        size="large"
        icon="cards"
        disabled={!canDraw(people)}
        onClick={onClick}
      >
        {t.drawTables}
      </Button>
    </div>
  );
}

export function NewNight() {
  const t = useText('night');
  const [, navigate] = useLocation();
  const form = useId();
  const { club, occasions } = useKept();
  const { absent } = useServer();
  const last = occasions.find(({ night }) => night?.access.key)?.night;
  const [draft, setDraft, forget] = useDraft('night', {
    present: [] as readonly Person[],
    date: dayOf(new Date()),
    title: club.name,
    rules: last?.rules ?? RAMSER_RULES,
    sharing: last?.sharing ?? ('table' as const),
    online: true,
  });
  const [drawing, setDrawing] = useState(false);
  const set = (change: Partial<typeof draft>): void => setDraft({ ...draft, ...change });
  const members = activeMembers(club);
  // A guest who has meanwhile been entered as a member counts as that member.
  const present = draft.present.map((person) => (person.member ? person : personNamed(members, person.name)));
  const { date, title, rules, sharing, online } = draft;
  const sausages = tidySausages(rules.sausages);

  async function start(draw: Draw): Promise<void> {
    const details = { date, title: tidyName(title), rules: { ...rules, sausages: sausages ?? rules.sausages } };
    const id = await startNight({ ...details, sharing, online: online && absent !== 'noServer' }, draw);
    forget();
    navigate(`/slate/night/${id}`, { replace: true });
  }

  return (
    <Page title={t.newNight} back="/slate" surface="wood">
      {occasions.length === 0 && <StorageWarning />}
      <Attendance known={members} present={present} onChange={(next) => set({ present: next })} />
      <form id={form} className={shared.sheet} onSubmit={submitting(() => setDrawing(sausages !== null))}>
        <SharingChoice value={sharing} onChange={(next) => set({ sharing: next })} />
        {absent === 'noServer' ? (
          <Hint>{t.noServer}</Hint>
        ) : (
          <Switch
            label={t.online}
            hint={online ? t.onlineHint : t.offlineHint}
            checked={online}
            onChange={(next) => set({ online: next })}
          />
        )}
        <DayAndTitle value={draft} onChange={set} />
        <SausagesField
          sausages={rules.sausages}
          players={MOST_PLAYERS}
          onChange={(next) => set({ rules: { ...rules, sausages: next } })}
        />
        <HouseRules rules={rules} onChange={(next) => set({ rules: next })} />
      </form>
      <DrawBar people={present.length} form={form} />
      {drawing && <DrawDialog present={present} earlier={[]} onAccept={start} onClose={() => setDrawing(false)} />}
    </Page>
  );
}

/** Between rounds: who is still there or has come, and a new draw. */
export function DrawAgain({ night, books }: { readonly night: Night; readonly books: readonly Book[] }) {
  const t = useText('night');
  const [, navigate] = useLocation();
  const { club } = useKept();
  const [present, setPresent] = useDraft<readonly Person[]>(
    `draw.${night.id}.${night.draws.length}`,
    stillThere(night, books),
  );
  const [drawing, setDrawing] = useState(false);
  const board = `/slate/night/${night.id}`;

  async function accept(draw: Draw): Promise<void> {
    await addDraw(night.id, draw);
    navigate(board, { replace: true });
  }

  const known = distinctNames([...activeMembers(club), ...peopleAt(night, books)]);
  return (
    <Page title={t.drawAgain} back={board} surface="wood">
      <Attendance known={known} present={present} onChange={setPresent} />
      <DrawBar people={present.length} onClick={() => setDrawing(true)} />
      {drawing && (
        <DrawDialog present={present} earlier={night.draws} onAccept={accept} onClose={() => setDrawing(false)} />
      )}
    </Page>
  );
}
