import { counted, de, does, whom, YOU } from '../../../text/fr/grammar.ts';
import type en from '../en/settlement.ts';

export default {
  title: 'Morgengrauen',
  played: (deals, sausages) => `${counted(deals, 'donne', 'donnes')}, ${counted(sausages, 'saucisse', 'saucisses')}`,
  sum: 'L’addition',
  stretch: (number) => `Période ${number}`,
  stretches: 'Les joueurs ont changé : chaque période est partagée entre ceux qui l’ont jouée.',
  sausages: 'Saucisses',
  noSausage: 'Aucune saucisse gagnée',
  glass: 'Moins le verre',
  rounding: 'Arrondi à 5 centimes',
  toShare: (players) => `À partager entre ${players}`,
  toRefund: (players) => `Reste pour ${players}`,
  total: 'À partager',
  wholeEvening: 'Toute la soirée',
  shares: 'Parts',
  refund: (amount) => `récupère ${amount}`,
  whoBought: 'Qui a acheté les saucisses ?',
  whoPays: 'Qui paie qui',
  nameBuyer: 'Choisis qui a acheté pour voir qui paie qui.',
  noBuyer: 'On ne sait pas encore qui a acheté.',
  getsGlass: (name, amount) => `${does(name, 'reçoit', 'reçois')} le verre, qui contient ${amount}.`,
  pays: 'paie',
  payment(from, to) {
    if (from === YOU) return ['Tu', 'paies', to];
    return to === YOU ? [from, 'te paie', ''] : [from, 'paie', to];
  },
  withOwed: (share, owed) => `part ${share} + amendes dues ${owed}`,
  includingOwed: (amount) => `dont ${amount} d’amendes dues`,
  ownShare: (name, amount) =>
    name === YOU ? `Il te reste ta propre part de ${amount}.` : `Il reste à ${name} sa propre part de ${amount}.`,
  ownOwed: (amount) => `Les ${amount} d’amendes dues sortent de la même poche.`,
  even: 'Personne ne doit rien à personne.',
  fines: 'Amendes',
  finesHint:
    'Les amendes comptent comme des pièces dans le verre. Si quelqu’un n’avait pas de monnaie, note ce qui reste dû : cela s’ajoute une fois à son paiement.',
  fined: (amount) => `${amount} d’amendes`,
  owedBy: (name) => `Encore dû par ${whom(name)}`,
  allPaid: 'Dans le verre',
  owes: (amount) => `Doit ${amount}`,
  twint: (name) => (name === YOU ? `Ton numéro TWINT (facultatif)` : `Numéro TWINT ${de(name)} (facultatif)`),
  badTwint: 'Saisis un numéro de portable comme 079 123 45 67. D’ici là, il ne figure pas dans le message.',
  twintTo: (name, number) => `TWINT à ${whom(name)} : ${number}`,
  share: 'Partager dans un chat',
  message: 'Afficher le message',
  print: 'Imprimer',
  bots: 'La part des bots',
  botsPart: (names, amount) => `${amount} de l’addition reviennent à des bots (${names}).`,
  botsShared: (names, amount) =>
    `Les ${amount} qui reviendraient à des bots (${names}) sont partagés entre les personnes qui ont joué avec eux.`,
  botsAlone: (amount) => `${amount} restent aux bots, pour une période où personne d’autre ne jouait.`,
  payForBots: 'Les personnes paient la part des bots',
} satisfies typeof en;
