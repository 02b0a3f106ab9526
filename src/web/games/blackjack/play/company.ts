/** The people at the table: who is waited for, and the line that tells me where things stand. */
import { allStakes, fundsOf, handAt, houseMoneyWon, netOfStake, stakeOf } from '../../../../blackjack/felt.ts';
import { ACE, pointsOf } from '../../../../blackjack/hand.ts';
import type { Question } from '../../../../blackjack/moves.ts';
import { openQuestions } from '../../../../blackjack/next.ts';
import type { Felt, Layout, Stake } from '../../../../blackjack/state.ts';
import type { Player, Viewer } from '../../../../core/game.ts';
import { known, sumOf } from '../../../../core/lists.ts';
import type { MemberView } from '../../../../table/protocol/protocol.ts';
import { francs } from '../../../text/amounts.ts';
import type { Text } from '../../../text/areas.ts';
import type { BlackjackSession } from '../session.ts';
import { totalWords } from '../table/calls.ts';
import { holderOf } from '../table/reading.ts';
import type { Mark } from '../table/stage.ts';

export const stakesOf = (layout: Layout | null, you: Viewer): Stake[] =>
  layout ? allStakes(layout).filter(({ player }) => player === you) : [];

/** The others without whom no deal starts, unless the host calls it. */
export const companions = ({ room, you }: BlackjackSession): MemberView[] =>
  room.members.filter(
    (member) =>
      member.id !== you &&
      member.seat !== null &&
      member.present &&
      !member.left &&
      !(member.bot || member.standIn || member.sittingOut),
  );

export function markOf(t: Text<'blackjack'>, { room, view, caughtUp }: BlackjackSession, player: Player): Mark | null {
  const member = room.members.find(({ id }) => id === player);
  if (!member) return null;
  if (member.bot || member.standIn || member.left)
    return { icon: 'bot', label: member.bot ? t.marks.bot : t.marks.standIn };
  if (!member.present) return { icon: 'offline', label: t.marks.away };
  if (view.felt.phase !== 'betting') {
    const asked = caughtUp && !room.members.every(({ id, bot }) => bot || id === player);
    const waitedFor = asked && openQuestions(view.felt).some((question) => question.player === player);
    return waitedFor ? { icon: 'clock', label: t.marks.waitedFor } : null;
  }
  if (member.sittingOut) return { icon: 'pause', label: t.marks.sittingOut };
  return member.ready ? { icon: 'check', label: t.marks.ready } : null;
}

export const isBroke = (felt: Felt, you: Player): boolean =>
  stakesOf(felt, you).length === 0 && fundsOf(felt, you) < felt.rules.minBet;

export function questionWords(
  t: Text<'blackjack'>,
  { view: { felt }, nameOf }: BlackjackSession,
  question: Question,
): string {
  const { topic, box, player } = question;
  if (topic === 'insurance') return t.prompts.insurance(box);
  if (topic === 'follow')
    return t.prompts.follow(nameOf(known(holderOf(felt, box), 'owner')), felt.raise?.move === 'split');
  if (topic === 'houseMoney') {
    return t.prompts.houseMoney(box, francs(houseMoneyWon(known(stakeOf(felt, player, box), 'stake'))));
  }
  const upcard = pointsOf(known(felt.dealer[0], 'upcard'));
  return t.prompts.hand(totalWords(t, handAt(felt, question).cards), upcard === ACE ? t.prompts.ace : String(upcard));
}

export function resultWords(t: Text<'blackjack'>, deal: Layout, you: Viewer): string {
  const net = sumOf(stakesOf(deal, you), (stake) => netOfStake(deal, stake));
  return net === 0 ? t.prompts.even : t.prompts[net > 0 ? 'won' : 'lost'](francs(Math.abs(net)));
}

/** While I am not asked anything in a deal, or have no chips to place. */
export function waitingWords(t: Text<'blackjack'>, session: BlackjackSession): string {
  const { view, you, me, caughtUp, nameOf } = session;
  const { felt } = view;
  const awaited =
    felt.phase === 'betting'
      ? companions(session).flatMap(({ id, ready }) => (ready ? [] : [id]))
      : openQuestions(felt).map(({ player }) => player);
  const [waiting] = me?.waitingBets ?? [];
  if (waiting) return t.prompts.betWaits(waiting.box, nameOf(waiting.owner));
  if (me?.sittingOut && felt.phase === 'betting') return t.prompts.sittingOut;
  const others = caughtUp ? awaited.filter((player) => player !== you) : [];
  if (others.length > 0) return t.prompts.waitingFor(t.some(others.map(nameOf)));
  return me && !me.left ? '' : t.prompts.watching;
}
