/** Makes the message for a fault in a record from a language's sentences. */
import type { Refusal } from '../core/game.ts';
import type { Cause, RecordError } from '../record/errors.ts';
import { type Sentences, say } from './language.ts';

type Causes = { readonly [C in Cause as C['by']]: Sentences<C['refusal']> };

const NUMBERED = ['line', 'deal', 'bet', 'move'] as const;

export function recordWords(
  causes: Causes,
  places: Readonly<Record<(typeof NUMBERED)[number], string>>,
  quoted: (text: string) => string,
) {
  /** The place, then the rule: `line 7, deal 1, move 2, "anna split": Only two cards of equal points may be split.` */
  function error(fault: RecordError): string {
    const numbers = NUMBERED.flatMap((part) => (fault[part] === undefined ? [] : [`${places[part]} ${fault[part]}`]));
    const place = [...numbers, ...(fault.at ? [quoted(fault.at)] : [])].join(', ');
    const cause = say<Refusal>(causes[fault.by] as Sentences<Refusal>, fault.refusal);
    return place === '' ? cause : `${place}: ${cause}`;
  }
  return { error };
}
