import { YOU } from '../../../text/de/grammar.ts';
import type en from '../en/ramser-advice.ts';

export default {
  title: 'Den Tisch fragen',
  price: (fine) => `Jede Frage kostet ${fine} ins Glas. Die Regeln, der letzte Stich und der Rückblick sind gratis.`,
  whichTrumps: 'Welche Trümpfe sind weg?',
  whatMove: 'Was würdest du spielen?',
  paid: 'bezahlt',
  onlyInDeal: 'Es läuft gerade kein Spiel.',
  onlyOnTurn: 'Frag das, wenn du dran bist.',
  noChoice: 'Du darfst nur eine Karte spielen. So viel gibt es gratis.',
  failed: 'Der Ratgeber liess sich nicht laden, du hast also nichts bezahlt. Prüfe die Verbindung und frag nochmals.',
  trumps: {
    gone: 'Weg',
    mine: 'Bei dir',
    dealer: 'Beim Verteiler',
    onOffer: 'Aufgedeckt',
    unseen: 'Noch nicht gesehen',
  },
  none: 'keine',
  goneHint:
    'Weg ist, was gespielt wurde, auf dem Stock liegen blieb oder was du abgelegt hast. Ungesehene können auch im Stock, im Blind oder in einem abgelegten Blatt stecken.',
  wouldDo: (move) => `Ich würde ${move}.`,
  moves: {
    blind: 'den Blind nehmen',
    keep: 'die Karten behalten',
    in: 'einsteigen',
    out: 'passen',
    exchange: (cards) => `${cards} tauschen`,
    play: (card) => `${card} spielen`,
    pick: (sausage) => `${sausage} nehmen`,
  },
  columns: { move: 'Wahl', tricks: 'Stiche', risk: 'Füfzgi-Risiko' },
  play: 'So machen',

  review: (deal) => `Spiel ${deal}`,
  earlier: 'Früheres Spiel',
  later: 'Späteres Spiel',
  step: 'Schritt im Spiel',
  back: 'Einen Schritt zurück',
  forward: 'Einen Schritt weiter',
  export: 'Dieses Spiel exportieren',
  missing: 'Dieses Spiel liess sich nicht laden. Prüfe die Verbindung und öffne den Rückblick nochmals.',
  putAway: 'Abgelegt',
  judge: (name) => (name === YOU ? `Deine Entscheide prüfen` : `Entscheide von ${name} prüfen`),
  thinking: 'Die Entscheide werden abgewogen…',
  notJudged: 'Der Ratgeber liess sich nicht laden, darum ist nichts markiert.',
  flawless: (name) =>
    name === YOU
      ? `Keiner deiner Entscheide war klar schlechter als der beste.`
      : `Kein Entscheid von ${name} war klar schlechter als der beste.`,
  costliest: 'Am teuersten:',
  cost: (strokes) => `−${strokes} Striche`,
  lost: (strokes) => `Das kostete etwa ${strokes} Striche, nach dem, was man damals wissen konnte.`,
  chosen: 'Gewählt',
  better: 'Besser',
  sound: (tricks, risk) => `Nichts war klar besser. Erwartet: ${tricks} Stiche, ${risk} Risiko zu schellen.`,
} satisfies typeof en;
