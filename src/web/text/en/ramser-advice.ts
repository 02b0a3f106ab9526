import { YOU } from '../../../text/en/grammar.ts';

export default {
  title: 'Ask the table',
  price: (fine: string) =>
    `Every question costs ${fine} into the glass. The rules, the last trick and the review are free.`,
  whichTrumps: 'Which trumps are gone?',
  whatMove: 'What would you play?',
  paid: 'paid',
  onlyInDeal: 'There is no deal in play.',
  onlyOnTurn: 'Ask this when it is your turn.',
  noChoice: 'You have only one card to play. That much is free.',
  failed: 'The adviser could not be loaded, so you have paid nothing. Check the connection and ask again.',
  trumps: {
    gone: 'Gone',
    mine: 'In your hand',
    dealer: 'With the dealer',
    onOffer: 'Turned up',
    unseen: 'Not seen yet',
  },
  none: 'none',
  goneHint:
    'Gone are those played, a turned card left on the stock, and any you put away. Those not seen yet may also lie in the stock, the Blind or a dead hand.',
  wouldDo: (move: string) => `I would ${move}.`,
  moves: {
    blind: 'take the Blind',
    keep: 'keep the hand',
    in: 'go in',
    out: 'stay out',
    exchange: (cards: string) => `exchange ${cards}`,
    play: (card: string) => `play ${card}`,
    pick: (sausage: string) => `pick the ${sausage}`,
  },
  columns: { move: 'Choice', tricks: 'Tricks', risk: 'Risk of fine' },
  play: 'Do that',

  review: (deal: number) => `Deal ${deal}`,
  earlier: 'Earlier deal',
  later: 'Later deal',
  step: 'Step of the deal',
  back: 'One step back',
  forward: 'One step on',
  export: 'Export this deal',
  missing: 'This deal could not be loaded. Check the connection, and open the review again.',
  putAway: 'Put away',
  judge: (name: string) => (name === YOU ? `Review your decisions` : `Review the decisions of ${name}`),
  thinking: 'Weighing the decisions…',
  notJudged: 'The adviser could not be loaded, so no decision is marked.',
  flawless: (name: string) =>
    name === YOU
      ? `None of your decisions was clearly worse than the best.`
      : `No decision of ${name} was clearly worse than the best.`,
  costliest: 'Cost most:',
  cost: (strokes: string) => `−${strokes} strokes`,
  lost: (strokes: string) => `That cost about ${strokes} strokes, judged by what could be known then.`,
  chosen: 'Chosen',
  better: 'Better',
  sound: (tricks: string, risk: string) =>
    `No clearly better choice. Expected: ${tricks} tricks, ${risk} risk of the fine.`,
};
