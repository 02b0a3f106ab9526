import type en from '../en/ui.ts';

export default {
  back: 'Retour',
  close: 'Fermer',
  cancel: 'Annuler',
  figures: 'Les chiffres',
  loading: 'Chargement…',
  copied: 'Copié',
  notCopied: 'Ce navigateur n’a pas permis la copie. Sélectionne le texte et copie-le à la main.',
  less: (label) => `${label} : moins`,
  more: (label) => `${label} : plus`,
  notAnAmount: 'Saisis un montant en francs, comme 4.50.',
  notANumber: 'Saisis un nombre entier.',
  atLeast: (least) => `Au moins ${least}.`,
  atMost: (most) => `Au plus ${most}.`,
  inSteps: (step) => `Par tranches de ${step}.`,
} satisfies typeof en;
