import cards from '../../../text/fr/cards.ts';
import type en from '../en/terms.ts';
import { term } from '../term.ts';

export default {
  ramser: {
    baelli: term(
      'Bälli',
      'Bälli',
      (deck) => `Le ${cards.card('7d', deck)} : il est toujours atout, et seul l’as d’atout le bat.`,
    ),
    blind: term(
      'Blind',
      'Blind',
      () =>
        'Une main de cinq cartes en plus, face cachée, qu’un joueur peut prendre sans la voir à la place de la sienne.',
    ),
    trump: term(
      'Atout',
      'atouts?',
      () => 'La couleur de la carte retournée : chacune de ses cartes bat toutes celles des autres couleurs.',
    ),
    trick: term(
      'Plie',
      'plies?',
      () => 'Une carte de chacun de ceux qui jouent (un pli) ; la meilleure l’emporte, et cela vaut une coche.',
    ),
    stroke: term(
      'Coche',
      'coches?',
      () => 'Un trait de craie sur l’ardoise, un par plie ; qui en a assez gagne une saucisse.',
    ),
    followSuit: term('Fournir', 'fourni[rs]', () => 'Jouer une carte de la même couleur que la première de la plie.'),
    overtrump: term(
      'Surcouper',
      'surcouper?',
      () => 'Jouer un atout plus fort que le meilleur déjà posé dans la plie.',
    ),
    fine: term(
      'Füfzgi',
      'Füfzgi',
      () => 'L’amende, en général 50 centimes, pour jouer sans faire de plie, couper le jeu ou poser une question.',
    ),
    glass: term('Verre', 'verre', () => 'On y met les amendes, qui aident à la fin à payer les saucisses.'),
    dawn: term(
      'Morgengrauen',
      'Morgengrauen',
      () => 'L’aube : la fin de la soirée, quand les joueurs se partagent l’addition des saucisses.',
    ),
  },
  blackjack: {
    soft: term(
      'Main souple',
      '(?:\\d+ )?souples?',
      () =>
        'Une main dont l’as vaut 11 et peut encore valoir 1, si bien qu’une carte ne la fait pas sauter : as et six font 17 souple.',
    ),
    hard: term(
      'Main dure',
      '(?:\\d+ )?dure?s?',
      () => 'Une main sans as qui vaille 11 : une carte forte peut la faire sauter.',
    ),
    bust: term('Sauter', 'saut(?:e[rs]?|é)', () => 'Dépasser 21, ce qui fait perdre aussitôt.'),
    double: term(
      'Doubler',
      'doubler?',
      () => 'Poser une seconde fois la même mise, et recevoir exactement une carte de plus.',
    ),
    split: term(
      'Séparer',
      'séparer?',
      () => 'Faire deux mains de deux cartes de même valeur, contre une deuxième mise.',
    ),
    surrender: term(
      'Abandon',
      'abandon(?:ner)?',
      () => 'Rendre ses deux premières cartes et récupérer la moitié de la mise.',
    ),
    insurance: term(
      'Assurance',
      'assurance|assurer',
      () => 'Un pari que l’as du croupier deviendra un blackjack ; il paie 2 pour 1 et perd de l’argent à la longue.',
    ),
    holeCard: term(
      'Carte cachée',
      'carte cachée',
      () => 'La deuxième carte du croupier, qui à certaines tables attend face cachée pendant que tu joues.',
    ),
    standOff: term('Égalité', 'égalité', () => 'Le croupier et toi avez le même total : tu gardes ta mise.'),
    shoe: term('Sabot', 'sabot', () => 'La boîte de jeux mélangés d’où sortent les cartes.'),
    perfectPairs: term(
      'Perfect Pairs',
      'Perfect Pairs',
      () => 'Une mise annexe qui gagne si les deux premières cartes d’une case forment une paire.',
    ),
    houseMoney: term(
      'House Money',
      'House Money',
      () =>
        'Une mise annexe qui gagne si tes deux premières cartes forment une paire ou se suivent ; tu peux ajouter son gain à ta mise.',
    ),
    houseEdge: term(
      'Avantage de la banque',
      'avantage de la banque',
      () => 'La part de chaque mise que le casino garde en moyenne : à 1 %, un franc sur cent.',
    ),
    cutCard: term(
      'Carte de coupe',
      'carte de coupe',
      () => 'Une carte vierge dans le sabot : quand elle sort, on mélange après cette donne.',
    ),
    runningCount: term(
      'Compte courant',
      'compte courant',
      () => 'La somme de ce que vaut, dans ton système, chaque carte vue depuis le mélange.',
    ),
    trueCount: term(
      'True count',
      'true count',
      () => 'Le compte courant divisé par les jeux restants : plus il est haut, mieux c’est pour toi.',
    ),
    bankroll: term(
      'Capital',
      'capital',
      () => 'Tout l’argent que tu réserves au jeu, et que tu pourrais supporter de perdre.',
    ),
    score: term(
      'SCORE',
      'SCORE',
      () => 'Le gain en 100 donnes avec un capital de 10’000 et 13.5 % de risque de ruine : une mesure pour comparer.',
    ),
    n0: term('N0', 'N0', () => 'Le nombre de donnes après lequel le gain attendu égale la fluctuation habituelle.'),
    pitBoss: term(
      'Chef de table',
      'chef de table',
      () => 'Il surveille les croupiers de plusieurs tables, et tranche les litiges.',
    ),
  },
} satisfies typeof en;
