/** Why a game's name or its house rules are refused. */
import type { Refusal } from '../core/game.ts';
import { LONGEST_NAME } from '../core/names.ts';
import type { OptionKind } from '../core/options.ts';
import type { SetupRefusal } from '../record/setup.ts';
import { type Both, chf, type Language, oneOf, quoted, type Sentences, say, suggestion } from './language.ts';

export const GAME_TITLES = {
  ragaz: { de: 'Black Jack Bad Ragaz', en: 'Bad Ragaz Black Jack' },
  classic: { de: 'Klassisches Blackjack', en: 'Classic blackjack' },
  ramser: { de: 'Ramser', en: 'Ramser' },
} as const satisfies Record<string, Both>;

/** What an option may be, to follow "must be" or "Erlaubt ist". */
function allowedValues(allowed: OptionKind): Both {
  switch (allowed.kind) {
    case 'switch':
      return oneOf(['true', 'false']);
    case 'choice':
      return oneOf(allowed.choices);
    case 'share':
      return {
        de: `ein Anteil von ${allowed.min} bis ${allowed.max}`,
        en: `a share from ${allowed.min} to ${allowed.max}`,
      };
    case 'whole': {
      const { min, max, nullable } = allowed;
      const open = max === Number.MAX_SAFE_INTEGER;
      return {
        de: `eine ganze Zahl ${open ? `ab ${min}` : `von ${min} bis ${max}`}${nullable ? ', oder null für unbegrenzt' : ''}`,
        en: `a whole number from ${min} ${open ? 'up' : `to ${max}`}${nullable ? ', or null for no limit' : ''}`,
      };
    }
    case 'money': {
      const { min, max, step } = allowed;
      return {
        de: `ein Betrag von ${chf(min)} bis ${chf(max)}${step > 1 ? ` in Schritten von ${chf(step)}` : ''}`,
        en: `an amount from ${chf(min)} to ${chf(max)}${step > 1 ? ` in steps of ${chf(step)}` : ''}`,
      };
    }
  }
}

export const RULES_SENTENCES: Sentences<SetupRefusal> = {
  unknownGame: ({ text, nearest }) => {
    const hint = suggestion(nearest, Object.keys(GAME_TITLES));
    return {
      de: `Das Spiel ${quoted(text).de} gibt es nicht. ${hint.de}`,
      en: `There is no game ${quoted(text).en}. ${hint.en}`,
    };
  },
  unknownOption: ({ text, game, nearest, options }) => ({
    de: `${GAME_TITLES[game].de} hat keine Option ${quoted(text).de}. ${suggestion(nearest, options).de}`,
    en: `${GAME_TITLES[game].en} has no option ${quoted(text).en}. ${suggestion(nearest, options).en}`,
  }),
  noSuchOption: ({ option }) => ({
    de: `Die Option ${quoted(option).de} gibt es nicht. Prüfe die Schreibweise.`,
    en: `There is no option ${quoted(option).en}. Check its spelling.`,
  }),
  badOption: ({ option, allowed }) => ({
    de: `Erlaubt für ${option} ist ${allowedValues(allowed).de}.`,
    en: `The option ${option} must be ${allowedValues(allowed).en}.`,
  }),
  surrenderNeedsPeek: () => ({
    de: 'Aufgeben gibt es nur, wenn der Dealer eine verdeckte Karte prüft. Wähle dazu holeCard peek, oder surrender none.',
    en: 'Late surrender needs a dealer who peeks at a hole card. Set holeCard to peek, or surrender to none.',
  }),
  limitsCrossed: ({ minBet, maxBet }) => ({
    de: `Das Minimum von ${chf(minBet)} liegt über dem Maximum von ${chf(maxBet)}. Ändere eines der beiden.`,
    en: `The minimum bet of ${chf(minBet)} is above the maximum of ${chf(maxBet)}. Change one of them.`,
  }),
  tooFewSausages: ({ needed, given }) => ({
    de: `Für eine Runde mit ${needed + 1} Spielern braucht es ${needed} Würste, nicht ${given}. Ergänze die Liste.`,
    en: `A round for ${needed + 1} players needs ${needed} sausages, not ${given}. Add to the list.`,
  }),
  badSausage: ({ position }) => ({
    de: `Wurst ${position} braucht einen Namen mit höchstens ${LONGEST_NAME} Zeichen und einen Preis, etwa Cervelat 4.50.`,
    en: `Sausage ${position} needs a name of at most ${LONGEST_NAME} characters and a price, such as Cervelat 4.50.`,
  }),
};

export const isAboutRules = (refusal: Refusal): refusal is SetupRefusal => Object.hasOwn(RULES_SENTENCES, refusal.code);

/** Also for a `BlackjackRulesRefusal` or a `RamserRulesRefusal`. */
export const rulesRefusalText = (refusal: SetupRefusal, language: Language): string =>
  say(RULES_SENTENCES, refusal, language);
