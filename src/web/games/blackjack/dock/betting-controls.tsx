import { useState } from 'react';
import { costOf, fundsOf } from '../../../../blackjack/felt.ts';
import type { Player } from '../../../../core/game.ts';
import { sumOf } from '../../../../core/lists.ts';
import { brief, francs } from '../../../text/amounts.ts';
import { useText } from '../../../text/index.ts';
import { Chip } from '../../../ui/chips/chips.tsx';
import { rackFor } from '../../../ui/chips/denominations.ts';
import { IconButton } from '../../../ui/index.ts';
import { companions, isBroke } from '../play/company.ts';
import type { Bets } from '../play/use-bets.ts';
import type { BlackjackSession } from '../session.ts';
import { BetDialog } from './amount-dialogs.tsx';
import styles from './dock.module.css';
import { Action, Rows, Tool } from './dock.tsx';

function Rack({ bets, box, funds }: { bets: Bets; box: number; funds: number }) {
  const t = useText('blackjack');
  const [typing, setTyping] = useState(false);
  const offer = bets.offerOn(box);
  return (
    <div className={styles.rack}>
      {rackFor(bets.felt.rules).map((value, index) => (
        <button
          key={value}
          type="button"
          className={styles.chip}
          aria-label={t.dock.chip(francs(value))}
          aria-keyshortcuts={String(index + 1)}
          data-repeatable
          disabled={value > funds || !offer}
          onClick={() => bets.addChip(box, value)}
        >
          <Chip value={value} label={brief(value)} />
        </button>
      ))}
      <IconButton
        icon="edit"
        variant="secondary"
        className={styles.round}
        label={t.dock.exact}
        aria-keyshortcuts="A"
        disabled={!offer}
        onClick={() => setTyping(true)}
      />
      {typing && offer && <BetDialog bets={bets} offer={offer} onClose={() => setTyping(false)} />}
    </div>
  );
}

interface BettingControlsProps {
  session: BlackjackSession;
  you: Player;
  bets: Bets;
  /** Where the chips go. */
  box: number;
  /** Clears the last deal away, while it still lies there. */
  onSweep: (() => void) | null;
}

export function BettingControls({ session, you, bets, box, onSweep }: BettingControlsProps) {
  const { dock: t } = useText('blackjack');
  const { felt, previous } = bets;
  const { me, mayLead, send, pending } = session;
  const { deal, rules } = felt;
  const alone = companions(session).length === 0;
  const funds = fundsOf(felt, you);
  const setReady = (ready: boolean) => send({ type: 'ready', deal, ready });

  if (me?.sittingOut || me?.ready) {
    const back = () => (me.ready ? setReady(false) : send({ type: 'sitOut', out: false }));
    const call = mayLead && felt.boxes.length > 0 && (
      <Action onClick={() => send({ type: 'deal', deal })}>{t.dealNow}</Action>
    );
    const lower = (
      <Action key="back" variant={me.ready ? 'secondary' : 'primary'} isDefault={!me.ready} onClick={back}>
        {me.ready ? t.notReady : t.sitIn}
      </Action>
    );
    // A late second tap on "Ready" must hit neither of these, so the place under the thumb stays empty.
    return me.ready ? (
      <Rows
        upper={
          <>
            {lower}
            {call}
          </>
        }
      />
    ) : (
      <Rows upper={call} lower={lower} />
    );
  }

  const again = !bets.any && previous.length > 0 && sumOf(previous, costOf) <= funds;
  const cost = again ? sumOf(previous, costOf) : bets.cost || rules.minBet;
  // The box in view may be one that takes no bet of mine.
  const firstBox = bets.offerOn(box) ? box : (me?.seat ?? box);
  async function start() {
    if (pending.some(({ type }) => type === 'ready' || type === 'repeatBets')) return;
    if (again) await bets.repeat(true);
    else if (bets.any || (await bets.press({ box: firstBox, spot: 'stake' }))) await setReady(true);
  }

  const lower = (
    <>
      <div className={styles.tools}>
        {alone || bets.canUndo || bets.any ? (
          <Tool icon="undo" shortcut="U" data-repeatable disabled={!bets.canUndo} onClick={bets.undo}>
            {t.undo}
          </Tool>
        ) : (
          <Tool icon="pause" onClick={() => send({ type: 'sitOut', out: true })}>
            {t.sitOut}
          </Tool>
        )}
        <Tool icon="trash" shortcut="C" disabled={!onSweep && !bets.any} onClick={onSweep ?? bets.clear}>
          {t.clear}
        </Tool>
        <Tool icon="repeat" shortcut="R" disabled={previous.length === 0} onClick={() => bets.repeat(false)}>
          {t.repeat}
        </Tool>
      </div>
      {isBroke(felt, you) ? (
        <Action variant="primary" isDefault onClick={() => send({ type: 'refill' })}>
          {t.refill}
        </Action>
      ) : (
        <Action
          variant="primary"
          isDefault
          shortcut="G"
          note={t[again ? 'withSameBet' : 'withBet'](francs(cost))}
          onClick={start}
        >
          {alone ? t.deal : t.ready}
        </Action>
      )}
    </>
  );
  return <Rows upper={<Rack bets={bets} box={box} funds={funds} />} lower={lower} />;
}
