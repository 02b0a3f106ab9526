import type { Odds } from '../../../bots/ramser/reasons.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const number = (count: number): string => NUMBERS[count] ?? String(count);

function often({ times, outOf }: Odds): string {
  if (times === 0) return 'hardly ever';
  if (times === outOf) return 'almost every time';
  return `${times === 1 ? 'once' : `${number(times)} times`} in ${number(outOf)}`;
}

export default {
  hint: 'Hint',
  turnOff: 'Turn hints off',
  turnOn: 'Turn hints on',
  whenOff: 'A question then costs the fine, as with friends.',
  whenOn: 'Free advice, and a word after a costly move.',
  notNow: 'There is a hint whenever it is your turn.',
  failed: 'The adviser could not be loaded. Check the connection and ask again.',
  costly: (strokes: string, move: string) => `That cost about ${strokes} strokes. It was better to ${move}.`,

  trumps: (count: number) => `You hold ${number(count)} ${count > 1 ? 'trumps' : 'trump'}.`,
  alone: 'Everybody else is out, so you get five strokes without playing.',
  noFine: 'There is no fine at this table, so you risk nothing.',
  trumpForPlain: 'You gain in trumps, and give up none.',
  allBetter: 'Every card in your hand is better than what is turned up.',
  onlyCard: 'It is the only card that you may play.',
  loneTrump: 'It is your only trump. Led now, it draws one from everybody who has any.',
  savesTrumps: 'That keeps your trumps for later.',
  lowTrump: 'Your lowest trump draws the others’, and you keep the better one.',
  drawsTrumps: 'A trump that is led draws one from everybody who has any.',
  cheapestWinner: 'You play last, and it is your lowest card that wins the trick.',
  aheadSoFar: 'It beats everything on the mat so far.',
  cannotWin: 'You cannot win this trick, so give your lowest card.',
  holdsBack: 'Let this trick go, and keep the better card.',
  sureTrick: (card: string) => `You have a sure trick: nobody else can beat ${card}.`,
  highestTrump: (card: string) => `No trump that is left is higher than ${card}.`,
  highestOfSuit: (suit: string) => `It is the highest card left in ${suit}: only a trump can beat it.`,
  emptiesSuit: (suit: string) => `Then you have no ${suit} left, and can trump them.`,

  worthTheRisk: (tricks: string, fine: Odds) =>
    `Expect ${tricks} tricks. You ${fine.times === 0 ? 'hardly ever end without one' : `end without one ${often(fine)}`}.`,
  tooRisky: (tricks: string, fine: Odds) =>
    `With this hand you pay the fine ${often(fine)}, and can expect only ${tricks} tricks.`,
  moreTricks: (own: string, other: string) => `Expect ${own} tricks, against ${other} with the next best choice.`,
  lessRisk: (own: string, other: string) =>
    `The risk of the fine is ${own}, against ${other} with the next best choice.`,
  sausage: (own: string, other: string) =>
    `Your chance of a sausage is ${own}, against ${other} with the next best choice.`,
  close: (move: string) => `It is close: you could just as well ${move}.`,
  slightlyBetter: 'It does a little better than the next best choice.',
  othersPay: 'That way somebody else is more likely to pay the fine.',
  race: 'That way you stand better in the race for the sausages, fines included.',
};
