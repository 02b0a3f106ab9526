import type en from '../en/ramser-tips.ts';

export default {
  title: 'Règles d’or',
  intro:
    'Le jeu du bot expert, réduit à ce qu’on peut garder en tête. Il vaut pour les règles habituelles, à quatre ou à cinq.',
  firstToSpeak: (suit) => `Tu parles en premier, et l’atout est ${suit}.`,
  blind: {
    title: 'Le Blind',
    rules: [
      'Garde l’as d’atout, ou trois atouts quelconques.',
      'Garde deux atouts si l’un est le roi ou le Bälli, ou si tu as un as à côté.',
      'Échange tout le reste contre le Blind, même un Bälli sec. Une main neuve vaut mieux qu’on ne croit, et personne après toi ne l’aura.',
      'Comme donneur, garde n’importe quel atout : la carte retournée est ton deuxième.',
    ],
    yes: 'Garder',
    no: 'Prendre le Blind',
  },
  exchange: {
    title: 'L’échange du donneur',
    rules: [
      'Prends toujours la carte retournée. Donne la plus petite carte de ta couleur la plus courte, mais pas un as.',
    ],
  },
  inOrOut: {
    title: 'Jouer ou passer',
    rules: [
      'À toute place, joue avec l’as d’atout, ou avec deux cartes qui sont des atouts ou des as.',
      'Un Bälli ou un roi d’atout sec ne suffit que si quelqu’un a passé. Si tu parles en premier, passe donc.',
      'Comme donneur, tu parles en dernier : joue n’importe quoi contre un ou deux, et contre davantage aussi un Bälli ou un roi sec.',
    ],
    yes: 'Jouer',
    no: 'Passer',
  },
  lead: {
    title: 'Entamer',
    rules: [
      'Qui fait la première plie doit rejouer atout. Avec deux atouts ou plus, ou un seul que personne ne bat, entame donc la plus petite carte de ta couleur la plus courte, et garde tes as.',
      'Avec tout autre atout sec, entame-le. Sans atout, entame ta plus haute carte.',
      'Plus tard, joue un atout que personne ne bat. Sinon ta plus haute carte hors atout, ou à défaut ton plus petit atout.',
    ],
  },
  follow: {
    title: 'Fournir',
    rules: [
      'Si tu ne peux pas gagner, donne ta plus petite carte. Si tu joues en dernier ou si tu coupes, gagne au plus juste.',
      'S’il reste des joueurs après toi, mets ta plus haute carte de la couleur. Sur une entame à l’atout, mets-en un que personne ne bat, sinon le plus petit qui bat ceux du tapis.',
    ],
  },
  worth: {
    title: 'Ce qu’elles valent',
    measured: (four, five) =>
      `Contre des bots qui comptent simplement des points, ces règles rapportent environ ${four} coches en 100 donnes à quatre, et ${five} à cinq. Une amende compte comme une coche perdue.`,
    limits:
      'La mesure s’est faite contre des programmes, pas contre des personnes. Près d’une saucisse, il peut être payant de risquer plus.',
  },
} satisfies typeof en;
