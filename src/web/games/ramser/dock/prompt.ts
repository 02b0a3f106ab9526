/** The one line that says what is going on, or what is wanted. */
import { formatFrancs } from '../../../../core/money.ts';
import { dutyBroken } from '../../../../ramser/duties.ts';
import type { RamserSeen } from '../../../../ramser/events.ts';
import { turnOn } from '../../../../ramser/play.ts';
import type { Mat, RamserView } from '../../../../ramser/state.ts';
import { LONGEST_TABLE_NAME } from '../../../../table/protocol/protocol.ts';
import { allOf, type Language } from '../../../../text/language.ts';
import type { Text } from '../../../text/areas.ts';
import { suitName } from '../../../text/cards.ts';
import { textIn } from '../../../text/store.ts';
import type { Scene } from '../table/scene.ts';
import { winningPlay } from '../table/trick.tsx';
import { tell } from '../telling.ts';

function askForCard(t: Text<'ramser'>, { evening, hand }: RamserView, mat: Mat): string {
  const duties = hand.map((card) => dutyBroken(evening.rules, turnOn(mat, hand), card));
  const duty = duties.includes('overtrump') ? 'overtrump' : duties.find((broken) => broken !== null);
  if (duty) return t.duty[duty];
  return mat.trick.length === 0 ? t.askLead : t.askPlay;
}

function question(t: Text<'ramser'>, { asked, session: { view } }: Scene): string | null {
  const { mat, evening } = view;
  if (asked === 'pick') return t.askPick(evening.rules.target);
  if (!mat || asked === null) return null;
  switch (asked) {
    case 'blind':
      return t.askBlind;
    case 'exchange':
      return t.askExchange(mat.turned.length);
    case 'inOrOut':
      return mat.playersOut.length === mat.inTurn.length - 1
        ? t.askAlone
        : t.askInOrOut(formatFrancs(evening.rules.fine));
    case 'play':
      return askForCard(t, view, mat);
  }
}

/** More letters than these do not fit; the seats show who is ready. One name always fits. */
const LONGEST_LIST = LONGEST_TABLE_NAME + 8;

function betweenDeals(language: Language, { session, outcome }: Scene): string {
  const t = textIn(language, 'ramser');
  const { view, room, me, you, nameOf } = session;
  const { dealer, round } = view.evening;
  const dawdlers = room.members.filter(
    (one) => one.seat !== null && one.present && !one.left && !one.bot && !one.standIn && !one.ready,
  );
  if (me?.ready && dawdlers.length > 0) {
    const names = allOf(
      dawdlers.map(({ name }) => name),
      language,
    );
    return names.length > LONGEST_LIST ? t.waitingForSeveral(dawdlers.length) : t.waitingForReady(names);
  }
  if (outcome?.newRound) return t.newRound(round);
  return dealer === null || dealer === you ? t.youDealNext : t.dealsNext(nameOf(dealer));
}

/** What has just happened. The viewer's own plain moves need no telling. */
function happening(language: Language, { session: { you, nameOf } }: Scene, event: RamserSeen): string | null {
  const t = textIn(language, 'ramser');
  if (event.type === 'dealt') return t.trumpIsNow(suitName(event.trump, language));
  if (!('player' in event) || event.player !== you) return tell(event, language, nameOf);
  if (event.type === 'fined')
    return t.youPay(formatFrancs(event.amount), textIn(language, 'shared/names').fines[event.reason]);
  if (event.type === 'wentIn' && event.forced) return t.youMustPlay;
  return event.type === 'tookBlind' ? t.yourBlind : null;
}

/** Worth more than the note on who is next. */
const NEWS: readonly RamserSeen['type'][] = ['dealt', 'tookBlind', 'exchanged', 'fined'];

export function promptFor(language: Language, scene: Scene): string {
  const t = textIn(language, 'ramser');
  const { session, event, dealing, waitingFor } = scene;
  const { view, you, nameOf } = session;
  const { mat, evening } = view;
  const asked = question(t, scene);
  if (asked) return asked;
  if (dealing && evening.dealer !== null) return evening.dealer === you ? t.youDeal : t.dealing(nameOf(evening.dealer));
  const winner = event?.type === 'trickWon' ? event.player : mat && winningPlay(mat)?.player;
  if (winner) return winner === you ? t.youTakeTrick : t.takesTrick(nameOf(winner));
  if (event?.type === 'picked') return '';
  const told = event && happening(language, scene, event);
  if (told && NEWS.includes(event.type)) return told;
  if (waitingFor && waitingFor.player !== you) return t.waiting[waitingFor.topic](nameOf(waitingFor.player));
  if (event?.type === 'scored') return t.chalking;
  return mat || waitingFor ? (told ?? '') : betweenDeals(language, scene);
}
