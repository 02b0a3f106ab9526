/** Why a game's name or its house rules are refused. */
import { LONGEST_NAME } from '../../core/names.ts';
import type { OptionKind } from '../../core/options.ts';
import type { SetupRefusal } from '../../record/setup.ts';
import { chf, type Sentences } from '../language.ts';
import { oneOf, quoted, suggestion } from './grammar.ts';
import names from './names.ts';

/** What an option may be, to follow "doit être". */
function allowedValues(allowed: OptionKind): string {
  switch (allowed.kind) {
    case 'switch':
      return oneOf(['true', 'false']);
    case 'choice':
      return oneOf(allowed.choices);
    case 'share':
      return `une part de ${allowed.min} à ${allowed.max}`;
    case 'whole': {
      const { min, max, nullable } = allowed;
      const open = max === Number.MAX_SAFE_INTEGER;
      return `un nombre entier ${open ? `à partir de ${min}` : `de ${min} à ${max}`}${nullable ? ', ou null pour aucune limite' : ''}`;
    }
    case 'money': {
      const { min, max, step } = allowed;
      return `un montant de ${chf(min)} à ${chf(max)}${step > 1 ? ` par tranches de ${chf(step)}` : ''}`;
    }
  }
}

const refusals: Sentences<SetupRefusal> = {
  unknownGame: ({ text, nearest }) =>
    `Le jeu ${quoted(text)} n’existe pas. ${suggestion(nearest, Object.keys(names.games))}`,
  unknownOption: ({ text, game, nearest, options }) =>
    `Le ${names.games[game]} n’a pas d’option ${quoted(text)}. ${suggestion(nearest, options)}`,
  unknownRule: ({ text }) =>
    `${quoted(text)} n’est pas une règle. Écris des abréviations comme 6D S17 DAS LS 3:2, ou option=valeur.`,
  rulesClash: ({ texts: [one, other] }) => `${quoted(one)} et ${quoted(other)} se contredisent. Garde l’un des deux.`,
  noSuchOption: ({ option }) => `L’option ${quoted(option)} n’existe pas. Vérifie son orthographe.`,
  badOption: ({ option, allowed }) => `L’option ${option} doit être ${allowedValues(allowed)}.`,
  surrenderNeedsPeek: () =>
    'L’abandon demande un croupier qui vérifie sa carte cachée. Mets holeCard sur peek, ou surrender sur none.',
  surrenderNeedsNoHoleCard: () =>
    'L’abandon précoce se joue sans carte cachée. Mets holeCard sur none, ou surrender sur late.',
  limitsCrossed: ({ minBet, maxBet }) =>
    `Le minimum de ${chf(minBet)} dépasse le maximum de ${chf(maxBet)}. Change l’un des deux.`,
  tooFewSausages: ({ needed, given }) =>
    `Une manche à ${needed + 1} joueurs demande ${needed} saucisses, pas ${given}. Complète la liste.`,
  badSausage: ({ position }) =>
    `La saucisse ${position} doit avoir un nom de ${LONGEST_NAME} caractères au plus et un prix, comme Cervelas 4.50.`,
};

export default refusals;
