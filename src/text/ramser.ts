/** Ramser in words: cards, moves, fines, and why a move is refused. */
import type { Card, Suit } from '../core/cards.ts';
import { BAELLI } from '../ramser/cards.ts';
import type { Duty } from '../ramser/duties.ts';
import type { Custom, RamserMove, Topic } from '../ramser/moves.ts';
import type { RamserRefusal } from '../ramser/refusals.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS, TRICKS } from '../ramser/rules.ts';
import { cardName, suitName } from './cards.ts';
import { type Both, counted, type Language, type NameOf, oneOf, quoted, type Sentences, say } from './language.ts';
import { RULES_SENTENCES } from './rules.ts';

export const ramserCardName = (card: Card, language: Language): string =>
  card === BAELLI ? 'Bälli' : cardName(card, language);

export const RAMSER_MOVES: Readonly<Record<(RamserMove | Custom)['type'], Both>> = {
  blind: { de: 'Blind nehmen', en: 'Take the Blind' },
  keep: { de: 'Behalten', en: 'Keep' },
  exchange: { de: 'Tauschen', en: 'Exchange' },
  in: { de: 'Einsteigen', en: 'In' },
  out: { de: 'Passen', en: 'Out' },
  play: { de: 'Spielen', en: 'Play' },
  pick: { de: 'Wurst wählen', en: 'Pick a sausage' },
  cut: { de: 'Abheben', en: 'Cut' },
  ask: { de: 'Fragen', en: 'Ask' },
};

/** Why somebody pays the Füfzgi. */
export const FINE_REASONS: Readonly<Record<'noTrick' | Custom['type'], Both>> = {
  noTrick: { de: 'kein Stich', en: 'no trick' },
  cut: { de: 'abgehoben', en: 'cutting the pack' },
  ask: { de: 'gefragt', en: 'a question' },
};

const DUTIES: Readonly<Record<Duty, (suit: Both) => Both>> = {
  leadTrumpAce: ({ de, en }) => ({
    de: `Wer das Trumpf-Ass hat, zieht damit zum ersten Stich an. Spiele das ${de}-Ass.`,
    en: `The first trick is led with the ace of trumps, if the leader holds it. Play the ace of ${en}.`,
  }),
  leadTrump: ({ de, en }) => ({
    de: `Zum zweiten Stich wird mit Trumpf angezogen. Spiele ${de} oder das Bälli.`,
    en: `The second trick must be led with a trump. Play ${en} or the Bälli.`,
  }),
  followSuit: ({ de, en }) => ({
    de: `Wer leihalten kann, muss es tun und darf nicht stechen. Spiele ${de}.`,
    en: `Whoever can follow suit must, and may not trump. Play ${en}.`,
  }),
  followTrump: ({ de, en }) => ({
    de: `Trumpf ist aus und muss gegeben werden, auch das blutte Bälli. Spiele ${de} oder das Bälli.`,
    en: `A trump lead must be followed, even with a bare Bälli. Play ${en} or the Bälli.`,
  }),
  trump: ({ de, en }) => ({
    de: `Wer nicht leihalten kann, muss stechen. Spiele ${de} oder das Bälli.`,
    en: `Whoever cannot follow suit must trump. Play ${en} or the Bälli.`,
  }),
  overtrump: () => ({
    de: 'Wer überstechen kann, darf nicht untertrumpfen. Spiele einen höheren Trumpf.',
    en: 'Whoever can overtrump must. Play a trump above the best in the trick.',
  }),
};

/** `suit` is the one that the duty demands. */
const dutyText = (duty: Duty, suit: Suit, language: Language): string =>
  DUTIES[duty]({ de: suitName(suit, 'de'), en: suitName(suit, 'en') })[language];

const QUESTIONS: Readonly<Record<Topic, Both>> = {
  blind: {
    de: 'Zuerst geht es um den Blind: nehmen oder die eigenen Karten behalten.',
    en: 'The Blind is on offer: take it (blind) or keep the hand (keep).',
  },
  exchange: {
    de: 'Der Verteiler entscheidet über die Trumpfkarte: tauschen oder die eigenen Karten behalten.',
    en: 'The dealer is offered the turned card: exchange or keep.',
  },
  inOrOut: {
    de: 'Jetzt sagen alle der Reihe nach, ob sie einsteigen oder passen.',
    en: 'Everyone now says in turn whether they play: in or out.',
  },
  play: { de: 'Jetzt wird um die Stiche gespielt. Spiele eine Karte.', en: 'The tricks are under way: play a card.' },
  pick: { de: 'Zuerst wird eine Wurst gewählt.', en: 'A sausage must be picked first.' },
};

const wrongSize = (pile: Both, { size, needed }: { size: number; needed: number }): Both => ({
  de: `${pile.de} braucht ${needed} Karten, nicht ${size}.`,
  en: `${pile.en} must have ${needed} cards, not ${size}.`,
});

const RAMSER_SENTENCES: Sentences<RamserRefusal> = {
  tooFewSausages: RULES_SENTENCES.tooFewSausages,
  badSausage: RULES_SENTENCES.badSausage,
  unknownPlayer: ({ player }, name) => ({
    de: `${name(player)} spielt in dieser Runde nicht mit.`,
    en: `${name(player)} is not playing in this round.`,
  }),
  playerCount: ({ players }) => ({
    de: `Für Ramser braucht es ${FEWEST_PLAYERS} oder ${MOST_PLAYERS} Spieler, nicht ${players}.`,
    en: `Ramser is for ${FEWEST_PLAYERS} or ${MOST_PLAYERS} players, not ${players}.`,
  }),
  playerTwice: () => ({
    de: 'Jemand kommt zweimal vor. Nenne alle nur einmal.',
    en: 'A player appears twice. Name each only once.',
  }),
  noRoundYet: () => ({
    de: 'Die Runde hat noch nicht begonnen. Zuerst müssen alle am Tisch sitzen.',
    en: 'No round has begun. The players must sit down first.',
  }),
  dealInPlay: () => ({
    de: 'Das geht nur zwischen zwei Spielen. Spielt dieses zuerst fertig.',
    en: 'That can be done only between deals. Finish this one first.',
  }),
  noDealInPlay: () => ({
    de: 'Es läuft kein Spiel. Zuerst wird neu verteilt.',
    en: 'No deal is in play. The cards must be dealt again first.',
  }),
  eveningOver: () => ({
    de: 'Das Morgengrauen ist da, der Abend ist vorbei. Beginne einen neuen.',
    en: 'Dawn has come and the evening is over. Start a new one.',
  }),
  pickAwaited: ({ player }, name) => ({
    de: `${name(player)} hat genug Striche und wählt zuerst eine Wurst.`,
    en: `${name(player)} has reached the target, and must pick a sausage first.`,
  }),
  handSize: (refusal, name) => wrongSize({ de: name(refusal.player), en: name(refusal.player) }, refusal),
  blindSize: (refusal) => wrongSize({ de: 'Der Blind', en: 'The Blind' }, refusal),
  stockSize: (refusal) => wrongSize({ de: 'Der Stock', en: 'The stock' }, refusal),
  cardNotInPack: ({ card, players }) => ({
    de: `${cardName(card, 'de')} ist nicht im Spiel: Zu ${players === FEWEST_PLAYERS ? 'viert geht es von der Sieben bis zum Ass' : 'fünft geht es von der Sechs bis zum Ass, ohne die Schaufel-Sechs'}.`,
    en: `The ${cardName(card, 'en')} is not in the pack for ${players} players, which runs from the ${players === FEWEST_PLAYERS ? 'sevens to the aces' : 'sixes to the aces, without the six of spades'}.`,
  }),
  cardTwice: ({ card }) => ({
    de: `${cardName(card, 'de')} kommt zweimal vor. Jede Karte gibt es nur einmal.`,
    en: `The ${cardName(card, 'en')} appears twice. The pack holds each card once.`,
  }),
  cardNotHeld: ({ card }) => ({
    de: `${cardName(card, 'de')} ist nicht auf der Hand. Wähle eine der eigenen Karten.`,
    en: `The ${cardName(card, 'en')} is not in the hand. Choose a card that is.`,
  }),
  notYourTurn: ({ waitingFor }, name) => ({
    de: `Zuerst ist ${name(waitingFor)} an der Reihe.`,
    en: `Out of turn: the table is waiting for ${name(waitingFor)}.`,
  }),
  wrongMove: ({ topic }) => QUESTIONS[topic],
  exchangeCount: ({ needed }) => ({
    de: `Für jede aufgedeckte Karte wird eine abgelegt. Wähle genau ${counted(needed, 'Karte', 'Karten')}.`,
    en: `One card is discarded for each that is turned. Choose exactly ${counted(needed, 'card', 'cards')}.`,
  }),
  duty: ({ duty, suit }) => ({ de: dutyText(duty, suit, 'de'), en: dutyText(duty, suit, 'en') }),
  trickCount: ({ player }, name) => ({
    de: `${name(player)} kann nur 0 bis ${TRICKS} Stiche machen.`,
    en: `${name(player)} can take only 0 to ${TRICKS} tricks.`,
  }),
  trickTotal: ({ total }) => ({
    de: `Die Stiche müssen zusammen ${TRICKS} ergeben, nicht ${total}. Zähle nochmals nach.`,
    en: `The tricks must add up to ${TRICKS}, not ${total}. Count them again.`,
  }),
  noSausageDue: ({ player }, name) => ({
    de: `${name(player)} hat keine Wurst zugute. Dafür braucht es genug Striche, bevor die letzte weg ist.`,
    en: `${name(player)} has no sausage to pick. That takes reaching the target before the last one is gone.`,
  }),
  noSuchSausage: ({ name, left }) => ({
    de: `${quoted(name).de} liegt nicht auf dem Brett. Wähle ${oneOf([...new Set(left)]).de}.`,
    en: `${quoted(name).en} is not among the sausages left. Pick ${oneOf([...new Set(left)]).en}.`,
  }),
  owesTooMuch: ({ player }, name) => ({
    de: `${name(player)} kann dem Glas nicht mehr schulden, als fürs Schellen fällig war.`,
    en: `${name(player)} cannot owe the glass more than their fines come to.`,
  }),
};

export const ramserRefusalText = (refusal: RamserRefusal, language: Language, nameOf?: NameOf): string =>
  say(RAMSER_SENTENCES, refusal, language, nameOf);
