import { type ReactNode, useId, useState } from 'react';
import type { AmountRange } from '../../../../blackjack/moves.ts';
import type { Rappen } from '../../../../core/money.ts';
import { francs } from '../../../text/amounts.ts';
import { useText } from '../../../text/index.ts';
import { AmountField, Button, Dialog, Segmented } from '../../../ui/index.ts';
import styles from '../dialogs.module.css';
import type { BetOffer, Bets } from '../play/use-bets.ts';

interface FormProps {
  title: string;
  action: string;
  onSubmit: () => void;
  onClose: () => void;
  other?: ReactNode;
  children: ReactNode;
}

function FormDialog({ title, action, onSubmit, onClose, other, children }: FormProps) {
  const id = useId();
  const footer = (
    <>
      {other}
      <Button type="submit" form={id} variant="primary">
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <form
        id={id}
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}

/** A box's three bets, to the Rappen. */
export function BetDialog({ bets, offer, onClose }: { bets: Bets; offer: BetOffer; onClose: () => void }) {
  const t = useText('blackjack');
  const { box, stake, perfectPairs, houseMoney } = offer;
  const placed = bets.on(box);
  const [bet, setBet] = useState({ ...placed, stake: placed.stake || stake.min });
  const submit = (amounts: typeof bet) => bets.change(amounts).then((done) => done && onClose());
  return (
    <FormDialog
      title={t.box(box)}
      action={t.moves.bet}
      onSubmit={() => submit(bet)}
      onClose={onClose}
      other={placed.stake > 0 && <Button onClick={() => submit({ ...bet, stake: 0 })}>{t.moves.withdraw}</Button>}
    >
      <AmountField
        {...stake}
        data-autofocus
        label={t.spots.stake}
        hint={t.dock.range(francs(stake.min), francs(stake.max))}
        value={bet.stake}
        onChange={(amount) => setBet({ ...bet, stake: amount })}
      />
      {perfectPairs.length > 0 && (
        <Segmented
          label={t.spots.perfectPairs}
          value={bet.perfectPairs}
          options={[0, ...perfectPairs].map((value) => ({ value, label: value ? francs(value) : t.dock.none }))}
          onChange={(amount) => setBet({ ...bet, perfectPairs: amount })}
        />
      )}
      {houseMoney && (
        <AmountField
          optional
          max={houseMoney.max}
          step={houseMoney.step}
          label={t.spots.houseMoney}
          hint={t.dock.optional(francs(houseMoney.min), francs(houseMoney.max))}
          value={bet.houseMoney}
          onChange={(amount) => setBet({ ...bet, houseMoney: amount })}
        />
      )}
    </FormDialog>
  );
}

interface PartProps {
  move: 'add' | 'insure';
  range: AmountRange;
  onChoose: (amount: Rappen) => void;
  onClose: () => void;
}

/** Less than all: of the House Money won, or of the insurance allowed. */
export function PartDialog({ move, range, onChoose, onClose }: PartProps) {
  const t = useText('blackjack');
  const [amount, setAmount] = useState(Math.ceil(range.max / 2 / range.step) * range.step);
  return (
    <FormDialog
      title={t.dock.less[move]}
      action={`${t.moves[move]} ${francs(amount)}`}
      onSubmit={() => onChoose(amount)}
      onClose={onClose}
    >
      <AmountField
        {...range}
        label={t.dock.amount}
        hint={t.dock.range(francs(range.min), francs(range.max))}
        value={amount}
        onChange={setAmount}
      />
      <input
        {...range}
        type="range"
        aria-label={t.dock.less[move]}
        aria-valuetext={francs(amount)}
        value={amount}
        onChange={(event) => setAmount(event.target.valueAsNumber)}
      />
    </FormDialog>
  );
}
