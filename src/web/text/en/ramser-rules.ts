import { formatFrancs } from '../../../core/money.ts';
import type { RamserRules } from '../../../ramser/rules.ts';
import cards from '../../../text/en/cards.ts';
import type { Deck } from '../../../text/language.ts';

export interface Chapter {
  readonly title: string;
  readonly paragraphs: readonly string[];
  /** What we have decided where the rule sheet is silent. */
  readonly rulings: readonly string[];
}

const when = (applies: boolean, sentence: string): string[] => (applies ? [sentence] : []);

export default {
  title: 'Rules of Ramser',
  lead:
    'Four or five players, each on their own, five tricks a deal. ' +
    'Tricks are strokes on the slate, strokes win sausages, and mistakes ring in the glass.',
  ruling: 'Ruling',
  toTips: 'How to play well: rules of thumb',
  aboutRulings:
    'Where the traditional rule sheet leaves something open, a note marked “Ruling” says how this table plays it.',
  trumpOrder: (deck: Deck) => `With ${cards.suit('h', deck)} as trump, from the highest down. The Bälli comes second.`,
  baelliTurned: (deck: Deck) => `The Bälli is turned, so the next card names the trump: ${cards.suit('c', deck)}.`,
  heartsAreTrump: (deck: Deck) =>
    `In these examples ${cards.suit('h', deck)} are trump. Dimmed cards may not be played.`,
  onTheMat: 'On the mat',
  inHand: 'Your hand',
  emptyMat: 'Your lead',
  mayPlay: (cards: string) => `You may play ${cards}.`,
  examples: (deck: Deck) => ({
    follow: `You have ${cards.suit('c', deck)}, so you play one. You may not trump, and need not beat the king.`,
    trump: `You have no ${cards.suit('d', deck)}, for the Bälli is not one of them. So you must trump.`,
    overtrump:
      `No ${cards.suit('s', deck)}, and the ${cards.rank('Q', deck)} of trumps has fallen. ` +
      'Only the king goes over it.',
    bare: 'Trump is led. The Bälli is your only trump, and has to go.',
    second: 'You won the first trick, so you lead a trump to the second.',
  }),
  chapters: (rules: RamserRules, deck: Deck) => ({
    cards: {
      title: 'The cards',
      paragraphs: [
        'Four play with 32 cards, from the ace down to the 7. Five add three of the sixes. ' +
          `The order is ace, king, ${cards.rank('Q', deck)}, ${cards.rank('J', deck)}, ` +
          `${cards.rank('T', deck)} and so on: ` +
          `the ${cards.rank('J', deck)} and the 9 have none of their usual Jass powers.`,
        `The 7 of ${cards.suit('d', deck)} is the Bälli. Whatever suit is trump, ` +
          'it belongs to that suit and ranks just under the ace. ' +
          `It never counts among the ${cards.suit('d', deck)}.`,
      ],
      rulings: [`With five players, the six that stays out is the six of ${cards.suit('s', deck)}.`],
    },
    deal: {
      title: 'The deal',
      paragraphs: [
        'Everything goes counter-clockwise, from the dealer’s right. ' +
          'Each player gets three cards and then two, and so does a spare hand, the Blind. ' +
          'The top card of the rest is turned, and its suit is trump. ' +
          'If that is the Bälli, one more is turned to name the suit.',
      ],
      rulings: ['The deal passes to the right each time, also after one that was thrown in.'],
    },
    before: {
      title: 'Blind, exchange, in or out',
      paragraphs: [
        'One after another, the players may take the Blind, until somebody has.',
        'The dealer may then put a card away face down and take the turned one, ' +
          'or two for two if the Bälli was turned.',
        ...when(!rules.dealerMayTakeBoth, 'At this table, a dealer who took the Blind may not exchange as well.'),
        'Last, everyone says whether they are in. Those who are out win nothing and risk nothing.',
        ...when(rules.blindMustPlay, 'At this table, whoever took the Blind is in without being asked.'),
      ],
      rulings: [
        'The Blind is taken unseen, for all five cards, and before the dealer exchanges. The hand given up is dead.',
        'Of two turned cards the dealer takes both or neither, and discards from the five already held.',
        'In or out is said aloud and in turn. If nobody is in, the deal is thrown in. ' +
          'A player who is in alone gets five strokes without playing.',
      ],
    },
    tricks: {
      title: 'The five tricks',
      paragraphs: [
        'Play the suit that was led if you have it. ' +
          'If you have none, you must trump, and go above any trump in the trick if you can; ' +
          'if you cannot, a lower trump still has to be played. Only with neither suit nor trump are you free.',
        ...when(
          rules.overtrumpOnTrumpLead,
          'At this table, you must also beat the best trump when trump is led, if you can.',
        ),
        'The best trump takes the trick, or without one the best card of the suit led. ' +
          'Its winner leads next, and to the second trick must lead a trump if they hold one.',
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
        'Each trick is a stroke. ' +
          `With ${rules.target} of them you pick a sausage from the board, your strokes are wiped, and you play on.`,
        ...when(rules.keepSurplus, 'At this table, strokes beyond the target stay on the slate.'),
        'A round has three sausages for four players and four for five. ' +
          'After the last, the whole slate is wiped and new ones are laid out.',
      ],
      rulings: [
        'Strokes are written when the deal is over.',
        'If several get there in one deal, they pick in the order of the tricks that took them there. ' +
          'Whoever comes after the last sausage goes without.',
        'Unless the host lays out others, the sausages are Cervelat 4.50, Bratwurst 6.00, ' +
          'Landjäger 3.50 and Saucisson 9.00.',
      ],
    },
    glass: {
      title: 'The glass and the customs',
      paragraphs: [
        `Three things cost a Füfzgi, here ${formatFrancs(rules.fine)}, into the glass: ` +
          'being in and taking no trick, cutting the pack, and asking the table a question. ' +
          'The rules, the last trick and the review of a deal are free.',
        'The first sausage of the evening is sliced and shared.',
      ],
      rulings: ['That first sausage still counts for its winner, and is on the bill.'],
    },
    dawn: {
      title: 'Morgengrauen',
      paragraphs: [
        'At dawn, add up the prices of the sausages won, take off what is in the glass, ' +
          'and split the rest evenly among the players.',
      ],
      rulings: [
        'The total is rounded to 5 Rappen and split in steps of 5 Rappen. ' +
          'Where it does not come out even, the first players on the slate pay one step more.',
        'If the glass holds more than the sausages cost, everyone gets money back.',
        'Once a deal is over, all its cards are open in the review and the export, also those of players who were out.',
      ],
    },
  }),
};
