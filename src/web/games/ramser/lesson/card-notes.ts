/** What the guide says while cards are played. It is all read off the table, so it holds whatever the learner chose. */
import type { Card } from '../../../../core/cards.ts';
import { known } from '../../../../core/lists.ts';
import { BAELLI, beats, bestCard, isTrump, sortHand, suitInPlay } from '../../../../ramser/cards.ts';
import { dutyBroken, playableCards } from '../../../../ramser/duties.ts';
import type { RamserMove } from '../../../../ramser/moves.ts';
import { turnOn } from '../../../../ramser/play.ts';
import type { Mat, RamserView, Trick } from '../../../../ramser/state.ts';
import { suitName } from '../../../text/cards.ts';
import { textIn } from '../../../text/store.ts';
import type { Moment, Note } from '../../lesson.ts';
import { trickIsFull } from '../table/timing.ts';
import { cardsInWords } from '../telling.ts';

export type RamserMoment = Moment<RamserView, RamserMove>;

export const atCards = (cards: readonly Card[]): string => cards.map((card) => `[data-held="${card}"]`).join();

type Plays = Trick['plays'];

const cardsOf = (plays: Plays): Card[] => plays.map(({ card }) => card);

/** What decided a trick. */
function kindOf(plays: Plays, { trump }: Mat): 'suit' | 'trumped' | 'trump' | 'baelli' {
  const cards = cardsOf(plays);
  const best = bestCard(cards, trump);
  if (best === BAELLI) return 'baelli';
  if (!isTrump(best, trump)) return 'suit';
  return cards.filter((card) => isTrump(card, trump)).length === 1 ? 'trumped' : 'trump';
}

/** The card with which the learner could have won a trick that went to another. */
function missedCard({ viewer, hand, evening }: RamserView, { trump }: Mat, plays: Plays, tricksPlayed: number) {
  const cards = cardsOf(plays);
  const best = bestCard(cards, trump);
  const place = plays.findIndex(({ player }) => player === viewer);
  if (place < 1 || cards[place] === best) return undefined;
  const turn = { hand: [...hand, known(cards[place], 'card')], trick: cards.slice(0, place), tricksPlayed, trump };
  return playableCards(evening.rules, turn).find((card) => beats(card, best, trump));
}

/** A full trick gets a word if the learner let it go, and with `explain` if it is the first of its kind. */
export function needsWord(view: RamserView, mat: Mat, plays: Plays, tricksPlayed: number, explain: boolean): boolean {
  if (missedCard(view, mat, plays, tricksPlayed)) return true;
  const earlier = mat.tricks.slice(0, tricksPlayed);
  return explain && earlier.every((trick) => kindOf(trick.plays, mat) !== kindOf(plays, mat));
}

function trickNote({ view, language, nameOf }: RamserMoment, mat: Mat, plays: Plays, tricksPlayed: number): Note {
  const t = textIn(language, 'learn-ramser');
  const best = bestCard(cardsOf(plays), mat.trump);
  const winner = known(
    plays.find(({ card }) => card === best),
    'best card',
  ).player;
  const better = missedCard(view, mat, plays, tricksPlayed);
  if (better) return { words: t.missed(nameOf(winner), cardsInWords([better], language)), at: atCards([better]) };
  const who = winner === view.viewer ? t.yourTrick : t.theirTrick(nameOf(winner));
  return { words: `${who} ${t.because[kindOf(plays, mat)]}`, at: `[data-card="${best}"]` };
}

function askForCard({ view, language }: RamserMoment, mat: Mat, explain: boolean): Note {
  const t = textIn(language, 'learn-ramser');
  const { trump } = mat;
  const { rules } = view.evening;
  const turn = turnOn(mat, view.hand);
  const legal = sortHand(playableCards(rules, turn), trump);
  const at = atCards(legal);
  const [lead] = turn.trick;
  if (view.hand.length === 1) return { words: t.lastCard, at };
  if (lead === undefined) {
    const duty = turn.tricksPlayed === 1 && legal.every((card) => isTrump(card, trump)) ? 'leadTrump' : 'lead';
    // What has been said twice needs only a reminder.
    return { words: explain && turn.tricksPlayed <= 2 ? t[duty] : t.reminders[duty], at };
  }
  const suit = suitName(suitInPlay(lead, trump), language);
  const played = known(legal[0], 'card');
  if (suitInPlay(played, trump) === suitInPlay(lead, trump)) {
    if (isTrump(lead, trump)) return { words: t.followTrump, at };
    const winner = legal.find((card) => beats(card, bestCard(turn.trick, trump), trump));
    if (winner && legal.length > 1) return { words: t.followAndWin(suit), at };
    return { words: t.follow(suit), at };
  }
  if (!isTrump(played, trump)) return { words: isTrump(lead, trump) ? t.noTrump : t.throwOff(suit), at };
  const barred = view.hand.some((card) => dutyBroken(rules, turn, card) === 'overtrump');
  return { words: barred ? t.overtrump : t.mustTrump(suit), at };
}

/** A trick is explained while it lies on the mat, or else to a learner who had left before it was swept. */
export function cardNotes(moment: RamserMoment, mat: Mat, explain: boolean): Note[] {
  const played = mat.tricks.length;
  if (trickIsFull(mat)) return [trickNote(moment, mat, mat.trick, played)];
  const last = moment.resumed ? mat.tricks.at(-1)?.plays : undefined;
  const owed = last && needsWord(moment.view, mat, last, played - 1, explain);
  return [...(owed ? [trickNote(moment, mat, last, played - 1)] : []), askForCard(moment, mat, explain)];
}
