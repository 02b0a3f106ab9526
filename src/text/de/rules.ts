/** Why a game's name or its house rules are refused. */
import { LONGEST_NAME } from '../../core/names.ts';
import type { OptionKind } from '../../core/options.ts';
import type { SetupRefusal } from '../../record/setup.ts';
import { chf, type Sentences } from '../language.ts';
import { oneOf, quoted, suggestion } from './grammar.ts';
import names from './names.ts';

/** What an option may be, to follow "Erlaubt ist". */
function allowedValues(allowed: OptionKind): string {
  switch (allowed.kind) {
    case 'switch':
      return oneOf(['true', 'false']);
    case 'choice':
      return oneOf(allowed.choices);
    case 'share':
      return `ein Anteil von ${allowed.min} bis ${allowed.max}`;
    case 'whole': {
      const { min, max, nullable } = allowed;
      const open = max === Number.MAX_SAFE_INTEGER;
      return `eine ganze Zahl ${open ? `ab ${min}` : `von ${min} bis ${max}`}${nullable ? ', oder null für unbegrenzt' : ''}`;
    }
    case 'money': {
      const { min, max, step } = allowed;
      return `ein Betrag von ${chf(min)} bis ${chf(max)}${step > 1 ? ` in Schritten von ${chf(step)}` : ''}`;
    }
  }
}

const refusals: Sentences<SetupRefusal> = {
  unknownGame: ({ text, nearest }) => {
    const hint = suggestion(nearest, Object.keys(names.games));
    return `Das Spiel ${quoted(text)} gibt es nicht. ${hint}`;
  },
  unknownOption: ({ text, game, nearest, options }) =>
    `${names.games[game]} hat keine Option ${quoted(text)}. ${suggestion(nearest, options)}`,
  unknownRule: ({ text }) =>
    `${quoted(text)} ist keine Regel. Schreibe Kürzel wie 6D S17 DAS LS 3:2, oder Option=Wert.`,
  rulesClash: ({ texts: [one, other] }) => `${quoted(one)} und ${quoted(other)} widersprechen sich. Behalte eines.`,
  noSuchOption: ({ option }) => `Die Option ${quoted(option)} gibt es nicht. Prüfe die Schreibweise.`,
  badOption: ({ option, allowed }) => `Erlaubt für ${option} ist ${allowedValues(allowed)}.`,
  surrenderNeedsPeek: () =>
    'Aufgeben gibt es nur, wenn der Dealer eine verdeckte Karte prüft. Wähle dazu holeCard peek, oder surrender none.',
  surrenderNeedsNoHoleCard: () =>
    'Frühes Aufgeben gibt es nur ohne verdeckte Karte. Wähle dazu holeCard none, oder surrender late.',
  limitsCrossed: ({ minBet, maxBet }) =>
    `Das Minimum von ${chf(minBet)} liegt über dem Maximum von ${chf(maxBet)}. Ändere eines der beiden.`,
  tooFewSausages: ({ needed, given }) =>
    `Für eine Runde mit ${needed + 1} Spielern braucht es ${needed} Würste, nicht ${given}. Ergänze die Liste.`,
  badSausage: ({ position }) =>
    `Wurst ${position} braucht einen Namen mit höchstens ${LONGEST_NAME} Zeichen und einen Preis, etwa Cervelat 4.50.`,
};

export default refusals;
