import type en from '../en/pending.ts';

export default {
  working: 'Calcul en cours …',
  failed: 'Ce calcul n’a pas pu se faire sur cet appareil.',
  noWebAssembly:
    'Les conseils et les chances demandent WebAssembly, qui est désactivé dans ce navigateur. Sur iPhone, c’est l’effet du mode Isolement.',
  retry: 'Réessayer',
} satisfies typeof en;
