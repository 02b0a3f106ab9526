import { FRANC, type Rappen } from '../../core/money.ts';

const FRANCS = /^(?:chf|s?fr(?:anken|ancs?|s)?\.?)|(?:chf|s?fr(?:anken|ancs?|s)?\.?)$/;
const RAPPEN = /^(\d+)(?:rp\.?|rappen)$/;
/** Thousands set off by points or commas, which then cannot also mark the Rappen. */
const GROUPED = /^([1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d{0,2}))?$/;
const PLAIN = /^(\d*)(?:[.,](\d{0,2}))?$/;

/** Reads `4.50`, `4,5`, `Fr. 4.–`, `1'000`, `1,000.50` and `50 Rp.`; `null` if it is no amount. */
export function readTypedAmount(typed: string): Rappen | null {
  const bare = typed
    .toLowerCase()
    .replace(/[\s'’‘`´]/g, '')
    .replace(FRANCS, '')
    .replace(/[.,][-–—]+$/, '')
    .replace(/^[-–—](?=[.,]\d)/, '0');
  const rappen = RAPPEN.exec(bare);
  if (rappen) return Number(rappen[1]);
  const grouped = GROUPED.exec(bare);
  const [francs, cents = ''] = grouped ? [grouped[1], grouped[3]] : (PLAIN.exec(bare)?.slice(1) ?? []);
  if (francs === undefined || francs + cents === '') return null;
  return Number(francs.replace(/[.,]/g, '')) * FRANC + Number(cents.padEnd(2, '0'));
}
