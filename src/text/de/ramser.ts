/** Why a move at Ramser is refused. */
import type { Duty } from '../../ramser/duties.ts';
import type { RamserRefusal } from '../../ramser/refusals.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS, TRICKS } from '../../ramser/rules.ts';
import type { Sentences } from '../language.ts';
import cards from './cards.ts';
import { counted, oneOf, quoted } from './grammar.ts';
import rules from './rules.ts';

/** `suit` is the one that the duty demands. */
const DUTIES: Readonly<Record<Duty, (suit: string) => string>> = {
  leadTrumpAce: (suit) => `Wer das Trumpf-Ass hat, spielt es zum ersten Stich aus. Spiele das ${suit}-Ass.`,
  leadTrump: (suit) => `Zum zweiten Stich wird Trumpf ausgespielt. Spiele ${suit} oder das Bälli.`,
  followSuit: (suit) => `Wer leihalten kann, muss es tun und darf nicht stechen. Spiele ${suit}.`,
  followTrump: (suit) =>
    `Trumpf ist aus und muss gegeben werden, auch das blutte Bälli. Spiele ${suit} oder das Bälli.`,
  trump: (suit) => `Wer nicht leihalten kann, muss stechen. Spiele ${suit} oder das Bälli.`,
  overtrump: () => 'Wer überstechen kann, darf nicht untertrumpfen. Spiele einen höheren Trumpf.',
};

const QUESTIONS = {
  blind: 'Zuerst geht es um den Blind: nehmen oder die eigenen Karten behalten.',
  exchange: 'Der Verteiler entscheidet über die Trumpfkarte: tauschen oder die eigenen Karten behalten.',
  inOrOut: 'Jetzt sagen alle der Reihe nach, ob sie einsteigen oder passen.',
  play: 'Jetzt wird um die Stiche gespielt. Spiele eine Karte.',
  pick: 'Zuerst wird eine Wurst gewählt.',
};

const wrongSize = (pile: string, { size, needed }: { size: number; needed: number }): string =>
  `${pile} braucht ${needed} Karten, nicht ${size}.`;

const refusals: Sentences<RamserRefusal> = {
  tooFewSausages: rules.tooFewSausages,
  badSausage: rules.badSausage,
  unknownPlayer: ({ player }, name) => `${name(player)} spielt in dieser Runde nicht mit.`,
  playerCount: ({ players }) =>
    `Für Ramser braucht es ${FEWEST_PLAYERS} oder ${MOST_PLAYERS} Spieler, nicht ${players}.`,
  playerTwice: () => 'Jemand kommt zweimal vor. Nenne alle nur einmal.',
  noRoundYet: () => 'Die Runde hat noch nicht begonnen. Zuerst müssen alle am Tisch sitzen.',
  dealInPlay: () => 'Das geht nur zwischen zwei Spielen. Spielt dieses zuerst fertig.',
  noDealInPlay: () => 'Es läuft kein Spiel. Zuerst wird neu verteilt.',
  eveningOver: () => 'Das Morgengrauen ist da, der Abend ist vorbei. Beginne einen neuen.',
  pickAwaited: ({ player }, name) => `${name(player)} hat genug Striche und wählt zuerst eine Wurst.`,
  handSize: (refusal, name) => wrongSize(name(refusal.player), refusal),
  blindSize: (refusal) => wrongSize('Der Blind', refusal),
  stockSize: (refusal) => wrongSize('Der Stock', refusal),
  cardNotInPack: ({ card, players }, _, deck) =>
    `${cards.card(card, deck)} ist nicht im Spiel: Zu ${players === FEWEST_PLAYERS ? 'viert geht es von der Sieben bis zum Ass' : `fünft geht es von der Sechs bis zum Ass, ohne die ${cards.card('6s', deck)}`}.`,
  cardTwice: ({ card }, _, deck) => `${cards.card(card, deck)} kommt zweimal vor. Jede Karte gibt es nur einmal.`,
  cardNotHeld: ({ card }, _, deck) =>
    `${cards.card(card, deck)} ist nicht auf der Hand. Wähle eine der eigenen Karten.`,
  notYourTurn: ({ waitingFor }, name) => `Zuerst ist ${name(waitingFor)} an der Reihe.`,
  wrongMove: ({ topic }) => QUESTIONS[topic],
  exchangeCount: ({ needed }) =>
    `Für jede aufgedeckte Karte wird eine abgelegt. Wähle genau ${counted(needed, 'Karte', 'Karten')}.`,
  duty: ({ duty, suit }, _, deck) => DUTIES[duty](cards.suit(suit, deck)),
  trickCount: ({ player }, name) => `${name(player)} kann nur 0 bis ${TRICKS} Stiche machen.`,
  trickTotal: ({ total }) => `Die Stiche müssen zusammen ${TRICKS} ergeben, nicht ${total}. Zähle nochmals nach.`,
  noSausageDue: ({ player }, name) =>
    `${name(player)} hat keine Wurst zugute. Dafür braucht es genug Striche, bevor die letzte weg ist.`,
  noSuchSausage: ({ name, left }) => `${quoted(name)} liegt nicht auf dem Brett. Wähle ${oneOf([...new Set(left)])}.`,
  owesTooMuch: ({ player }, name) => `${name(player)} kann dem Glas nicht mehr schulden, als fürs Schellen fällig war.`,
};

export default refusals;
