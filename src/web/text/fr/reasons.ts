import type en from '../en/reasons.ts';

export default {
  weakDealer: (dealer, own) => `Le croupier saute dans ${dealer} des cas. Avec une carte, tu sauterais dans ${own}.`,
  tooRisky: (own) => `Une carte te ferait sauter dans ${own} des cas : ce risque coûte trop cher.`,
  goodEnough: 'La main est bonne ainsi : une carte nuit plus souvent qu’elle n’aide.',
  cannotBust: 'Aucune carte ne te fait sauter, et cette main gagne trop rarement ainsi.',
  strongDealer: (dealer) => `Le croupier ne saute que dans ${dealer} des cas : il te faut mieux.`,
  worthTheRisk: (own) => `Tu ne sautes que dans ${own} des cas, et la main est trop faible pour rester.`,
  blackjackTakes: (chance) => `Le croupier fait blackjack dans ${chance} des cas, et prend les deux mises.`,
  tooWeakToDouble: 'Avec une seule carte de plus, la main est trop faible pour une deuxième mise.',
  keepTogether: 'Cette main rapporte plus que les deux qu’on obtiendrait en séparant.',
  favourite: 'Même avec une seule carte tu as l’avantage : la deuxième mise rapporte.',
  splitWins: 'Deux mains faites de ces cartes gagnent plus que celle-ci.',
  splitLosesLess: 'Deux mains faites de ces cartes perdent moins que celle-ci.',
  surrender: 'Continuer perd en moyenne plus de la moitié de la mise.',
  playOn: 'Continuer perd en moyenne moins de la moitié de la mise.',
  tens: (share) => `${share} des cartes non vues valent dix. L’assurance ne rapporte qu’au-delà d’un tiers.`,
  add: 'Cette main a l’avantage contre cette carte : l’argent ajouté rapporte.',
  cash: 'Avec cette main contre cette carte, l’argent ajouté perdrait en moyenne.',
  follow: 'La mise supplémentaire gagne en moyenne.',
  stayOut: 'La mise supplémentaire perd en moyenne, et rien ne t’oblige à la poser.',
} satisfies typeof en;
