import { formatFrancs } from '../../core/money.ts';
import type { RamserRules } from '../../ramser/rules.ts';

export interface Chapter {
  readonly title: string;
  readonly paragraphs: readonly string[];
  /** What we have decided where the rule sheet is silent. */
  readonly rulings: readonly string[];
}

const when = (applies: boolean, sentence: string): string[] => (applies ? [sentence] : []);

const en = {
  title: 'Rules of Ramser',
  lead: 'Four or five players, each on their own, five tricks a deal. Tricks are strokes on the slate, strokes win sausages, and mistakes ring in the glass.',
  ruling: 'Ruling',
  aboutRulings:
    'Where the traditional rule sheet leaves something open, a note marked “Ruling” says how this table plays it.',
  trumpOrder: 'With hearts as trump, from the highest down. The Bälli comes second.',
  baelliTurned: 'The Bälli is turned, so the next card names the trump: clubs.',
  heartsAreTrump: 'In these examples hearts are trump. Dimmed cards may not be played.',
  onTheMat: 'On the mat',
  inHand: 'Your hand',
  emptyMat: 'Your lead',
  mayPlay: (cards: string) => `You may play ${cards}.`,
  examples: {
    follow: 'You have clubs, so you play one. You may not trump, and need not beat the king.',
    trump: 'You have no diamond, for the Bälli is not one. So you must trump.',
    overtrump: 'No spades, and the queen of trumps has fallen. Only the king goes over it.',
    bare: 'Trump is led. The Bälli is your only trump, and has to go.',
    second: 'You won the first trick, so you lead a trump to the second.',
  },
  chapters: (rules: RamserRules) => ({
    cards: {
      title: 'The cards',
      paragraphs: [
        'Four play with 32 cards, from the ace down to the 7. Five add three of the sixes. The order is ace, king, queen, jack, 10 and so on: the jack and the 9 have none of their usual Jass powers. On the cards, D is the queen (Dame) and B the jack (Bauer).',
        'The 7 of diamonds is the Bälli. Whatever suit is trump, it belongs to that suit and ranks just under the ace. It never counts as an ordinary diamond.',
      ],
      rulings: ['With five players, the six that stays out is the six of spades.'],
    },
    deal: {
      title: 'The deal',
      paragraphs: [
        'Everything goes counter-clockwise, from the dealer’s right. Each player gets three cards and then two, and so does a spare hand, the Blind. The top card of the rest is turned, and its suit is trump. If that is the Bälli, one more is turned to name the suit.',
      ],
      rulings: ['The deal passes to the right each time, also after one that was thrown in.'],
    },
    before: {
      title: 'Blind, exchange, in or out',
      paragraphs: [
        'One after another, the players may take the Blind, until somebody has.',
        'The dealer may then put a card away face down and take the turned one, or two for two if the Bälli was turned.',
        ...when(!rules.dealerMayTakeBoth, 'At this table, a dealer who took the Blind may not exchange as well.'),
        'Last, everyone says whether they are in. Those who are out win nothing and risk nothing.',
        ...when(rules.blindMustPlay, 'At this table, whoever took the Blind is in without being asked.'),
      ],
      rulings: [
        'The Blind is taken unseen, for all five cards, and before the dealer exchanges. The hand given up is dead.',
        'Of two turned cards the dealer takes both or neither, and discards from the five already held.',
        'In or out is said aloud and in turn. If nobody is in, the deal is thrown in. A player who is in alone gets five strokes without playing.',
      ],
    },
    tricks: {
      title: 'The five tricks',
      paragraphs: [
        'Play the suit that was led if you have it. If you have none, you must trump, and go above any trump in the trick if you can; if you cannot, a lower trump still has to be played. Only with neither suit nor trump are you free.',
        ...when(
          rules.overtrumpOnTrumpLead,
          'At this table, you must also beat the best trump when trump is led, if you can.',
        ),
        'The best trump takes the trick, or without one the best card of the suit led. Its winner leads next, and to the second trick must lead a trump if they hold one.',
        ...when(rules.leadTrumpAce, 'At this table, the first leader must start with the trump ace if they hold it.'),
      ],
      rulings: [
        'Of those who are in, the first from the dealer’s right leads.',
        'When you follow suit, you need not try to win the trick.',
        'The sheet asks for a trump on the “second move”. We read that as the lead to the second trick.',
      ],
    },
    slate: {
      title: 'Strokes and sausages',
      paragraphs: [
        `Each trick is a stroke. With ${rules.target} of them you pick a sausage from the board, your strokes are wiped, and you play on.`,
        ...when(rules.keepSurplus, 'At this table, strokes beyond the target stay on the slate.'),
        'A round has three sausages for four players and four for five. After the last, the whole slate is wiped and new ones are laid out.',
      ],
      rulings: [
        'Strokes are written when the deal is over.',
        'If several get there in one deal, they pick in the order of the tricks that took them there. Whoever comes after the last sausage goes without.',
        'Unless the host lays out others, the sausages are Cervelat 4.50, Bratwurst 6.00, Landjäger 3.50 and Saucisson 9.00.',
      ],
    },
    glass: {
      title: 'The glass and the customs',
      paragraphs: [
        `Three things cost a Füfzgi, here ${formatFrancs(rules.fine)}, into the glass: being in and taking no trick, cutting the pack, and asking the table a question. The rules, the last trick and the review of a deal are free.`,
        'The first sausage of the evening is sliced and shared.',
      ],
      rulings: ['That first sausage still counts for its winner, and is on the bill.'],
    },
    dawn: {
      title: 'Morgengrauen',
      paragraphs: [
        'At dawn, add up the prices of the sausages won, take off what is in the glass, and split the rest evenly among the players.',
      ],
      rulings: [
        'The total is rounded to 5 Rappen and split in steps of 5 Rappen. Where it does not come out even, the first players on the slate pay one step more.',
        'If the glass holds more than the sausages cost, everyone gets money back.',
        'Once a deal is over, all its cards are open in the review and the export, also those of players who were out.',
      ],
    },
  }),
};

const de: typeof en = {
  title: 'Ramser-Regeln',
  lead: 'Zu viert oder zu fünft, alle für sich, fünf Stiche pro Spiel. Stiche geben Striche, Striche geben Würste, und Fehler klingeln im Glas.',
  ruling: 'Auslegung',
  aboutRulings: 'Wo das überlieferte Regelblatt etwas offenlässt, steht unter «Auslegung», wie es dieser Tisch hält.',
  trumpOrder: 'Herz ist Trumpf, von oben nach unten. Das Bälli kommt an zweiter Stelle.',
  baelliTurned: 'Das Bälli liegt offen, also bestimmt die nächste Karte den Trumpf: Kreuz.',
  heartsAreTrump: 'In diesen Beispielen ist Herz Trumpf. Abgedunkelte Karten sind nicht erlaubt.',
  onTheMat: 'Auf dem Teppich',
  inHand: 'Deine Karten',
  emptyMat: 'Du spielst aus',
  mayPlay: (cards) => `Erlaubt: ${cards}.`,
  examples: {
    follow: 'Du hast Kreuz, also gibst du Kreuz. Stechen darfst du nicht, über den König musst du nicht.',
    trump: 'Du hast keine Ecke, denn das Bälli ist keine. Also musst du stechen.',
    overtrump: 'Keine Schaufel, und die Trumpf-Dame liegt schon. Nur der König kommt darüber.',
    bare: 'Trumpf ist aus. Das Bälli ist blutt und muss trotzdem fallen.',
    second: 'Du hast den ersten Stich gemacht, also ziehst du zum zweiten mit Trumpf an.',
  },
  chapters: (rules) => ({
    cards: {
      title: 'Die Karten',
      paragraphs: [
        'Zu viert braucht es 32 Karten, vom Ass bis zur 7. Zu fünft kommen drei Sechser dazu. Es gilt Ass, König, Dame, Bauer, 10 und so weiter: Buur und Nell gibt es nicht.',
        'Die Ecken-7 ist das Bälli. Es gehört immer zur Trumpffarbe und kommt gleich nach dem Ass. Als gewöhnliche Ecke zählt es nie.',
      ],
      rulings: ['Zu fünft bleibt die Schaufel-6 draussen.'],
    },
    deal: {
      title: 'Das Geben',
      paragraphs: [
        'Alles läuft im Gegenuhrzeigersinn und beginnt rechts vom Verteiler. Alle erhalten drei Karten und dann zwei, ebenso ein überzähliges Blatt, der Blind. Vom Stock wird eine Karte aufgedeckt: Ihre Farbe ist Trumpf. Ist es das Bälli, bestimmt eine zweite die Farbe.',
      ],
      rulings: ['Nach jedem Spiel gibt, wer rechts davon sitzt, auch wenn zusammengeworfen wurde.'],
    },
    before: {
      title: 'Blind, Tausch, Einsteigen',
      paragraphs: [
        'Der Reihe nach dürfen alle den Blind nehmen, bis ihn jemand hat.',
        'Wer gegeben hat, darf danach eine Karte verdeckt ablegen und die aufgedeckte nehmen; liegt das Bälli, zwei gegen zwei.',
        ...when(!rules.dealerMayTakeBoth, 'An diesem Tisch darf nicht auch noch tauschen, wer schon den Blind hat.'),
        'Zuletzt sagen alle, ob sie einsteigen. Wer passt, gewinnt nichts und riskiert nichts.',
        ...when(rules.blindMustPlay, 'An diesem Tisch spielt ungefragt mit, wer den Blind genommen hat.'),
      ],
      rulings: [
        'Den Blind gibt es unbesehen, gegen alle fünf Karten und vor dem Tausch des Verteilers. Das abgelegte Blatt ist aus dem Spiel.',
        'Von zwei aufgedeckten Karten nimmt man beide oder keine und legt von den bisherigen fünf ab.',
        'Eingestiegen wird offen und der Reihe nach. Passen alle, wird zusammengeworfen. Wer allein einsteigt, erhält fünf Striche ohne Spiel.',
      ],
    },
    tricks: {
      title: 'Die fünf Stiche',
      paragraphs: [
        'Hast du die ausgespielte Farbe, musst du leihalten. Sonst musst du stechen, wenn möglich über jeden Trumpf im Stich; geht das nicht, untertrumpfst du. Frei bist du nur ohne Farbe und ohne Trumpf.',
        ...when(rules.overtrumpOnTrumpLead, 'An diesem Tisch musst du auch dann überstechen, wenn Trumpf aus ist.'),
        'Der Stich geht an den höchsten Trumpf, sonst an die höchste Karte der ausgespielten Farbe. Wer ihn macht, spielt aus, zum zweiten Stich mit Trumpf, falls vorhanden.',
        ...when(
          rules.leadTrumpAce,
          'An diesem Tisch muss mit dem Trumpf-Ass beginnen, wer zuerst ausspielt und es hat.',
        ),
      ],
      rulings: [
        'Zuerst spielt aus, wer von den Eingestiegenen am nächsten rechts vom Verteiler sitzt.',
        'Wer leihält, muss den Stich nicht übernehmen.',
        'Das Regelblatt verlangt Trumpf beim «zweiten Zug». Wir verstehen darunter das Ausspiel zum zweiten Stich.',
      ],
    },
    slate: {
      title: 'Striche und Würste',
      paragraphs: [
        `Jeder Stich gibt einen Strich. Mit ${rules.target} Strichen nimmst du eine Wurst vom Brett und spielst mit leerer Zeile weiter.`,
        ...when(rules.keepSurplus, 'An diesem Tisch bleiben überzählige Striche stehen.'),
        'Eine Runde hat zu viert drei Würste, zu fünft vier. Nach der letzten wird die ganze Tafel geputzt und neu aufgetischt.',
      ],
      rulings: [
        'Geschrieben wird am Ende des Spiels.',
        'Kommen mehrere im selben Spiel ans Ziel, wählen sie in der Reihenfolge ihrer entscheidenden Stiche. Wer nach der letzten Wurst kommt, geht leer aus.',
        'Ohne andere Abmachung gibt es Cervelat 4.50, Bratwurst 6.00, Landjäger 3.50 und Saucisson 9.00.',
      ],
    },
    glass: {
      title: 'Das Glas und die Bräuche',
      paragraphs: [
        `Für drei Dinge wird geschellt, hier ${formatFrancs(rules.fine)} ins Glas: fürs Einsteigen ohne Stich, fürs Abheben und für eine Frage an den Tisch. Die Regeln, der letzte Stich und der Rückblick sind gratis.`,
        'Die erste Wurst des Abends kommt in Scheiben auf den Tisch.',
      ],
      rulings: ['Sie gilt trotzdem als gewonnen und steht auf der Rechnung.'],
    },
    dawn: {
      title: 'Morgengrauen',
      paragraphs: [
        'Am Schluss zählt man die Preise der gewonnenen Würste zusammen und zieht das Glas ab. Den Rest zahlen alle zu gleichen Teilen.',
      ],
      rulings: [
        'Das Total wird auf 5 Rappen gerundet und in Fünfrappenschritten geteilt. Geht es nicht auf, zahlen die Ersten auf der Tafel einen Schritt mehr.',
        'Liegt im Glas mehr, als die Würste kosten, erhalten alle etwas zurück.',
        'Nach einem Spiel liegen im Rückblick und im Export alle Karten offen, auch die von jenen, die gepasst haben.',
      ],
    },
  }),
};

export const rulesText = { en, de };
