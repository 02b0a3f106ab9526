import type en from '../en/pending.ts';

export default {
  working: 'Wird berechnet …',
  failed: 'Das liess sich auf diesem Gerät nicht berechnen.',
  noWebAssembly:
    'Tipps und Chancen brauchen WebAssembly, und das ist in diesem Browser ausgeschaltet. Auf dem iPhone tut das der Blockierungsmodus.',
  retry: 'Nochmals versuchen',
} satisfies typeof en;
