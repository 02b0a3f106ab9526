import { counted } from '../../../text/de/grammar.ts';
import type en from '../en/seal.ts';

export default {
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
} satisfies typeof en;
