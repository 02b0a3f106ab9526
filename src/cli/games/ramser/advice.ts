/** What `advise` says about a Ramser record. */

import { adviseRamser, type MoveValue, type RamserAdvice } from '../../../bots/ramser/advice.ts';
import type { Player } from '../../../core/game.ts';
import { sortHand } from '../../../ramser/cards.ts';
import { ramser } from '../../../ramser/game.ts';
import { makeRamserMove } from '../../../ramser/notation.ts';
import { seesAll } from '../../../record/replay/hidden-hands.ts';
import type { RamserReplay } from '../../../record/replay/ramser.ts';
import CARDS from '../../../text/en/cards.ts';
import { chf } from '../../../text/language.ts';
import { columns } from '../../output.ts';
import { accepted } from '../../records.ts';
import type { Said, Sampling } from '../parts.ts';

/** Nobody is waiting at a table, so advice takes more samples than a bot does. */
const SAMPLES = 30_000;

export function signed(strokes: number): string {
  const digits = Math.abs(strokes).toFixed(3);
  return Number(digits) === 0 ? digits : `${strokes < 0 ? '-' : '+'}${digits}`;
}

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

function tableOf({ topic, options, forSausage, samples }: RamserAdvice): string[] {
  if (topic === 'pick') return [columns(options.map(({ move, value }) => [makeRamserMove(move), chf(value)]))];
  const rows = options.map((option) => [
    makeRamserMove(option.move),
    signed(option.value),
    option.standardError.toFixed(3),
    option.tricks.toFixed(2),
    percent(option.fineRisk),
    ...(forSausage ? [percent(option.sausageChance)] : []),
  ]);
  const counts = forSausage ? 'what the deal does for the sausages, less fines' : 'tricks less fines';
  return [
    columns([['Move', 'Value', '±', 'Tricks', 'Fine', ...(forSausage ? ['Sausage'] : [])], ...rows]),
    `Value is ${counts}, in strokes against the table's mean, over ${samples} sampled deals.`,
  ];
}

export function adviceOn({ state }: RamserReplay, player: Player, { seed = 1, samples = SAMPLES }: Sampling): Said {
  if (!seesAll(state, player)) accepted({ error: { by: 'record', refusal: { code: 'handUnknown', player } } });
  const view = ramser.view(state, player);
  const advice = adviseRamser(view, seed, samples);
  const { mat, hand } = view;
  const move = makeRamserMove(advice.move);
  const byMove = (field: Exclude<keyof MoveValue, 'move'>): Record<string, number> =>
    Object.fromEntries(advice.options.map((option) => [makeRamserMove(option.move), option[field]]));
  const json = {
    player,
    move,
    values: byMove('value'),
    standardErrors: byMove('standardError'),
    tricks: byMove('tricks'),
    fineRisks: byMove('fineRisk'),
    sausageChances: byMove('sausageChance'),
    forSausage: advice.forSausage,
    samples: advice.samples,
  };
  const holding = mat ? ` (holds ${sortHand(hand, mat.trump).join(' ')}; trump: ${CARDS.suit(mat.trump)})` : '';
  return { json, text: [`${player}${holding}: ${move}`, ...tableOf(advice)].join('\n') };
}
