import cards from '../../../text/de/cards.ts';
import type en from '../en/terms.ts';
import { term } from '../term.ts';

export default {
  ramser: {
    baelli: term(
      'Bälli',
      'Bälli',
      (deck) => `Die ${cards.card('7d', deck)}: Sie ist immer Trumpf, und nur das Trumpf-Ass ist höher.`,
    ),
    blind: term(
      'Blind',
      'Blind',
      () => 'Ein überzähliges Blatt aus fünf verdeckten Karten, das jemand unbesehen gegen das eigene tauschen darf.',
    ),
    trump: term(
      'Trumpf',
      'Trumpf|Trümpfen?',
      () => 'Die Farbe der aufgedeckten Karte: Jede Karte davon schlägt alle Karten der anderen Farben.',
    ),
    trick: term(
      'Stich',
      'Stich(?:en?)?',
      () => 'Eine Karte von allen, die eingestiegen sind; die beste holt ihn, und das gibt einen Strich.',
    ),
    stroke: term(
      'Strich',
      'Strich(?:en?)?',
      () => 'Ein Kreidestrich auf der Tafel, einer pro Stich; wer genug hat, gewinnt eine Wurst.',
    ),
    followSuit: term(
      'Leihalten',
      'leihalten|leihält',
      () => 'Eine Karte der Farbe spielen, mit der der Stich begonnen hat.',
    ),
    overtrump: term(
      'Überstechen',
      'überstechen|überstich',
      () => 'Einen höheren Trumpf spielen als den besten, der schon im Stich liegt.',
    ),
    fine: term(
      'Füfzgi',
      // A bare "Schellen" may be the suit.
      'Füfzgi|(?:ge)?schells?t|(?<=zu )schellen',
      () =>
        'Die Busse, meist 50 Rappen, fürs Einsteigen ohne Stich, fürs Abheben oder für eine Frage; wer sie zahlt, schellt.',
    ),
    glass: term('Glas', 'Glas', () => 'Dorthin kommen die Bussen, und am Schluss helfen sie, die Würste zu bezahlen.'),
    dawn: term(
      'Morgengrauen',
      'Morgengrauen',
      () => 'Das Ende des Abends, wenn sich alle die Rechnung für die Würste teilen.',
    ),
  },
  blackjack: {
    soft: term(
      'Soft',
      'soft(?: \\d+)?',
      () =>
        'Eine Hand, deren Ass 11 zählt und noch 1 zählen kann, sodass eine Karte sie nicht überkauft: Ass und Sechs sind Soft 17.',
    ),
    hard: term(
      'Hart',
      'hart(?:e[nr]?)?',
      () => 'Eine Hand ohne ein Ass, das 11 zählt: Mit einer hohen Karte kann sie sich überkaufen.',
    ),
    bust: term('Überkaufen', 'überkauf(?:en|s?t)', () => 'Über 21 kommen und damit sofort verlieren.'),
    double: term(
      'Verdoppeln',
      'verdoppel[nt]',
      () => 'Denselben Einsatz nochmals setzen und genau eine weitere Karte erhalten.',
    ),
    split: term(
      'Splitten',
      'splitte[nt]|Split',
      () => 'Aus zwei gleichwertigen Karten zwei Hände machen, für einen zweiten Einsatz.',
    ),
    surrender: term(
      'Aufgeben',
      'aufgeben',
      () => 'Die ersten zwei Karten weglegen und den halben Einsatz zurückerhalten.',
    ),
    insurance: term(
      'Versicherung',
      'Versicherung|versichern',
      () =>
        'Eine Wette, dass aus dem Ass des Dealers ein Black Jack wird; sie zahlt 2 zu 1 und verliert auf Dauer Geld.',
    ),
    holeCard: term(
      'Verdeckte Karte',
      'verdeckte[nr]? Karte',
      () => 'Die zweite Karte des Dealers, die an manchen Tischen schon verdeckt daliegt, während du spielst.',
    ),
    standOff: term(
      'Stand-off',
      'Stand-off',
      () => 'Du und der Dealer habt gleich viele Punkte, also behältst du deinen Einsatz.',
    ),
    shoe: term('Schlitten', 'Schlittens?', () => 'Der Kasten mit den gemischten Decks, aus dem die Karten kommen.'),
    perfectPairs: term(
      'Perfect Pairs',
      'Perfect Pairs',
      () => 'Eine Zusatzchance darauf, dass die ersten zwei Karten einer Box ein Paar sind.',
    ),
    houseMoney: term(
      'House Money',
      'House Money',
      () =>
        'Eine Zusatzchance darauf, dass deine ersten zwei Karten ein Paar oder Nachbarn sind; den Gewinn darfst du zum Einsatz legen.',
    ),
    houseEdge: term(
      'Hausvorteil',
      'Hausvorteils?',
      () => 'Der Anteil jedes Einsatzes, den das Casino im Mittel behält: bei 1% ein Franken von hundert.',
    ),
    cutCard: term(
      'Cut Card',
      'Cut Card',
      () => 'Eine leere Karte im Schlitten: Erscheint sie, wird nach diesem Spiel gemischt.',
    ),
    runningCount: term(
      'Running Count',
      'Running Count',
      () => 'Die Summe dessen, was jede seit dem Mischen gesehene Karte in deinem System zählt.',
    ),
    trueCount: term(
      'True Count',
      'True Count',
      () => 'Der Running Count, geteilt durch die übrigen Decks: je höher, desto besser für dich.',
    ),
    bankroll: term(
      'Spielkapital',
      '(?:Spiel)?kapital',
      () => 'Alles Geld, das du zum Spielen beiseitelegst und dessen Verlust du tragen könntest.',
    ),
    score: term(
      'SCORE',
      'SCORE',
      () =>
        'Der Gewinn in 100 Spielen mit 10’000 Kapital und 13.5% Risiko, alles zu verlieren: ein Mass zum Vergleichen.',
    ),
    n0: term(
      'N0',
      'N0',
      () => 'Die Zahl der Spiele, nach denen der erwartete Gewinn so gross ist wie die übliche Schwankung.',
    ),
    pitBoss: term(
      'Tischchef',
      'Tischchef',
      () => 'Beaufsichtigt die Dealer mehrerer Tische und entscheidet, was strittig ist.',
    ),
  },
} satisfies typeof en;
