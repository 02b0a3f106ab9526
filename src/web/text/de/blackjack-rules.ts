/** The rules in words, for whatever house rules a table has. */
import type { BlackjackRules } from '../../../blackjack/rules.ts';
import { houseMoneyLimits } from '../../../blackjack/side-bets.ts';
import { francs } from '../amounts.ts';
import type en from '../en/blackjack-rules.ts';

type Rules = BlackjackRules;

const limits = ({ minBet, maxBet }: Rules) => [francs(minBet), francs(maxBet)];
const houseMoneyRange = (rules: Rules) => Object.values(houseMoneyLimits(rules)).map(francs);
const totals = ({ doubleOn }: Rules, or: string) => (doubleOn === '9-11' ? `9, 10 ${or} 11` : `10 ${or} 11`);

export default {
  headings: {
    aim: 'Das Ziel',
    bets: 'Einsätze',
    play: 'Du bist dran',
    double: 'Verdoppeln',
    split: 'Splitten',
    coPlayers: 'Mitspieler auf der Box',
    insurance: 'Versicherung',
    dealer: 'Der Dealer und die Auszahlung',
    perfectPairs: 'Perfect Pairs',
    houseMoney: 'House Money',
    rulings: 'Auslegungen',
    keys: 'Tasten',
  },
  captions: {
    blackjack: 'Black Jack',
    soft: 'Soft 17: 7 oder 17',
    hard: 'Harte 17',
    bust: '24: überkauft',
    double: '11, und eine Karte',
    pair: 'Ein Paar',
    hand: (hand) => `Hand ${hand}`,
    upcard: 'Der Dealer zeigt ein Ass',
    draws: '16: zieht',
    stands: '17: steht',
    soft17: (hits) => (hits ? 'Soft 17: zieht' : 'Soft 17: steht'),
  },
  aim: () => [
    'Komm näher an 21 als der Dealer, aber nicht darüber.',
    'Bauer, Dame und König zählen 10. Ein Ass zählt 11, solange das Platz hat, und die Hand heisst dann soft; ' +
      'sonst zählt es 1.',
    'Ein Ass mit einer Zehn oder einem Bild als erste zwei Karten ist ein Black Jack. Er schlägt jede andere 21.',
  ],
  bets: (r) => [
    'Der Tisch hat sieben Boxen, und du darfst auf mehrere setzen. ' +
      `Ein Einsatz ist mindestens CHF\u00a0${limits(r)[0]}; auf einer Box liegen höchstens CHF\u00a0${limits(r)[1]}.`,
    r.holeCard === 'none'
      ? 'Jede Box bekommt zwei offene Karten, der Dealer eine. Seine zweite nimmt er erst, wenn alle gespielt haben.'
      : 'Jede Box bekommt zwei offene Karten. Der Dealer nimmt eine offen und eine verdeckt, ' +
        'und schaut bei Ass oder Zehn gleich nach, ob er Black Jack hat.',
    `${r.decks === 1 ? 'Das eine Deck wird' : `Die ${r.decks} Decks werden`} ` +
      (r.penetration === 0
        ? 'vor jedem Spiel gemischt.'
        : `gemischt, wenn nach ${Math.round(r.penetration * 100)}% der Karten die Cut Card erschienen ist.`),
  ],
  play: (r) => [
    'Box 1, ganz rechts, beginnt. Verlange Karten, so oft du willst, oder bleib stehen. ' +
      'Über 21 hast du verloren, egal was der Dealer noch zieht.',
    r.surrender !== 'none' &&
      'Statt deine ersten zwei Karten zu spielen, darfst du aufgeben und bekommst den halben Einsatz zurück.',
    r.surrender.startsWith('early') && 'Dabei bleibt es, auch wenn der Dealer danach Black Jack hat.',
    r.surrender === 'early-not-ace' && 'Gegen ein Ass darfst du nicht aufgeben.',
  ],
  double: (r) => [
    (r.doubleOn === 'any'
      ? 'Mit zwei beliebigen Karten '
      : `Mit zwei Karten, die hart ${totals(r, 'oder')} ergeben, `) +
      'darfst du den Einsatz noch einmal legen. Dafür gibt es genau eine Karte.',
    r.doubleFaceDown && 'Sie bleibt verdeckt, auch für dich, bis der Dealer fertig ist.',
  ],
  split: (r) => [
    'Aus zwei gleichwertigen Karten machst du mit einem zweiten Einsatz zwei Hände. ' +
      'Die erste spielst du fertig, bevor die zweite ihre Karte bekommt.',
    r.maxHands === null
      ? 'Du darfst weitersplitten, so oft ein Paar kommt.'
      : r.maxHands === 2
        ? 'Du darfst nur einmal splitten.'
        : `Du darfst weitersplitten, bis zu ${r.maxHands} Händen.`,
    r.maxHands !== 2 && !r.resplitAces && 'Asse werden nur einmal gesplittet.',
    r.doubleAfterSplit ? 'Nach dem Split darfst du verdoppeln.' : 'Nach dem Split darfst du nicht verdoppeln.',
    !r.hitSplitAces && 'Ein gesplittetes Ass bekommt nur eine Karte.',
  ],
  coPlayers: (r) => [
    'Auf einer fremden Box ' +
      `${r.coPlayers === 1 ? 'darf ein Mitspieler' : `dürfen bis zu ${r.coPlayers} Mitspieler`} mitsetzen. Es ` +
      'entscheidet der Boxeninhaber.',
    'Verdoppelt oder splittet er, darf jeder Mitspieler mit eigenem Geld mitgehen. ' +
      'Wer verzichtet, behält den einfachen Einsatz und bleibt nach einem Split auf der ersten Hand.',
  ],
  insurance: (r) => [
    `Zeigt der Dealer ein Ass, darfst du ${r.insurance === 'half' ? 'den halben' : 'bis zum halben'} Einsatz auf ` +
      'die Insurance Line legen. Das gewinnt 2 zu 1, falls er Black Jack hat, und ist sonst verloren.',
  ],
  dealer: (r) => [
    `Der Dealer hat keine Wahl: Bis 16 zieht er, ab 17 steht er${r.dealerHitsSoft17 ? ', ausser bei Soft 17' : ''}.`,
    'Liegst du höher oder überkauft er sich, gewinnst du so viel, wie du gesetzt hast. ' +
      `Ein Black Jack gewinnt ${r.blackjackPays.replace(':', ' zu ')}. Gleich viele Punkte sind ein Stand-off: ` +
      'Du behältst den Einsatz.',
    r.holeCard === 'none' &&
      r.dealerBlackjackTakes === 'original' &&
      'Ein Black Jack der Bank nimmt nur den Einsatz von vor deinem Zug; Verdoppeltes und Gesplittetes kommt zurück.',
  ],
  perfectPairs: () => ['Mit CHF 5, 10 oder 20 neben deinem Einsatz wettest du, dass die Box mit einem Paar beginnt.'],
  houseMoney: (r) => [
    `Wem die Box gehört, darf CHF\u00a0${houseMoneyRange(r).join(' bis ')} auf ihre ersten zwei Karten setzen. ` +
      'Es zahlt nur die beste Kombination.',
    'Gewinnst du, lässt du dir Wette und Gewinn auszahlen oder legst sie ganz oder teilweise zum Einsatz. ' +
      'Verdoppeln und Splitten kosten dann den erhöhten Einsatz.',
    r.aceTwoStraight === false && 'Ass und Zwei sind hier keine Strasse.',
    r.addedMoneyWinsBlackjack === false && 'Bei Black Jack gewinnt das Dazugelegte nur 1 zu 1.',
  ],
  rulingsIntro: 'Wo das Regelblatt schweigt oder unklar ist, spielen wir so. Ein echtes Casino kann es anders halten.',
  ask: 'Am echten Tisch nachfragen',
  rulings: {
    splitAces: 'Gesplittete Asse spielen wie jede andere gesplittete Hand.',
    takesAll: 'Ein Black Jack der Bank nimmt auch Verdoppeltes und Gesplittetes.',
    aceTwo: 'Bei House Money sind Ass und Zwei Nachbarn, ebenso König und Ass.',
    added:
      'Dazugelegtes House Money ist gewöhnlicher Einsatz: Es gewinnt die Black-Jack-Quote, ' +
      'verliert gegen den Black Jack der Bank und zählt für die Versicherung mit.',
    steps: 'Gesetzt wird in Schritten von 0.50, versichert in ganzen Rappen. So wird nie gerundet.',
    limits: 'Die Tischlimiten und die Zahl der Mitspieler haben wir selbst gewählt.',
    shuffler: 'Der Shuffler bedeutet: Jedes Spiel beginnt mit allen Karten.',
    boxes: 'Die Box an deinem Platz gehört dir. Eine freie Box bekommt, wer zuerst darauf setzt.',
    behind: 'Mitsetzen geht erst, wenn der Einsatz des Boxeninhabers liegt.',
    noBurn: 'Es wird keine Karte verbrannt.',
    sideBets:
      'Die Zusatzchancen werden gleich nach den ersten zwei Karten abgerechnet. Ein Paar heisst gleicher Rang; ' +
      'König und Zehn sind keines.',
    stand: 'Mit 21 steht eine Hand von selbst. Stehen darfst du auch mit jeder tieferen Punktzahl.',
    split: 'Auch König und Zehn dürfen gesplittet werden. Ass und Zehn nach einem Split sind 21, kein Black Jack.',
    classicShoe:
      'Das klassische Blatt nennt keine Zahl der Decks. ' +
      'Sechs Decks mit Cut Card stammen aus dem englischen Text, den es übersetzt.',
    classicPayout: 'Ein Black Jack gewinnt 3:2, wie im englischen Text, den das klassische Blatt übersetzt.',
    classicAces: 'Jedes gesplittete Ass erhält nur eine Karte.',
    classicDouble: 'Verdoppelt wird nur mit harten Punkten.',
    classicNoDouble: 'Nach einem Split wird nicht verdoppelt.',
    classicNoResplit: 'Eine gesplittete Hand wird nicht weitergesplittet.',
    classicStandOff: 'Zwei Black Jacks sind ein Stand-off.',
    dealer:
      'Der Dealer zieht keine Karte, die nichts entscheidet. Sind nur noch eine Versicherung, ' +
      'ein Black Jack oder eine Rückzahlung offen, nimmt er zu Ass oder Zehn genau eine.',
    emptyShoe:
      'Geht der Schlitten mitten im Spiel aus, werden die abgelegten Karten gemischt. ' +
      'Gibt es keine, kommt für dieses Spiel ein neues Deck dazu.',
    review: 'Ist ein Spiel vorbei, sind alle seine Karten öffentlich.',
  },
  keys: [
    ['1–6', 'Jetons'],
    ['A', 'Betrag eintippen'],
    ['U C R', 'Zurück, leeren, nochmal'],
    ['G', 'Geben oder bereit'],
    ['H S', 'Karte, stehen'],
    ['D P X', 'Verdoppeln, splitten, aufgeben'],
    ['Y N', 'Ja oder nein zu Versicherung, House Money und Mitgehen'],
    ['← →', 'Durch ein früheres Spiel blättern'],
  ],
} satisfies typeof en;
