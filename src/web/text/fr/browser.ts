import type en from '../en/browser.ts';

export default {
  tooOld: 'Ce navigateur est trop ancien pour Spieltisch',
  needs:
    'Ta connexion n’y est pour rien. Spieltisch demande au moins iOS ou Safari 16.4, Chrome ou Edge 117, ou Firefox 121. Mets à jour le navigateur ou, sur iPhone et iPad, le système. D’ici là, les cartes et les coches peuvent être mal placées.',
  tryAnyway: 'Essayer quand même',
  needsScript: 'Spieltisch a besoin de JavaScript.',
} satisfies typeof en;
