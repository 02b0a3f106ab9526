import { formatFrancs } from '../../../core/money.ts';
import cards from '../../../text/fr/cards.ts';
import type en from '../en/ramser-rules.ts';

const when = (applies: boolean, sentence: string): string[] => (applies ? [sentence] : []);

export default {
  title: 'Règles du Ramser',
  lead:
    'Quatre ou cinq joueurs, chacun pour soi, cinq plies par donne. Les plies font des coches sur l’ardoise, ' +
    'les coches gagnent des saucisses, et les fautes tintent dans le verre.',
  ruling: 'Interprétation',
  toTips: 'Bien jouer : les règles d’or',
  aboutRulings:
    'Là où la feuille de règles traditionnelle laisse un point ouvert, ' +
    'une note « Interprétation » dit comment on joue à cette table.',
  trumpOrder: (deck) => `Avec atout ${cards.suit('h', deck)}, du plus fort au plus faible. Le Bälli vient en deuxième.`,
  baelliTurned: (deck) => `Le Bälli est retourné, la carte suivante désigne donc l’atout : ${cards.suit('c', deck)}.`,
  heartsAreTrump: (deck) =>
    `Dans ces exemples, l’atout est ${cards.suit('h', deck)}. Les cartes grisées ne peuvent pas être jouées.`,
  onTheMat: 'Sur le tapis',
  inHand: 'Ta main',
  emptyMat: 'À toi d’entamer',
  mayPlay: (cards) => `Tu peux jouer ${cards}.`,
  examples: (deck) => ({
    follow:
      `Tu as la couleur demandée, ${cards.suit('c', deck)}, tu en joues donc. ` +
      'Tu ne peux pas couper, et tu n’as pas à battre le roi.',
    trump: `Tu n’as pas de ${cards.suit('d', deck)}, car le Bälli n’en est pas un. Tu dois donc couper.`,
    overtrump:
      `Pas de ${cards.suit('s', deck)}, ` +
      `et ${deck === 'swiss' ? 'l’Ober d’atout est tombé' : 'la dame d’atout est tombée'}. Seul le roi passe ` +
      'au-dessus.',
    bare: 'On entame à l’atout. Le Bälli est ton seul atout, et il doit tomber.',
    second: 'Tu as fait la première plie, tu entames donc la deuxième à l’atout.',
  }),
  chapters: (rules, deck) => ({
    cards: {
      title: 'Les cartes',
      paragraphs: [
        'À quatre, on joue avec 32 cartes, de l’as au 7. À cinq, on ajoute trois des six. ' +
          `L’ordre est as, roi, ${cards.rank('Q', deck)}, ${cards.rank('J', deck)}, ` +
          `${cards.rank('T', deck)} et ainsi de suite : le bour et le nell du jass n’ont ici aucun pouvoir.`,
        `Le 7 de ${cards.suit('d', deck)} est le Bälli. Quel que soit l’atout, ` +
          'il en fait partie et vient juste après l’as. ' +
          `Il ne compte jamais comme un ${cards.suit('d', deck)} ordinaire.`,
      ],
      rulings: [`À cinq, le six qui reste dehors est le six de ${cards.suit('s', deck)}.`],
    },
    deal: {
      title: 'La donne',
      paragraphs: [
        'Tout se fait en sens inverse des aiguilles d’une montre, à partir de la droite du donneur. ' +
          'Chacun reçoit trois cartes puis deux, de même qu’une main en plus, le Blind. ' +
          'On retourne la première carte du talon, et sa couleur est l’atout. ' +
          'Si c’est le Bälli, on en retourne une autre pour désigner la couleur.',
      ],
      rulings: ['La donne passe chaque fois à droite, même après une donne annulée.'],
    },
    before: {
      title: 'Blind, échange, jouer ou passer',
      paragraphs: [
        'L’un après l’autre, les joueurs peuvent prendre le Blind, jusqu’à ce que quelqu’un l’ait pris.',
        'Le donneur peut ensuite écarter une carte face cachée et prendre la carte retournée, ' +
          'ou deux contre deux si le Bälli a été retourné.',
        ...when(
          !rules.dealerMayTakeBoth,
          'À cette table, un donneur qui a pris le Blind ne peut pas échanger en plus.',
        ),
        'Enfin, chacun dit s’il joue. Qui passe ne gagne rien et ne risque rien.',
        ...when(rules.blindMustPlay, 'À cette table, qui a pris le Blind joue sans qu’on le lui demande.'),
      ],
      rulings: [
        'Le Blind se prend sans le voir, contre les cinq cartes, et avant l’échange du donneur. ' +
          'La main rendue est morte.',
        'De deux cartes retournées, le donneur prend les deux ou aucune, et écarte parmi les cinq qu’il avait déjà.',
        'On annonce à voix haute et à tour de rôle. Si personne ne joue, la donne est annulée. ' +
          'Qui est seul à jouer marque cinq coches d’office.',
      ],
    },
    tricks: {
      title: 'Les cinq plies',
      paragraphs: [
        'Fournis la couleur demandée si tu l’as. Sinon tu dois couper, et surcouper si tu peux ; ' +
          'si tu ne peux pas, tu dois quand même jouer un atout plus faible. ' +
          'Tu n’es libre que sans la couleur et sans atout.',
        ...when(
          rules.overtrumpOnTrumpLead,
          'À cette table, tu dois aussi battre le meilleur atout sur une entame à l’atout, si tu peux.',
        ),
        'Le meilleur atout fait la plie ou, à défaut, la meilleure carte de la couleur demandée. ' +
          'Qui fait la plie entame la suivante, et doit entamer la deuxième à l’atout s’il en a.',
        ...when(rules.leadTrumpAce, 'À cette table, qui entame en premier doit jouer l’as d’atout s’il l’a.'),
      ],
      rulings: [
        'Parmi ceux qui jouent, le premier à droite du donneur entame.',
        'Quand tu fournis, rien ne t’oblige à essayer de faire la plie.',
        'La feuille demande un atout au « deuxième coup ». Nous y lisons l’entame de la deuxième plie.',
      ],
    },
    slate: {
      title: 'Coches et saucisses',
      paragraphs: [
        'Chaque plie vaut une coche. ' +
          `À ${rules.target}, tu choisis une saucisse sur la planche, on efface tes coches et tu continues.`,
        ...when(rules.keepSurplus, 'À cette table, les coches au-delà du but restent sur l’ardoise.'),
        'Une manche compte trois saucisses à quatre joueurs, et quatre à cinq. ' +
          'Après la dernière, on efface toute l’ardoise et on en sort de nouvelles.',
      ],
      rulings: [
        'Les coches sont notées à la fin de la donne.',
        'Si plusieurs atteignent le but dans la même donne, ils choisissent dans l’ordre des plies qui les y ont ' +
          'menés. Qui arrive après la dernière saucisse n’a rien.',
        'Si l’hôte n’en choisit pas d’autres, les saucisses sont Cervelat 4.50, Bratwurst 6.00, ' +
          'Landjäger 3.50 et Saucisson 9.00.',
      ],
    },
    glass: {
      title: 'Le verre et les usages',
      paragraphs: [
        `Trois choses coûtent un Füfzgi, ici ${formatFrancs(rules.fine)}, dans le verre : ` +
          'jouer sans faire de plie, couper le jeu et poser une question à la table. ' +
          'Les règles, la dernière plie et l’analyse d’une donne sont gratuites.',
        'La première saucisse de la soirée est coupée en rondelles et partagée.',
      ],
      rulings: ['Cette première saucisse compte quand même pour qui l’a gagnée, et figure sur l’addition.'],
    },
    dawn: {
      title: 'Morgengrauen',
      paragraphs: [
        'À l’aube, on additionne le prix des saucisses gagnées, ' +
          'on retire ce qu’il y a dans le verre et on partage le reste à parts égales.',
      ],
      rulings: [
        'Le total est arrondi à 5 centimes et partagé par tranches de 5 centimes. ' +
          'Si cela ne tombe pas juste, les premiers sur l’ardoise paient une tranche de plus.',
        'Si le verre contient plus que le prix des saucisses, chacun récupère de l’argent.',
        'Une fois la donne finie, toutes ses cartes sont visibles dans l’analyse et l’export, ' +
          'même celles des joueurs qui ont passé.',
      ],
    },
  }),
} satisfies typeof en;
