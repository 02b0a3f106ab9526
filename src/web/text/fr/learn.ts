import type en from '../en/learn.ts';

export default {
  title: 'Apprendre',
  lead: 'Quelques donnes guidées, en moins de cinq minutes par jeu. Arrête quand tu veux : ta place est gardée.',
  guide: 'Guide',
  you: 'Toi',
  chapter: (number, of, title) => `${number} sur ${of} : ${title}`,
  more: 'Suite',
  goOn: 'Suite',
  finish: 'Fin',
  again: 'Rejouer cette donne',
  done: '(terminé)',
  finished: 'Tu en sais assez pour jouer',
  whatNext: {
    ragaz: 'À la table, le coach t’indique le meilleur coup quand tu veux.',
    classic: 'À la table, le coach t’indique le meilleur coup quand tu veux.',
    ramser: 'En solo, les conseils sont gratuits. Entre amis, une question coûte une pièce dans le verre.',
  },
  playNow: 'Jouer',
  rules: 'Toutes les règles',
  onceMore: 'Encore une fois',
} satisfies typeof en;
