import type en from '../en/ui.ts';

export default {
  back: 'Zurück',
  close: 'Schliessen',
  cancel: 'Abbrechen',
  figures: 'Die Zahlen',
  loading: 'Wird geladen…',
  copied: 'Kopiert',
  notCopied: 'Dieser Browser erlaubt das Kopieren nicht. Markiere den Text und kopiere ihn von Hand.',
  less: (label) => `${label}: weniger`,
  more: (label) => `${label}: mehr`,
  notAnAmount: 'Gib einen Betrag in Franken ein, etwa 4.50.',
  notANumber: 'Gib eine ganze Zahl ein.',
  atLeast: (least) => `Mindestens ${least}.`,
  atMost: (most) => `Höchstens ${most}.`,
  inSteps: (step) => `In Schritten von ${step}.`,
} satisfies typeof en;
