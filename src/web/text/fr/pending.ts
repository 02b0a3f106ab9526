import type en from '../en/pending.ts';

export default {
  working: 'Calcul en cours …',
  failed: 'Ce calcul n’a pas pu se faire sur cet appareil.',
  retry: 'Réessayer',
} satisfies typeof en;
