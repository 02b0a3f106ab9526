import { counted } from '../../../text/fr/grammar.ts';
import type en from '../en/seal.ts';

export default {
  title: 'Donnes honnêtes',
  labels: {
    open: 'Donnes honnêtes : encore rien à vérifier',
    whole: 'Donnes honnêtes : vérifié',
    broken: 'Donnes honnêtes : la vérification a échoué',
  },
  nothingYet: 'Encore rien à vérifier',
  firstCheck: 'Cet appareil vérifie un mélange dès que ses cartes ont fini de servir.',
  checked: (deals) => `${counted(deals, 'donne vérifiée', 'donnes vérifiées')} sur cet appareil`,
  allMatched: 'Chaque carte venait du mélange scellé.',
  foreseen: (some, all) => `Sceau vu avant le mélange : ${some} sur ${all}`,
  influenced: (some, all) => `Cet appareil a aidé à mélanger : ${some} sur ${all}`,
  waiting: (deals) => `En attente du secret : ${counted(deals, 'donne', 'donnes')}`,
  failed: (deal) => `La donne ${deal} échoue à la vérification`,
  mismatches: {
    promise: 'Le serveur n’a pas utilisé le mélange qu’il avait scellé.',
    cards: 'Les cartes ne sont pas celles du mélange scellé.',
    secret: 'Le serveur n’a pas révélé le secret qu’il avait scellé.',
  },
  advice: 'Ne te fie pas aux donnes de ce serveur. Exporte la soirée et montre-la à la personne qui le gère.',
  exportEvening: 'Exporter la soirée',
  how: 'Comment ça marche',
  steps: [
    'Avant de mélanger, le serveur scelle un secret et en montre l’empreinte à tous.',
    'Les appareils des joueurs ajoutent leur propre hasard : le serveur ne peut donc pas choisir l’ordre.',
    'Le secret est ensuite révélé. Cet appareil refait le mélange et le compare aux cartes que tu as vues.',
  ],
  limit: 'Cela n’empêche pas la personne qui gère le serveur de regarder les cartes.',
  next: 'Empreinte du prochain mélange',
} satisfies typeof en;
