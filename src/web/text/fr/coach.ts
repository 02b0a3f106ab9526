import { counted } from '../../../text/fr/grammar.ts';
import type en from '../en/coach.ts';

export default {
  coach: 'Coach',
  hint: 'Conseil',
  watching: 'Je suis les cartes avec toi',
  yourMove: 'À toi. Demande si tu veux.',
  wellPlayed: (move) => `${move} : bien joué`,
  mistake: (made, cost, best) => `${made} a coûté ${cost}. Mieux : ${best}`,
  partOnly: (cost) => `Une partie seulement : cela a coûté ${cost}`,
  lastMistake: 'Ta dernière erreur',
  thisMove: 'Ce coup',
  onStake: (stake) => `Le résultat moyen en francs, pour ta mise de ${stake}.`,
  estimate: 'Le sabot pourrait se vider pendant cette donne : ce sont des estimations.',
  failed: 'Le coach n’a pas pu faire ce calcul.',
  luckAndSkill: 'Chance et adresse',
  parts: { edge: 'Avantage de la banque', skill: 'Erreurs', luck: 'Chance' },
  partHints: {
    edge: 'Ce que tes mises coûtent en jouant au mieux',
    skill: 'Ce que tes coups ont cédé, en moyenne',
    luck: 'Ce que les cartes ont fait en plus',
  },
  result: 'Ton résultat',
  watched: (deals, right, decisions) =>
    `${counted(deals, 'donne', 'donnes')} à cette table. Meilleurs coups : ${right} sur ${decisions}.`,
  noDeals: 'Après ta première donne, tu verras ici la part de la chance.',
  seenOnly: 'Le coach ne connaît que les cartes que tu as vues depuis le mélange.',
  card: 'Carte de stratégie de cette table',
} satisfies typeof en;
