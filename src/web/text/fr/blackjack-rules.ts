import type { BlackjackRules } from '../../../blackjack/rules.ts';
import { houseMoneyLimits } from '../../../blackjack/side-bets.ts';
import { francs } from '../amounts.ts';
import type en from '../en/blackjack-rules.ts';

const houseMoneyRange = (rules: BlackjackRules) => Object.values(houseMoneyLimits(rules)).map(francs);

export default {
  headings: {
    aim: 'Le but',
    bets: 'Les mises',
    play: 'À toi de jouer',
    double: 'Doubler',
    split: 'Séparer',
    coPlayers: 'Miser derrière',
    insurance: 'L’assurance',
    dealer: 'Le croupier et les gains',
    perfectPairs: 'Perfect Pairs',
    houseMoney: 'House Money',
    rulings: 'Nos interprétations',
    keys: 'Touches',
  },
  captions: {
    blackjack: 'Blackjack',
    soft: '17 souple : 7 ou 17',
    hard: '17 dur',
    bust: '24 : sauté',
    double: '11, et une carte',
    pair: 'Une paire',
    hand: (hand) => `Main ${hand}`,
    upcard: 'Le croupier montre un as',
    draws: '16 : il tire',
    stands: '17 : il reste',
    soft17: (hits) => (hits ? '17 souple : il tire' : '17 souple : il reste'),
  },
  aim: () => [
    'Approche 21 de plus près que le croupier, sans le dépasser.',
    'Le valet, la dame et le roi valent 10. ' +
      'L’as vaut 11 tant que c’est possible, et la main est alors dite souple ; sinon il vaut 1.',
    'Un as avec un dix ou une figure comme deux premières cartes font un blackjack, qui bat tout autre 21.',
  ],
  bets: (r) => [
    'La table a sept cases, et tu peux miser sur plusieurs. ' +
      `Une mise est d’au moins CHF\u00a0${francs(r.minBet)}, et une case porte jusqu’à CHF\u00a0${francs(r.maxBet)}.`,
    r.holeCard === 'none'
      ? 'Chaque case reçoit deux cartes visibles, et le croupier une. ' +
        'Il ne prend la deuxième que lorsque tous ont joué.'
      : 'Chaque case reçoit deux cartes visibles. Le croupier en prend une visible et une cachée ; ' +
        'sous un as ou un dix, il vérifie aussitôt s’il a un blackjack.',
    `On mélange ${r.decks === 1 ? 'un seul jeu' : `${r.decks} jeux`} ` +
      (r.penetration === 0
        ? 'avant chaque donne.'
        : `quand la carte de coupe est sortie, après ${Math.round(r.penetration * 100)} % des cartes.`),
  ],
  play: (r) => [
    'La case 1, à droite, joue en premier. Tire une carte autant de fois que tu veux, ou reste. ' +
      'Au-delà de 21, tu as perdu, quoi que tire le croupier.',
    r.surrender !== 'none' &&
      'Au lieu de jouer tes deux premières cartes, tu peux abandonner et récupérer la moitié de la mise.',
    r.surrender.startsWith('early') && 'C’est définitif, même si le croupier fait ensuite blackjack.',
    r.surrender === 'early-not-ace' && 'Tu ne peux pas abandonner contre un as.',
  ],
  double: (r) => [
    (r.doubleOn === 'any'
      ? 'Sur deux cartes quelconques, '
      : `Sur deux cartes qui font un total dur de ${r.doubleOn === '9-11' ? '9, 10 ou 11' : '10 ou 11'}, `) +
      'tu peux poser une seconde fois la même mise. Tu reçois alors exactement une carte.',
    r.doubleFaceDown && 'Elle reste cachée, pour toi aussi, jusqu’à ce que le croupier ait fini.',
  ],
  split: (r) => [
    'Deux cartes de même valeur peuvent devenir deux mains, contre une deuxième mise. ' +
      'Tu termines la première main avant que la seconde ne reçoive sa carte.',
    r.maxHands === null
      ? 'Tu peux séparer de nouveau chaque fois qu’une paire arrive.'
      : r.maxHands === 2
        ? 'Tu ne peux séparer qu’une fois.'
        : `Tu peux séparer de nouveau, jusqu’à ${r.maxHands} mains.`,
    r.maxHands !== 2 && !r.resplitAces && 'Les as ne se séparent qu’une fois.',
    r.doubleAfterSplit ? 'Une main séparée peut doubler.' : 'Une main séparée ne peut pas doubler.',
    !r.hitSplitAces && 'Un as séparé ne reçoit qu’une carte.',
  ],
  coPlayers: (r) => [
    `${r.coPlayers === 1 ? 'Un co-joueur peut' : `Jusqu’à ${r.coPlayers} co-joueurs peuvent`} miser sur la case ` +
      'de quelqu’un d’autre. C’est son titulaire qui décide.',
    'Quand le titulaire double ou sépare, chaque co-joueur peut suivre avec sa propre mise. ' +
      'Qui ne suit pas garde sa mise simple et, après une séparation, reste sur la première main.',
  ],
  insurance: (r) => [
    `Quand le croupier montre un as, tu peux poser ${r.insurance === 'half' ? 'la moitié' : 'jusqu’à la moitié'} ` +
      'de ta mise sur la ligne d’assurance. Elle paie 2 pour 1 s’il a un blackjack, et elle est perdue sinon.',
  ],
  dealer: (r) => [
    'Le croupier n’a pas le choix : ' +
      `il tire jusqu’à 16 et reste dès 17${r.dealerHitsSoft17 ? ', sauf à 17 souple' : ''}.`,
    'Si tu as plus que lui ou s’il saute, tu gagnes une fois ta mise. ' +
      `Un blackjack paie ${r.blackjackPays.replace(':', ' pour ')}. À égalité, tu gardes ta mise.`,
    r.holeCard === 'none' &&
      r.dealerBlackjackTakes === 'original' &&
      'Un blackjack du croupier ne prend que la mise de départ ; ' +
        'ce que tu as ajouté pour doubler ou séparer t’est rendu.',
  ],
  perfectPairs: () => [
    'Pour CHF 5, 10 ou 20 à côté de ta mise, tu paries que les deux premières cartes de la case forment une paire.',
  ],
  houseMoney: (r) => [
    `Le titulaire d’une case peut miser de CHF\u00a0${houseMoneyRange(r).join(' à ')} sur ses deux premières cartes. ` +
      'Seule la meilleure combinaison paie.',
    'Si elle gagne, tu encaisses cette mise et son gain, ou tu les ajoutes en tout ou en partie à ta mise. ' +
      'Doubler ou séparer coûte alors la mise augmentée.',
    r.aceTwoStraight === false && 'Ici, as et deux ne font pas une suite.',
    r.addedMoneyWinsBlackjack === false && 'Sur un blackjack, l’argent ajouté ne gagne que 1 pour 1.',
  ],
  rulingsIntro:
    'Là où la feuille de règles se tait ou reste floue, voici comment nous jouons. ' +
    'Un vrai casino peut faire autrement.',
  ask: 'À demander à une vraie table',
  rulings: {
    splitAces: 'Les as séparés se jouent comme toute autre main séparée.',
    takesAll: 'Un blackjack du croupier prend aussi les mises doublées et séparées.',
    aceTwo: 'Pour House Money, l’as et le deux se suivent, tout comme le roi et l’as.',
    added:
      'Le House Money ajouté est une mise comme une autre : ' +
      'il touche le gain du blackjack, perd contre celui du croupier et compte pour l’assurance.',
    steps: 'Les mises vont par tranches de 0.50 et l’assurance au centime : rien n’est jamais arrondi.',
    limits: 'Les limites de la table et le nombre de co-joueurs sont notre choix.',
    shuffler: 'Avec le mélangeur, le sabot est complet à chaque donne.',
    boxes: 'La case devant ta place est la tienne. Une case libre est à qui y mise en premier.',
    behind: 'Personne ne peut miser derrière avant que la mise du titulaire soit posée.',
    noBurn: 'Aucune carte n’est brûlée.',
    sideBets:
      'Les mises annexes sont réglées juste après les deux premières cartes. Une paire demande le même rang : ' +
      'un roi et un dix n’en sont pas une.',
    stand: 'Une main de 21 reste d’elle-même. Tu peux rester sur tout total inférieur.',
    split: 'Un roi et un dix peuvent aussi être séparés. As et dix sur une main séparée font 21, pas un blackjack.',
    classicShoe:
      'La feuille classique ne dit pas le nombre de jeux. ' +
      'Nous en prenons six, avec carte de coupe, du texte anglais qu’elle traduit.',
    classicPayout: 'Un blackjack gagne 3:2, comme dans le texte anglais que traduit la feuille classique.',
    classicAces: 'Chaque as séparé ne reçoit qu’une carte.',
    classicDouble: 'On ne double que sur un total dur.',
    classicNoDouble: 'On ne double pas après avoir séparé.',
    classicNoResplit: 'Une main séparée ne se sépare pas de nouveau.',
    classicStandOff: 'Deux blackjacks font égalité.',
    dealer:
      'Le croupier ne tire aucune carte qui ne décide de rien. S’il ne reste qu’une assurance, ' +
      'le blackjack d’un joueur ou un remboursement, un as ou un dix reçoit exactement une carte de plus.',
    emptyShoe:
      'Si le sabot se vide pendant une donne, on mélange la défausse. ' +
      'S’il n’y en a pas, un jeu neuf est ajouté pour cette donne.',
    review: 'Une fois la donne finie, chacun peut en voir toutes les cartes.',
  },
  keys: [
    ['1–6', 'Jetons'],
    ['A', 'Saisir un montant'],
    ['U C R', 'Annuler, retirer, répéter'],
    ['G', 'Distribuer, ou prêt'],
    ['H S', 'Carte, rester'],
    ['D P X', 'Doubler, séparer, abandonner'],
    ['Y N', 'Oui ou non pour l’assurance, House Money et suivre'],
    ['← →', 'Parcourir une donne précédente'],
  ],
} satisfies typeof en;
