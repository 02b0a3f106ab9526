import { counted } from '../../../text/en/grammar.ts';

export default {
  title: 'Fair deals',
  labels: {
    open: 'Fair deals: nothing to check yet',
    whole: 'Fair deals: checked',
    broken: 'Fair deals: the check has failed',
  },
  nothingYet: 'Nothing to check yet',
  firstCheck: 'This device checks a shuffle as soon as its cards are finished with.',
  checked: (deals: number) => `${counted(deals, 'deal', 'deals')} checked on this device`,
  allMatched: 'Every card came from the sealed shuffle.',
  foreseen: (some: number, all: number) => `Seal seen before the shuffle: ${some} of ${all}`,
  influenced: (some: number, all: number) => `This device helped to shuffle: ${some} of ${all}`,
  waiting: (deals: number) => `Waiting for the secret: ${counted(deals, 'deal', 'deals')}`,
  failed: (deal: number) => `Deal ${deal} fails the fairness check`,
  mismatches: {
    promise: 'The server did not use the shuffle that it had sealed.',
    cards: 'The cards are not those of the sealed shuffle.',
    secret: 'The server did not reveal the secret that it had sealed.',
  },
  advice: 'Do not trust this server’s deals. Export the evening and show it to whoever runs the server.',
  exportEvening: 'Export the evening',
  how: 'How it works',
  steps: [
    'Before a shuffle, the server seals a secret and shows everyone its fingerprint.',
    'The players’ devices add chance of their own, so the server cannot choose the order.',
    'Afterwards the secret is revealed. This device repeats the shuffle and compares it with the cards that you saw.',
  ],
  limit: 'It cannot stop whoever runs the server from looking at the cards.',
  next: 'Fingerprint of the next shuffle',
};
