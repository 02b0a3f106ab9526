import type en from '../en/home.ts';

export default {
  tagline: 'Prends place. Ni compte ni vrai argent.',
  settings: 'Réglages',
  games: {
    ragaz: 'Le jeu du casino, avec Perfect Pairs, House Money et co-joueurs.',
    classic: 'Un sabot, une carte cachée, pas de mises annexes. Approche 21 mieux que le croupier.',
    ramser: 'Le jeu suisse en cinq plies, à quatre ou à cinq. On joue pour des saucisses.',
  },
  playNow: 'Jouer',
  playOn: 'Continuer',
  withFriends: 'Jouer entre amis',
  houseRules: 'Règles maison',
  enterCode: 'Saisir un code',
  joinTitle: 'Rejoindre une table',
  code: 'Le code de la table',
  codeHint: 'Huit lettres et chiffres. Ton hôte les a sur son écran.',
  needsCode: 'Saisis le code que ton hôte te montre.',
  findTable: 'Trouver la table',
  myTables: 'Mes tables',
  with: (names) => `avec ${names}`,
  allTables: (count) => `Afficher les ${count}`,
  unfinished: { slate: 'Ardoise', night: 'Soirée du club' },
  offer: {
    title: (game) => `${game}, une première ?`,
    promise: 'Quelques donnes guidées te l’apprennent en moins de cinq minutes. Tu arrêtes quand tu veux.',
    yes: 'Montre-moi',
    no: 'Jouer tout de suite',
  },
  learn: 'Apprendre',
  tools: { ragaz: 'Stratégie, chances', classic: 'Stratégie, chances', ramser: 'Ardoise, club' },
  absent: {
    unreachable: 'Pas de connexion au serveur. Vérifie ton réseau, ou joue avec des bots en attendant.',
    noServer:
      'Les tables entre amis demandent un serveur Spieltisch, et ce site ne fournit que l’app. Tout le reste fonctionne ici, même hors ligne.',
  },
  newVersion: 'Une nouvelle version est prête.',
  update: 'Mettre à jour',
  install: 'Installer l’app',
  responsibly:
    'Argent fictif uniquement. Les casinos sont réservés aux adultes, et à la longue la banque gagne toujours. Si le jeu n’est plus un plaisir, une aide gratuite et anonyme existe sur',
  helpSite: 'sos-jeu.ch',
  independent: 'Spieltisch n’est lié à aucun casino.',
  credits: 'Logiciel libre, sans pistage. Figures d’Adrian Kennard (CC0) ; polices Fraunces et Source Sans (OFL).',
} satisfies typeof en;
