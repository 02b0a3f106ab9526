import { formatFrancs } from '../../../core/money.ts';
import cards from '../../../text/de/cards.ts';
import type en from '../en/ramser-rules.ts';

const when = (applies: boolean, sentence: string): string[] => (applies ? [sentence] : []);

export default {
  title: 'Ramser-Regeln',
  lead:
    'Zu viert oder zu fünft, alle für sich, fünf Stiche pro Spiel. ' +
    'Stiche geben Striche, Striche geben Würste, und Fehler klingeln im Glas.',
  ruling: 'Auslegung',
  toTips: 'Gut spielen: die Faustregeln',
  aboutRulings: 'Wo das überlieferte Regelblatt etwas offenlässt, steht unter «Auslegung», wie es dieser Tisch hält.',
  trumpOrder: (deck) => `${cards.suit('h', deck)} ist Trumpf, von oben nach unten. Das Bälli kommt an zweiter Stelle.`,
  baelliTurned: (deck) =>
    `Das Bälli liegt offen, also bestimmt die nächste Karte den Trumpf: ${cards.suit('c', deck)}.`,
  heartsAreTrump: (deck) =>
    `In diesen Beispielen ist ${cards.suit('h', deck)} Trumpf. Abgedunkelte Karten sind nicht erlaubt.`,
  onTheMat: 'Auf dem Teppich',
  inHand: 'Deine Karten',
  emptyMat: 'Du spielst aus',
  mayPlay: (cards) => `Erlaubt: ${cards}.`,
  examples: (deck) => ({
    follow:
      `Du hast ${cards.suit('c', deck)}, also gibst du ${cards.suit('c', deck)}. ` +
      'Stechen darfst du nicht, über den König musst du nicht.',
    trump: `Du hast keine ${cards.suit('d', deck)}, denn das Bälli gehört nicht dazu. Also musst du stechen.`,
    overtrump:
      `Keine ${cards.suit('s', deck)}, und ${deck === 'swiss' ? 'der Trumpf-Ober' : 'die Trumpf-Dame'} liegt ` +
      'schon. Nur der König kommt darüber.',
    bare: 'Trumpf ist aus. Das Bälli ist blutt und muss trotzdem fallen.',
    second: 'Du hast den ersten Stich gemacht, also spielst du zum zweiten Trumpf aus.',
  }),
  chapters: (rules, deck) => ({
    cards: {
      title: 'Die Karten',
      paragraphs: [
        'Zu viert braucht es 32 Karten, vom Ass bis zur 7. Zu fünft kommen drei Sechser dazu. ' +
          `Es gilt Ass, König, ${cards.rank('Q', deck)}, ${cards.rank('J', deck)}, ` +
          `${cards.rank('T', deck)} und so weiter: Buur und Nell gibt es nicht.`,
        `Die ${cards.suit('d', deck)}-7 ist das Bälli. Es gehört immer zur Trumpffarbe und kommt gleich nach dem ` +
          `Ass. Zu den gewöhnlichen ${cards.suit('d', deck)} zählt es nie.`,
      ],
      rulings: [`Zu fünft bleibt die ${cards.suit('s', deck)}-6 draussen.`],
    },
    deal: {
      title: 'Das Geben',
      paragraphs: [
        'Alles läuft im Gegenuhrzeigersinn und beginnt rechts vom Verteiler. ' +
          'Alle erhalten drei Karten und dann zwei, ebenso ein überzähliges Blatt, der Blind. ' +
          'Vom Stock wird eine Karte aufgedeckt: Ihre Farbe ist Trumpf. ' +
          'Ist es das Bälli, bestimmt eine zweite die Farbe.',
      ],
      rulings: ['Nach jedem Spiel gibt, wer rechts davon sitzt, auch wenn zusammengeworfen wurde.'],
    },
    before: {
      title: 'Blind, Tausch, Einsteigen',
      paragraphs: [
        'Der Reihe nach dürfen alle den Blind nehmen, bis ihn jemand hat.',
        'Wer gegeben hat, darf danach eine Karte verdeckt ablegen und die aufgedeckte nehmen; ' +
          'liegt das Bälli, zwei gegen zwei.',
        ...when(!rules.dealerMayTakeBoth, 'An diesem Tisch darf nicht auch noch tauschen, wer schon den Blind hat.'),
        'Zuletzt sagen alle, ob sie einsteigen. Wer passt, gewinnt nichts und riskiert nichts.',
        ...when(rules.blindMustPlay, 'An diesem Tisch spielt ungefragt mit, wer den Blind genommen hat.'),
      ],
      rulings: [
        'Den Blind gibt es unbesehen, gegen alle fünf Karten und vor dem Tausch des Verteilers. ' +
          'Das abgelegte Blatt ist aus dem Spiel.',
        `Von zwei aufgedeckten Karten nimmt man beide oder keine und legt von den bisherigen fünf ab.`,
        'Eingestiegen wird offen und der Reihe nach. Passen alle, wird zusammengeworfen. ' +
          'Wer allein einsteigt, erhält fünf Striche ohne Spiel.',
      ],
    },
    tricks: {
      title: 'Die fünf Stiche',
      paragraphs: [
        'Hast du die ausgespielte Farbe, musst du leihalten. Sonst musst du stechen, ' +
          'wenn möglich über jeden Trumpf im Stich; geht das nicht, untertrumpfst du. ' +
          'Frei bist du nur ohne Farbe und ohne Trumpf.',
        ...when(rules.overtrumpOnTrumpLead, 'An diesem Tisch musst du auch dann überstechen, wenn Trumpf aus ist.'),
        'Der Stich geht an den höchsten Trumpf, sonst an die höchste Karte der ausgespielten Farbe. ' +
          'Wer ihn macht, spielt aus, zum zweiten Stich mit Trumpf, falls vorhanden.',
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
        'Jeder Stich gibt einen Strich. ' +
          `Mit ${rules.target} Strichen nimmst du eine Wurst vom Brett und spielst mit leerer Zeile weiter.`,
        ...when(rules.keepSurplus, 'An diesem Tisch bleiben überzählige Striche stehen.'),
        'Eine Runde hat zu viert drei Würste, zu fünft vier. ' +
          'Nach der letzten wird die ganze Tafel geputzt und neu aufgetischt.',
      ],
      rulings: [
        'Geschrieben wird am Ende des Spiels.',
        'Kommen mehrere im selben Spiel ans Ziel, wählen sie in der Reihenfolge ihrer entscheidenden Stiche. ' +
          'Wer nach der letzten Wurst kommt, geht leer aus.',
        'Ohne andere Abmachung gibt es Cervelat 4.50, Bratwurst 6.00, Landjäger 3.50 und Saucisson 9.00.',
      ],
    },
    glass: {
      title: 'Das Glas und die Bräuche',
      paragraphs: [
        `Für drei Dinge wird geschellt, hier ${formatFrancs(rules.fine)} ins Glas: ` +
          'fürs Einsteigen ohne Stich, fürs Abheben und für eine Frage an den Tisch. ' +
          'Die Regeln, der letzte Stich und der Rückblick sind gratis.',
        'Die erste Wurst des Abends kommt in Scheiben auf den Tisch.',
      ],
      rulings: ['Sie gilt trotzdem als gewonnen und steht auf der Rechnung.'],
    },
    dawn: {
      title: 'Morgengrauen',
      paragraphs: [
        'Am Schluss zählt man die Preise der gewonnenen Würste zusammen und zieht das Glas ab. ' +
          'Den Rest zahlen alle zu gleichen Teilen.',
      ],
      rulings: [
        'Das Total wird auf 5 Rappen gerundet und in Fünfrappenschritten geteilt. ' +
          'Geht es nicht auf, zahlen die Ersten auf der Tafel einen Schritt mehr.',
        'Liegt im Glas mehr, als die Würste kosten, erhalten alle etwas zurück.',
        'Nach einem Spiel liegen im Rückblick und im Export alle Karten offen, auch die von jenen, die gepasst haben.',
      ],
    },
  }),
} satisfies typeof en;
