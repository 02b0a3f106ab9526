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
import { cardsInWords } from '../telling.ts';

export type RamserMoment = Moment<RamserView, RamserMove>;

export const atCards = (cards: readonly Card[]): string => cards.map((card) => `[data-held="${card}"]`).join();

/** What decided a trick. */
function kindOf({ plays }: Trick, { trump }: Mat): 'suit' | 'trumped' | 'trump' | 'baelli' {
  const cards = plays.map(({ card }) => card);
  const best = bestCard(cards, trump);
  if (best === BAELLI) return 'baelli';
  if (!isTrump(best, trump)) return 'suit';
  return cards.filter((card) => isTrump(card, trump)).length === 1 ? 'trumped' : 'trump';
}

/** A word on the trick just gone: if the learner let it go, and with `explain` if it is the first of its kind. */
function lastTrickNote({ view, language, nameOf }: RamserMoment, mat: Mat, explain: boolean): Note[] {
  const t = textIn(language, 'learn-ramser');
  const { viewer, hand, evening } = view;
  const { trump, tricks } = mat;
  const last = tricks.at(-1);
  if (!last) return [];
  const cards = last.plays.map(({ card }) => card);
  const best = bestCard(cards, trump);
  const place = last.plays.findIndex(({ player }) => player === viewer);
  const held = [...hand, known(cards[place], 'card')];
  const turn = { hand: held, trick: cards.slice(0, place), tricksPlayed: tricks.length - 1, trump };
  const better = playableCards(evening.rules, turn).find((card) => beats(card, best, trump));
  const said = (card: Card): string => cardsInWords([card], language);
  if (last.winner !== viewer && better && place > 0) {
    return [{ words: t.missed(nameOf(last.winner), said(better)), at: atCards([better]) }];
  }
  const kind = kindOf(last, mat);
  if (!explain || tricks.slice(0, -1).some((trick) => kindOf(trick, mat) === kind)) return [];
  const who = last.winner === viewer ? t.yourTrick : t.theirTrick(nameOf(last.winner));
  return [{ words: `${who} ${t.because[kind]}` }];
}

function askForCard({ view, language }: RamserMoment, mat: Mat): Note {
  const t = textIn(language, 'learn-ramser');
  const { trump } = mat;
  const { rules } = view.evening;
  const turn = turnOn(mat, view.hand);
  const legal = sortHand(playableCards(rules, turn), trump);
  const at = atCards(legal);
  const [lead] = turn.trick;
  if (view.hand.length === 1) return { words: t.lastCard, at };
  if (lead === undefined) {
    if (turn.tricksPlayed === 1 && legal.every((card) => isTrump(card, trump))) return { words: t.leadTrump, at };
    return { words: turn.tricksPlayed === 0 ? t.leadFirst : t.lead, at };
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

export const cardNotes = (moment: RamserMoment, mat: Mat, explain: boolean): Note[] => [
  ...lastTrickNote(moment, mat, explain),
  askForCard(moment, mat),
];
