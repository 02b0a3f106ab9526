import type en from '../en/app.ts';

export default {
  home: 'Retour à l’accueil',
  reload: 'Recharger',
  unknownPage: ['Cette page n’existe pas', 'Le lien est peut-être coupé. Redemande-le, ou retourne à l’accueil.'],
  notLoaded: [
    'Cette page n’a pas pu être chargée',
    'Vérifie ta connexion, puis recharge-la. Tes tables et ton ardoise sont conservées.',
  ],
  crashed: ['Quelque chose s’est mal passé', 'Recharge la page. Tes tables et ton ardoise sont conservées.'],
  settings: 'Réglages',
  language: 'Langue',
  large: 'Grands caractères',
  largeHint: 'Texte plus grand, cartes simples à grands signes, et quatre couleurs.',
  deck: 'Cartes du Ramser',
  decks: { french: 'Françaises', swiss: 'Alémaniques' },
  pace: 'Rythme',
  paceHint: 'Combien de temps les cartes et les résultats restent affichés sur cet appareil.',
  paces: { relaxed: 'Tranquille', normal: 'Normal', quick: 'Rapide' },
  sound: 'Son',
  soundHint: 'Le bruit discret des cartes, des jetons et des pièces.',
} satisfies typeof en;
