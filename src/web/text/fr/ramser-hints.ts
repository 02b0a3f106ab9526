import type { Odds } from '../../../bots/ramser/reasons.ts';
import type en from '../en/ramser-hints.ts';

const NUMBERS = ['zéro', 'un', 'deux', 'trois', 'quatre', 'cinq', 'six', 'sept', 'huit', 'neuf', 'dix'];
const number = (count: number): string => NUMBERS[count] ?? String(count);

function often({ times, outOf }: Odds): string {
  if (times === 0) return 'très rarement';
  if (times === outOf) return 'presque à chaque fois';
  return `${times === 1 ? 'une' : number(times)} fois sur ${number(outOf)}`;
}

export default {
  hint: 'Conseil',
  turnOff: 'Désactiver les conseils',
  turnOn: 'Activer les conseils',
  whenOff: 'Une question coûte alors l’amende, comme entre amis.',
  whenOn: 'Des conseils gratuits, et un mot après un coup coûteux.',
  notNow: 'Il y a un conseil chaque fois que c’est ton tour.',
  failed: 'Le conseiller n’a pas pu être chargé. Vérifie la connexion et redemande.',
  costly: (strokes, move) => `Coût en coches : environ ${strokes}. Il valait mieux ${move}.`,

  trumps: (count) =>
    count === 0 ? 'Tu n’as aucun atout.' : `Tu as ${number(count)} ${count > 1 ? 'atouts' : 'atout'}.`,
  alone: 'Tous les autres passent : tu marques cinq coches sans jouer.',
  noFine: 'Il n’y a pas d’amende à cette table, tu ne risques donc rien.',
  trumpForPlain: 'Tu gagnes de l’atout sans en céder.',
  allBetter: 'Chacune de tes cartes vaut mieux que ce qui est retourné.',
  onlyCard: 'C’est la seule carte que tu peux jouer.',
  loneTrump: 'C’est ton seul atout. Joué d’entrée, il en fait tomber un chez tous ceux qui en ont.',
  savesTrumps: 'Tu gardes ainsi ton atout pour plus tard.',
  lowTrump: 'Ton plus petit atout fait tomber ceux des autres, et tu gardes le meilleur.',
  drawsTrumps: 'Un atout joué en premier en fait tomber un chez tous ceux qui en ont.',
  cheapestWinner: 'Tu joues en dernier, et c’est ta plus petite carte qui fait la plie.',
  aheadSoFar: 'Cette carte bat tout ce qui est sur le tapis pour l’instant.',
  cannotWin: 'Tu ne peux pas faire cette plie, alors donne ta plus petite carte.',
  holdsBack: 'Laisse filer cette plie et garde la meilleure carte.',
  sureTrick: (card) => `Tu as une plie sûre : personne d’autre ne peut battre ${card}.`,
  highestTrump: (card) => `Aucun atout encore en jeu ne bat ${card}.`,
  highestOfSuit: (suit) => `C’est la plus haute carte qui reste à ${suit} : seul un atout peut la battre.`,
  emptiesSuit: (suit) => `Tu n’auras plus de ${suit}, et tu pourras couper.`,

  worthTheRisk: (tricks, fine) => `Plies à attendre : ${tricks}. Tu finis sans plie ${often(fine)}.`,
  tooRisky: (tricks, fine) =>
    `Avec cette main, tu paies l’amende ${often(fine)}. Plies à attendre : seulement ${tricks}.`,
  moreTricks: (own, other) => `Plies à attendre : ${own}, contre ${other} avec le deuxième choix.`,
  lessRisk: (own, other) => `Le risque d’amende est de ${own}, contre ${other} avec le deuxième choix.`,
  sausage: (own, other) => `La chance d’une saucisse est de ${own}, contre ${other} avec le deuxième choix.`,
  close: (move) => `C’est serré : tu pourrais tout aussi bien ${move}.`,
  slightlyBetter: 'C’est un peu mieux que le deuxième choix.',
  othersPay: 'Ainsi, quelqu’un d’autre risque davantage de payer l’amende.',
  race: 'Ainsi, ta position est meilleure dans la course aux saucisses, amendes comprises.',
} satisfies typeof en;
