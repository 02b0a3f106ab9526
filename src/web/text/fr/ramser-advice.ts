import { de, YOU } from '../../../text/fr/grammar.ts';
import type en from '../en/ramser-advice.ts';

export default {
  title: 'Demander à la table',
  price: (fine) =>
    `Chaque question coûte ${fine} dans le verre. Les règles, la dernière plie et l’analyse sont gratuites.`,
  whichTrumps: 'Quels atouts sont tombés ?',
  whatMove: 'Que jouerais-tu ?',
  paid: 'payé',
  onlyInDeal: 'Aucune donne n’est en cours.',
  onlyOnTurn: 'Demande-le quand c’est ton tour.',
  noChoice: 'Tu n’as qu’une carte à jouer. Ça, c’est gratuit.',
  failed: 'Le conseiller n’a pas pu être chargé, tu n’as donc rien payé. Vérifie la connexion et redemande.',
  trumps: {
    gone: 'Tombés',
    mine: 'Dans ta main',
    dealer: 'Chez le donneur',
    onOffer: 'Retournés',
    unseen: 'Pas encore vus',
  },
  none: 'aucun',
  goneHint:
    'Sont tombés ceux qui ont été joués, une carte retournée restée sur le talon et ceux que tu as écartés. Ceux qu’on n’a pas vus peuvent aussi être dans le talon, le Blind ou une main morte.',
  wouldDo: (move) => `Mon conseil : ${move}.`,
  moves: {
    blind: 'prendre le Blind',
    keep: 'garder la main',
    in: 'jouer',
    out: 'passer',
    exchange: (cards) => `échanger ${cards}`,
    play: (card) => `jouer ${card}`,
    pick: (sausage) => `choisir ${sausage}`,
  },
  columns: { move: 'Choix', tricks: 'Plies', risk: 'Risque d’amende' },
  play: 'Faire ainsi',

  review: (deal) => `Donne ${deal}`,
  earlier: 'Donne précédente',
  later: 'Donne suivante',
  step: 'Étape de la donne',
  back: 'Une étape en arrière',
  forward: 'Une étape en avant',
  export: 'Exporter cette donne',
  missing: 'Cette donne n’a pas pu être chargée. Vérifie la connexion et rouvre l’analyse.',
  putAway: 'Écarté',
  judge: (name) => (name === YOU ? `Analyser tes décisions` : `Analyser les décisions ${de(name)}`),
  thinking: 'Je pèse les décisions…',
  notJudged: 'Le conseiller n’a pas pu être chargé : aucune décision n’est marquée.',
  flawless: (name) =>
    name === YOU
      ? `Aucune de tes décisions n’était nettement moins bonne que la meilleure.`
      : `Aucune décision ${de(name)} n’était nettement moins bonne que la meilleure.`,
  costliest: 'Le plus coûteux :',
  cost: (strokes) => `−${strokes} ${Number(strokes) < 2 ? 'coche' : 'coches'}`,
  lost: (strokes) => `Coût en coches : environ ${strokes}, d’après ce qu’on pouvait savoir alors.`,
  chosen: 'Choisi',
  better: 'Mieux',
  sound: (tricks, risk) => `Pas de choix nettement meilleur. Plies attendues : ${tricks}, risque d’amende : ${risk}.`,
} satisfies typeof en;
