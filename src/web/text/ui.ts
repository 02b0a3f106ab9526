const en = {
  back: 'Back',
  close: 'Close',
  cancel: 'Cancel',
  loading: 'Loading…',
  copied: 'Copied',
  notCopied: 'This browser did not allow copying. Select the text and copy it by hand.',
  less: (label: string) => `${label}: less`,
  more: (label: string) => `${label}: more`,
  notAnAmount: 'Type an amount in francs, such as 4.50.',
  notANumber: 'Type a whole number.',
  atLeast: (least: string) => `At least ${least}.`,
  atMost: (most: string) => `At most ${most}.`,
  inSteps: (step: string) => `In steps of ${step}.`,
};

const de: typeof en = {
  back: 'Zurück',
  close: 'Schliessen',
  cancel: 'Abbrechen',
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
};

export const text = { en, de };
