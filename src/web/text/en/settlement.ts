import { does, whom, YOU } from '../../../text/en/grammar.ts';

export default {
  title: 'Morgengrauen',
  played: (deals: number, sausages: number) =>
    `${deals} ${deals === 1 ? 'deal' : 'deals'}, ${sausages} ${sausages === 1 ? 'sausage' : 'sausages'}`,
  sum: 'The bill',
  stretch: (number: number) => `Stretch ${number}`,
  stretches: 'The players changed, so each stretch is split among those who played it.',
  sausages: 'Sausages',
  noSausage: 'No sausage was won',
  glass: 'Less the glass',
  rounding: 'Rounded to 5 Rappen',
  toShare: (players: number) => `To split among ${players}`,
  toRefund: (players: number) => `Left over for ${players}`,
  total: 'To split',
  wholeEvening: 'The whole evening',
  shares: 'Shares',
  refund: (amount: string) => `gets back ${amount}`,
  whoBought: 'Who bought the sausages?',
  whoPays: 'Who pays whom',
  nameBuyer: 'Choose the buyer to see who pays whom.',
  noBuyer: 'The buyer has not been named yet.',
  getsGlass: (name: string, amount: string) => `${does(name, 'gets', 'get')} the glass, with ${amount} in it.`,
  pays: 'pays',
  /** Who pays, the verb, and whom. */
  payment: (from: string, to: string) => [from, from === YOU ? 'pay' : 'pays', whom(to)],
  withOwed: (share: string, owed: string) => `share ${share} + fines owed ${owed}`,
  includingOwed: (amount: string) => `with ${amount} of fines owed`,
  ownShare: (name: string, amount: string) =>
    name === YOU
      ? `That leaves you with your own share of ${amount}.`
      : `That leaves ${name} with their own share of ${amount}.`,
  ownOwed: (amount: string) => `The ${amount} of fines still owed come out of the same pocket.`,
  even: 'Nobody owes anybody anything.',
  fines: 'Fines',
  finesHint:
    'Fines count as coins in the glass. If somebody had no change, mark what they still owe: it is added to their payment, once.',
  fined: (amount: string) => `fined ${amount}`,
  owedBy: (name: string) => `Still owed by ${whom(name)}`,
  allPaid: 'All in the glass',
  owes: (amount: string) => `Owes ${amount}`,
  twint: (name: string) => (name === YOU ? `Your TWINT number (optional)` : `TWINT number of ${name} (optional)`),
  badTwint: 'Type a mobile number such as 079 123 45 67. Until then it is left out of the message.',
  twintTo: (name: string, number: string) => `TWINT to ${whom(name)}: ${number}`,
  share: 'Share for a chat',
  message: 'Show the message',
  print: 'Print',
  bots: 'The bots’ part',
  botsPart: (names: string, amount: string) => `${amount} of the bill falls to bots (${names}).`,
  botsShared: (names: string, amount: string) =>
    `The ${amount} that would fall to bots (${names}) are shared by the people who played with them.`,
  botsAlone: (amount: string) => `${amount} stay with the bots, from a stretch in which no person played.`,
  payForBots: 'The people pay the bots’ part',
};
