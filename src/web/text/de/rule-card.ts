import cards from '../../../text/de/cards.ts';
import type en from '../en/rule-card.ts';

export default {
  trumps: 'Trumpf',
  order: (deck) =>
    `Ass, Bälli, König, ${cards.rank('Q', deck)}, ${cards.rank('J', deck)}, ${cards.rank('T', deck)} und abwärts. Das Bälli, die ${cards.suit('d', deck)}-7, ist immer Trumpf.`,
  before: 'Vor dem Spiel',
  blind: 'Der Reihe nach, bis es jemand tut: das ganze Blatt unbesehen gegen den Blind tauschen.',
  blindMustPlay: 'Wer ihn nimmt, muss einsteigen.',
  exchange: 'Wer gibt, darf eine Karte gegen die Trumpfkarte tauschen; liegt das Bälli, zwei gegen beide.',
  notBoth: 'Nicht zusätzlich zum Blind.',
  inOrOut: 'Dann heisst es: einsteigen oder passen.',
  tricks: 'Fünf Stiche',
  follow: 'Leihalten. Wer nicht kann, muss stechen, wenn möglich höher.',
  overtrumpOnTrumpLead: 'Auch wenn Trumpf aus ist: überstechen, wenn möglich.',
  leadTrumpAce: 'Wer zuerst ausspielt und das Trumpf-Ass hat, muss damit beginnen.',
  secondTrick: 'Zum zweiten Stich Trumpf ausspielen, wenn du einen hast.',
  slate: 'Tafel',
  strokes: (target) => `Jeder Stich gibt einen Strich. Bei ${target}: Wurst wählen, Striche löschen.`,
  keepSurplus: 'Überzählige bleiben stehen.',
  glass: 'Glas',
  fines: (fine) => `${fine} fürs Einsteigen ohne Stich, fürs Abheben und für jede Frage.`,
  houseRule: 'Hausregel',
} satisfies typeof en;
