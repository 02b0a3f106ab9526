/** All that a counter has to learn, on one page to print. */

import { UPCARDS } from '../../../analysis/chart.ts';
import type { Index } from '../../../analysis/counting/indices.ts';
import { COUNT_TITLES, initialCount, isBalanced, nameOfTags, tagOf, tagsOf } from '../../../analysis/counting/tags.ts';
import { POINTS } from '../../../analysis/counts.ts';
import { rulesLine } from '../../../record/notation/rules-line.ts';
import { indicesOf } from '../../games/blackjack/counting/chosen-counting.ts';
import { pointsLabel } from '../../games/blackjack/odds/figures.ts';
import { useText } from '../../text/index.ts';
import { Button, classes, download, Hint, LinkButton } from '../../ui/index.ts';
import { Terms } from '../../ui/terms.tsx';
import type { Choices } from './entries.ts';
import { signedCount } from './figures.ts';
import styles from './lab.module.css';
import { SpreadSteps } from './money-form.tsx';
import { indexFileOf } from './own-indices.tsx';

const KINDS = ['hard', 'soft', 'pair'] as const;

/** As a chart is read: by hand, then by upcard, and a surrender before the move that it comes before. */
const inChartOrder = (a: Index, b: Index): number =>
  b.points - a.points ||
  UPCARDS.indexOf(a.upcard) - UPCARDS.indexOf(b.upcard) ||
  Number(b.move === 'surrender') - Number(a.move === 'surrender');

function IndexTable({ kind, indices }: { kind: Index['hand']; indices: readonly Index[] }) {
  const t = useText('lab');
  const { blackjackMoves } = useText('shared/names');
  if (indices.length === 0) return null;
  const handOf = (points: number): string =>
    kind === 'pair' ? `${pointsLabel(points)},${pointsLabel(points)}` : String(points);
  return (
    <table className={styles.indexTable}>
      <caption>{t.kinds[kind]}</caption>
      <tbody>
        {indices.toSorted(inChartOrder).map(({ points, upcard, move, when, count }) => (
          <tr key={`${points} ${upcard} ${move} ${when}`}>
            <th scope="row">{t.against(handOf(points), pointsLabel(upcard))}</th>
            <td>{blackjackMoves[move]}</td>
            <td data-when={when}>{(when === '>=' ? t.fromCount : t.belowCount)(signedCount(count))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function IndexCard({ choices, busy }: { choices: Choices; busy: boolean }) {
  const t = useText('lab');
  const { rules, count, insureFrom } = choices;
  const tags = tagsOf(count);
  const name = nameOfTags(tags);
  const indices = indicesOf(choices);
  return (
    <>
      <article className={classes(styles.card, 'on-paper', busy && styles.stale)} aria-busy={busy}>
        <header>
          <h2>{t.card(name ? COUNT_TITLES[name] : t.ownTags)}</h2>
          <Hint>{rulesLine(rules)}</Hint>
        </header>
        <dl className={classes(styles.steps, styles.tagRow)} aria-label={t.tags}>
          {POINTS.map((points) => (
            <div key={points}>
              <dt>{pointsLabel(points)}</dt>
              <dd>{signedCount(tagOf(tags, points)).replace(/0?\.5$/, '½')}</dd>
            </div>
          ))}
        </dl>
        <p>
          <Terms of="blackjack">
            {isBalanced(tags) ? t.byTrueCount : t.byRunningCount(signedCount(initialCount(tags, rules.decks)))}
          </Terms>{' '}
          <b>
            <Terms of="blackjack">{insureFrom === null ? t.neverInsure : t.insureFrom(signedCount(insureFrom))}</Terms>
          </b>
        </p>
        <h3>{t.stakeByCount}</h3>
        <SpreadSteps {...choices} />
        <div className={styles.indexTables}>
          {KINDS.map((kind) => (
            <IndexTable key={kind} kind={kind} indices={indices.filter(({ hand }) => hand === kind)} />
          ))}
        </div>
        <Hint>{t.otherwiseChart}</Hint>
      </article>
      <div className={classes(styles.actions, styles.screenOnly)}>
        <Button icon="print" disabled={busy} onClick={() => print()}>
          {t.print}
        </Button>
        <Button
          icon="download"
          disabled={busy}
          onClick={() => download('indices.txt', indexFileOf(choices), 'text/plain')}
        >
          {t.download}
        </Button>
        <LinkButton icon="repeat" href="/drills">
          {t.practise}
        </LinkButton>
      </div>
    </>
  );
}
