import { useLayoutEffect, useRef, useState } from 'react';
import type { Player } from '../../../../core/game.ts';
import { formatFrancs } from '../../../../core/money.ts';
import { playersOf } from '../../../../ramser/evening.ts';
import { dealerOf, tricksOf } from '../../../../ramser/play.ts';
import { TRICKS } from '../../../../ramser/rules.ts';
import type { Mat } from '../../../../ramser/state.ts';
import type { MemberView } from '../../../../table/protocol/protocol.ts';
import { useBeats } from '../../../table/session/session.ts';
import { type Text, useText } from '../../../text/index.ts';
import { PlayingCard } from '../../../ui/cards/playing-card.tsx';
import { classes, Icon } from '../../../ui/index.ts';
import { statusWords } from '../telling.ts';
import { Flying, type Route } from './flight.tsx';
import type { Scene } from './scene.ts';
import styles from './seat.module.css';
import { dealDelay } from './timing.ts';

interface SeatProps {
  readonly scene: Scene;
  readonly player: Player;
}

const PLACES = Array.from({ length: TRICKS }, (_, place) => place);

/** The backs of somebody else's cards. */
function Fan({ scene: { event, side }, player, mat }: SeatProps & { readonly mat: Mat }) {
  const held = TRICKS - mat.tricks.length - (mat.trick.some((play) => play.player === player) ? 1 : 0);
  const exchanged = mat.exchanged && dealerOf(mat) === player ? mat.turned.length : 0;
  const source = (place: number): Route | null => {
    if (event?.type === 'dealt') return { spot: 'stock', delay: dealDelay(mat, player, place), scale: 2.3 };
    if (event?.type === 'tookBlind') return { spot: 'blind', delay: place * 40, scale: 2.4, duration: 550 };
    return event?.type === 'exchanged' ? { spot: 'turned', scale: 2.4, duration: 550 } : null;
  };
  return (
    <span className={styles.fan} key={`${mat.tookBlind === player}${side(player)}`}>
      {PLACES.slice(0, held).map((place) => (
        <Flying
          key={`${place}${place < exchanged}`}
          from={source(place)}
          style={{ rotate: `${(place - (held - 1) / 2) * 7}deg` }}
        >
          <PlayingCard card={null} decorative />
        </Flying>
      ))}
    </span>
  );
}

function statusOf(
  t: Text<'ramser'>,
  { session, waitingFor }: Scene,
  player: Player,
  member?: MemberView,
): [string, boolean] {
  const { mat } = session.view;
  const status = statusWords(t, session.nameOf(player));
  const away = member?.present === false && !member.standIn && !member.left ? t.away : '';
  if (!mat) {
    if (waitingFor?.player === player) return [status.picks, true];
    return member?.ready ? [status.ready, true] : [away, false];
  }
  if (mat.playersOut.includes(player)) return [status.out, false];
  if (mat.playersIn.includes(player)) {
    const tricks = tricksOf(mat, player);
    const playing = mat.playersIn.length + mat.playersOut.length === mat.inTurn.length;
    return playing ? [status.tricks(tricks), tricks > 0] : [status.in, true];
  }
  if (mat.exchanged && dealerOf(mat) === player) return [status.exchanged, false];
  return [mat.keptHand.includes(player) ? status.keeps : away, false];
}

function Presence({ member }: { readonly member: MemberView }) {
  const t = useText('ramser');
  const robot = member.bot || member.standIn || member.left;
  if (member.present && !robot) return null;
  const label = member.bot ? t.bot : robot ? t.standIn : t.away;
  return (
    <span role="img" aria-label={label} title={label} className={styles.presence}>
      <Icon name={robot ? 'bot' : 'offline'} />
    </span>
  );
}

/** A line that burns down until the turn clock runs out. */
function Fuse({ deadline, seconds }: { readonly deadline: number; readonly seconds: number }) {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const left = Math.max(0, deadline - Date.now());
    const burning = ref.current?.animate(
      { scale: [`${Math.min(1, left / seconds / 1000)} 1`, '0 1'] },
      { duration: left, fill: 'forwards', easing: `steps(${Math.ceil(left / 1000) + 1})` },
    );
    return () => burning?.cancel();
  }, [deadline, seconds]);
  return <span ref={ref} className={styles.clock} />;
}

const BUBBLE_MS = 3000;

/** Table talk, a custom paid for, or a note that the move was not the player's own. */
function useBubble({ session }: Scene, player: Player): string | null {
  const t = useText('ramser');
  const [note, setNote] = useState<string | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useBeats(session, ({ event, movedFor, hurried }) => {
    if (hurried || !('player' in event) || event.player !== player) return;
    if (event.type === 'fined' && event.reason !== 'noTrick') {
      setNote(`${t.finedFor[event.reason]}: ${formatFrancs(event.amount)}`);
    } else if (movedFor?.member === player) setNote(t.movedBy[movedFor.by]);
    else return;
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setNote(null), BUBBLE_MS);
  });
  return session.talk.findLast(({ member }) => member === player)?.words ?? note;
}

function Seat({ scene, player }: SeatProps) {
  const t = useText('ramser');
  const { view, room, you, nameOf, deadline } = scene.session;
  const { mat, evening } = view;
  const member = room.members.find(({ id }) => id === player);
  const out = mat?.playersOut.includes(player) ?? false;
  const turn = scene.waitingFor?.player === player;
  const [status, good] = statusOf(t, scene, player, member);
  const bubble = useBubble(scene, player);
  const seconds = room.settings.turnSeconds;
  // The deal's result reaches down to this seat, and the prompt names the next dealer meanwhile.
  const underResult = scene.outcome !== null && scene.side(player) === 'bottom';
  return (
    <li
      className={classes(styles.seat, turn && styles.turn, out && styles.out, bubble && styles.speaking)}
      data-side={scene.side(player)}
      aria-current={turn}
    >
      {mat && !out && player !== you && <Fan key={evening.deals} scene={scene} player={player} mat={mat} />}
      <div className={styles.plate} data-spot={scene.side(player)}>
        <span className={styles.who}>
          {member && <Presence member={member} />}
          <span className={styles.name} translate="no">
            {nameOf(player)}
          </span>
          {player === you && nameOf(player) !== t.you && <span className="visually-hidden">({t.you})</span>}
        </span>
        <span className={classes(styles.status, good && styles.good)}>{status}</span>
        {turn && deadline !== null && seconds !== null && !member?.bot && (
          <Fuse deadline={deadline} seconds={seconds} />
        )}
      </div>
      <span className={styles.tags}>
        {evening.dealer === player && !underResult && (
          <span className={classes(styles.tag, styles.dealer)}>{t.dealer}</span>
        )}
        {mat?.tookBlind === player && <span className={classes(styles.tag, styles.blind)}>{t.blind}</span>}
      </span>
      {bubble && (
        <span key={bubble} className={styles.bubble} aria-hidden="true">
          {bubble}
        </span>
      )}
    </li>
  );
}

export function Seats({ scene }: { readonly scene: Scene }) {
  const t = useText('ramser');
  return (
    <ul className={styles.seats} aria-label={t.seats}>
      {playersOf(scene.session.view.evening).map((player) => (
        <Seat key={player} scene={scene} player={player} />
      ))}
    </ul>
  );
}
