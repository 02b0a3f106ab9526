/** All languages at once, for the library and the command. The app loads single files instead. */
import type { BlackjackRefusal } from '../blackjack/refusals.ts';
import type { Refusal } from '../core/game.ts';
import type { RamserRefusal } from '../ramser/refusals.ts';
import type { RecordError } from '../record/errors.ts';
import type { SetupRefusal } from '../record/setup.ts';
import * as de from './de/index.ts';
import * as en from './en/index.ts';
import * as fr from './fr/index.ts';
import { type Language, type NameOf, say } from './language.ts';

export const TEXT: Readonly<Record<Language, typeof en>> = { de, en, fr };

export const blackjackRefusalText = (refusal: BlackjackRefusal, language: Language, nameOf?: NameOf): string =>
  say(TEXT[language].blackjack, refusal, nameOf);

export const ramserRefusalText = (refusal: RamserRefusal, language: Language, nameOf?: NameOf): string =>
  say(TEXT[language].ramser, refusal, nameOf);

export const isAboutRules = (refusal: Refusal): refusal is SetupRefusal => Object.hasOwn(en.rules, refusal.code);

/** Also for a `BlackjackRulesRefusal` or a `RamserRulesRefusal`. */
export const rulesRefusalText = (refusal: SetupRefusal, language: Language): string =>
  say(TEXT[language].rules, refusal);

export const recordErrorText = (error: RecordError, language: Language): string => TEXT[language].record.error(error);
