import { useEffect, useState } from 'react';
import type { Player } from '../../../../core/game.ts';
import { ramser } from '../../../../ramser/game.ts';
import type { Evening } from '../../../../ramser/state.ts';
import type { NameOf } from '../../../../text/language.ts';
import { useText } from '../../../text/index.ts';
import { Button, Dialog, Loading, Select } from '../../../ui/index.ts';
import { Morgengrauen } from '../evening/index.ts';
import type { RamserSession } from '../session.ts';
import { useKeptTwint } from './kept-twint.ts';

function Settled({ session, number }: { readonly session: RamserSession; readonly number: number }) {
  const t = useText('people');
  const { exportEvening } = useText('ramser');
  const { room, earlierEvening, exportRecord } = session;
  const [twint, keepTwint] = useKeptTwint(room.id);
  const [found, setFound] = useState<{ evening: Evening; nameOf: NameOf } | null>();
  const [buyer, setBuyer] = useState<Player | null>(null);
  useEffect(() => {
    void earlierEvening(number).then((history) =>
      setFound(
        history && {
          evening: history.events.reduce(ramser.apply, history.start).evening,
          nameOf: (id) => history.names.find(({ player }) => player === id)?.name ?? id,
        },
      ),
    );
  }, [earlierEvening, number]);
  if (found === undefined) return <Loading />;
  if (found === null) return <p>{t.noDeals}</p>;
  // The past does not change, but a bill that was left without a buyer must still be payable.
  const choosing = found.evening.buyer === null && {
    evening: { ...found.evening, buyer },
    bots: room.members.filter(({ bot }) => bot).map(({ id }) => id),
    onBuyer: setBuyer,
    buyerNote: t.buyerHereOnly,
  };
  return (
    <Morgengrauen {...found} {...choosing} twint={twint} onTwint={keepTwint}>
      <Button icon="download" onClick={() => exportRecord(undefined, number)}>
        {exportEvening}
      </Button>
    </Morgengrauen>
  );
}

/** The bills of the evenings before this one, to read and to export. */
export function EarlierEvenings({
  session,
  onClose,
}: {
  readonly session: RamserSession;
  readonly onClose: () => void;
}) {
  const t = useText('people');
  const latest = session.room.evening - 1;
  const [number, setNumber] = useState(latest);
  const options = Array.from({ length: latest }, (_, back) => ({
    value: latest - back,
    label: t.evening(latest - back),
  }));
  return (
    <Dialog title={t.earlierEvenings} wide onClose={onClose}>
      {latest > 1 && (
        <Select hideLabel label={t.earlierEvenings} value={number} options={options} onChange={setNumber} />
      )}
      <Settled key={number} session={session} number={number} />
    </Dialog>
  );
}
