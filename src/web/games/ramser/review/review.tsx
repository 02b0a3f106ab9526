/** The free review: any finished deal, step by step, with the decisions that cost most. */
import { useMemo, useState } from 'react';
import type { ReviewedDecision } from '../../../../bots/ramser/review.ts';
import type { Company } from '../../../../bots/ramser/styles/levels.ts';
import type { Player } from '../../../../core/game.ts';
import { known } from '../../../../core/lists.ts';
import { ramser } from '../../../../ramser/game.ts';
import type { History } from '../../../../table/protocol/protocol.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useText } from '../../../text/index.ts';
import { Button, Dialog, Hint, IconButton, Loading } from '../../../ui/index.ts';
import { whyFailed } from '../../../ui/pending.tsx';
import { Terms } from '../../../ui/terms.tsx';
import { consult, SEED } from '../advice/adviser.ts';
import { Choices, MoveSign, riskInWords, strokesInWords, tricksInWords } from '../advice/choices.tsx';
import { companyIn } from '../advice/company.ts';
import { useLoaded } from '../advice/use-loaded.ts';
import type { RamserSession } from '../session.ts';
import { tell } from '../telling.ts';
import { OpenCards } from './open-cards.tsx';
import styles from './review.module.css';
import { type Step, stepsOf } from './steps.ts';

type Deal = History & { readonly game: 'ramser' };

function Verdict({ decision: { made, best, marked, cost } }: { readonly decision: ReviewedDecision }) {
  const t = useText('ramser-advice');
  if (!marked)
    return (
      <Hint>
        <Terms of="ramser">{t.sound(tricksInWords(made.tricks), riskInWords(made.fineRisk))}</Terms>
      </Hint>
    );
  return (
    <>
      <p className={styles.lost}>
        <Terms of="ramser">{t.lost(strokesInWords(cost))}</Terms>
      </p>
      <Choices
        rows={[
          { ...made, label: t.chosen },
          { ...best, label: t.better },
        ]}
      />
    </>
  );
}

const MOST_MARKS = 3;

interface MarksProps {
  readonly decisions: readonly ReviewedDecision[] | null | undefined;
  readonly name: string;
  readonly onShow: (eventIndex: number) => void;
}

function Marks({ decisions, name, onShow }: MarksProps) {
  const t = useText('ramser-advice');
  if (!decisions) return <Hint>{decisions === null ? whyFailed(t.notJudged) : t.thinking}</Hint>;
  const costliest = decisions.filter(({ marked }) => marked).sort((a, b) => b.cost - a.cost);
  if (costliest.length === 0) return <Hint>{t.flawless(name)}</Hint>;
  return (
    <fieldset className={styles.marks} aria-label={t.costliest}>
      <Hint aria-hidden="true">{t.costliest}</Hint>
      {costliest.slice(0, MOST_MARKS).map(({ eventIndex, made, cost }) => (
        <Button key={eventIndex} variant="danger" onClick={() => onShow(eventIndex)}>
          <MoveSign move={made.move} /> {t.cost(strokesInWords(cost))}
        </Button>
      ))}
    </fieldset>
  );
}

interface StepperProps {
  readonly steps: readonly Step[];
  readonly at: number;
  readonly marked: readonly number[];
  readonly told: string;
  readonly onStep: (at: number) => void;
}

function Stepper({ steps, at, marked, told, onStep }: StepperProps) {
  const t = useText('ramser-advice');
  const end = steps.length - 1;
  return (
    <div className={styles.stepper}>
      <IconButton
        icon="back"
        data-repeatable
        variant="secondary"
        label={t.back}
        onClick={() => onStep(Math.max(0, at - 1))}
      />
      <div className={styles.timeline}>
        {steps.map(
          ({ index }, place) => marked.includes(index) && <i key={index} style={{ left: `${(100 * place) / end}%` }} />,
        )}
        <input
          type="range"
          min={0}
          max={end}
          value={at}
          aria-label={t.step}
          aria-valuetext={told}
          onChange={(event) => onStep(event.target.valueAsNumber)}
        />
      </div>
      <IconButton
        icon="next"
        data-repeatable
        variant="primary"
        label={t.forward}
        onClick={() => onStep(Math.min(end, at + 1))}
      />
    </div>
  );
}

interface ReplayProps {
  readonly deal: Deal;
  readonly you: Player | null;
  /** Alone, one's name follows the language, also in deals that are over. */
  readonly ownName: string | null;
  readonly company: Company;
}

function Replay({ deal, you, ownName, company }: ReplayProps) {
  const language = useLanguage();
  const { start, events, names } = deal;
  const steps = useMemo(() => stepsOf(start, events), [start, events]);
  const [at, setAt] = useState(0);
  const step = known(steps[at], 'step');
  const players = step.mat.inTurn;
  const [judged, setJudged] = useState(players.find((player) => player === you) ?? known(players[0], 'player'));
  const decisions = useLoaded(judged, () =>
    consult((adviser) => adviser.reviewDeal(start, events, judged, SEED, undefined, company)),
  );
  const nameOf = (player: Player): string =>
    (player === you ? ownName : null) ?? names.find((named) => named.player === player)?.name ?? player;
  const { event } = step;
  const told = tell(ramser.see(event, 'player' in event ? event.player : null), language, nameOf) ?? '';
  const decision = decisions?.find(({ eventIndex }) => eventIndex === step.index);
  const marked = decisions?.flatMap((one) => (one.marked ? [one.eventIndex] : [])) ?? [];
  const show = (eventIndex: number) => setAt(steps.findIndex(({ index }) => index === eventIndex));
  return (
    <div className={styles.replay}>
      <OpenCards step={step} nameOf={nameOf} judged={judged} onJudge={setJudged} />
      <div className={styles.commentary}>
        <div className={styles.words} aria-live="polite">
          <p className={styles.told}>{told}</p>
          {decision && <Verdict decision={decision} />}
        </div>
        <Marks decisions={decisions} name={nameOf(judged)} onShow={show} />
        <Stepper steps={steps} at={at} marked={marked} told={told} onStep={setAt} />
      </div>
    </div>
  );
}

export function Review({ session, onClose }: { readonly session: RamserSession; readonly onClose: () => void }) {
  const t = useText('ramser-advice');
  const { deals } = session.view.evening;
  const [number, setNumber] = useState(deals);
  const history = useLoaded(String(number), () => session.history(number));
  return (
    <Dialog title={t.review(number)} onClose={onClose} wide className={styles.dialog}>
      <div className={styles.tools}>
        <IconButton
          icon="first"
          data-repeatable
          label={t.earlier}
          disabled={number <= 1}
          onClick={() => setNumber(number - 1)}
        />
        <IconButton
          icon="last"
          data-repeatable
          label={t.later}
          disabled={number >= deals}
          onClick={() => setNumber(number + 1)}
        />
        <IconButton icon="download" label={t.export} onClick={() => session.exportRecord(number)} />
      </div>
      {history === undefined && <Loading />}
      {history === null && <p>{t.missing}</p>}
      {history?.game === 'ramser' && (
        <Replay
          key={number}
          deal={history}
          you={session.you}
          ownName={session.solo && session.me ? session.me.name : null}
          company={companyIn(session.room)}
        />
      )}
    </Dialog>
  );
}
