import { counted } from '../../text/language.ts';

const en = {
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

const de: typeof en = {
  title: 'Fair gegeben',
  labels: {
    open: 'Fair gegeben: noch nichts zu prüfen',
    whole: 'Fair gegeben: geprüft',
    broken: 'Fair gegeben: Prüfung fehlgeschlagen',
  },
  nothingYet: 'Noch nichts zu prüfen',
  firstCheck: 'Dieses Gerät prüft eine Mischung, sobald ihre Karten ausgespielt sind.',
  checked: (deals) => `${counted(deals, 'Spiel', 'Spiele')} auf diesem Gerät geprüft`,
  allMatched: 'Jede Karte stammt aus der versiegelten Mischung.',
  foreseen: (some, all) => `Siegel vor dem Mischen gesehen: ${some} von ${all}`,
  influenced: (some, all) => `Dieses Gerät hat mitgemischt: ${some} von ${all}`,
  waiting: (deals) => `Geheimnis steht noch aus: ${counted(deals, 'Spiel', 'Spiele')}`,
  failed: (deal) => `Spiel ${deal} besteht die Fairness-Prüfung nicht`,
  mismatches: {
    promise: 'Der Server hat nicht die Mischung verwendet, die er versiegelt hatte.',
    cards: 'Die Karten sind nicht die der versiegelten Mischung.',
    secret: 'Der Server hat das versiegelte Geheimnis nicht offengelegt.',
  },
  advice:
    'Trau den Karten dieses Servers nicht. Exportiere den Abend und zeig ihn der Person, die den Server betreibt.',
  exportEvening: 'Abend exportieren',
  how: 'So funktioniert es',
  steps: [
    'Vor dem Mischen versiegelt der Server ein Geheimnis und zeigt allen dessen Fingerabdruck.',
    'Die Geräte der Spieler geben eigenen Zufall dazu, damit der Server die Reihenfolge nicht wählen kann.',
    'Danach wird das Geheimnis offengelegt. Dieses Gerät mischt nach und vergleicht mit den Karten, die du gesehen hast.',
  ],
  limit: 'Dass jemand am Server in die Karten schaut, verhindert es nicht.',
  next: 'Fingerabdruck der nächsten Mischung',
};

export const text = { en, de };
