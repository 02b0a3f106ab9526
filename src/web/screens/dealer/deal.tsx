/** One deal of a shift: the cloth, and the controls for the step that is due. */
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Place } from '../../../blackjack/state.ts';
import { known } from '../../../core/lists.ts';
import type { Rappen } from '../../../core/money.ts';
import { Tray } from '../../games/blackjack/paying/tray.tsx';
import { lyingText } from '../../games/blackjack/paying/words.ts';
import { type Language, useLanguage } from '../../platform/language.ts';
import { PACE_FACTOR, preferences } from '../../platform/preferences.ts';
import { francs } from '../../text/amounts.ts';
import { useText } from '../../text/index.ts';
import { textIn } from '../../text/store.ts';
import { useDockKeys } from '../../ui/dock-keys.ts';
import { Choices } from '../../ui/drill/answers.tsx';
import { Button, classes, Icon, playSound, type Sound } from '../../ui/index.ts';
import { Terms } from '../../ui/terms.tsx';
import { keepShift, type Shift } from './books.ts';
import { Cloth } from './cloth.tsx';
import styles from './dealer.module.css';
import { callText, correction, placeName, requestText } from './pit-boss.ts';
import { withTry } from './work/shift.ts';
import { type Action, focusOf, isRight, PHRASES, type Step, type Task } from './work/tasks.ts';

/** How long a guest's call stands by itself, at the normal pace. */
const CALL_MILLISECONDS = 900;

const PHRASE_KEYS = { noMoreBets: 'N', insurance: 'I', peek: 'C', stand: 'S' } as const;

const SOUNDS: Readonly<Partial<Record<Task['kind'], Sound>>> = { card: 'card', settle: 'chip', say: 'talk' };

function promptFor({ felt, task, call }: Step, language: Language): string {
  const t = textIn(language, 'dealer');
  const called = call ? t.says(call.player, call.box, callText(call, language)) : '';
  switch (task?.kind) {
    case undefined:
      return called;
    case 'card':
    case 'say':
      return `${called}\n${felt.phase === 'betting' ? t.prompts.betsDown : t.prompts.next}`;
    case 'total':
      return t.prompts.total(placeName(felt, task.of, language));
    case 'sum':
      return `${called}\n${t.prompts[task.about](francs(task.stake))}`;
    case 'settle':
      return t.prompts.settle(placeName(felt, task.at, language), task.player, lyingText(task.payment, language));
    case 'request': {
      const isBehind = felt.boxes.some(
        ({ box, stakes }) => box === task.box && stakes[0]?.player !== task.input.player,
      );
      return t.says(isBehind ? t.behind(task.input.player) : task.input.player, task.box, requestText(task, language));
    }
  }
}

interface ControlsProps {
  step: Step;
  chips: readonly Rappen[];
  onChips: (chips: readonly Rappen[]) => void;
  act: (action: Action) => void;
}

function Controls({ step: { felt, task }, chips, onChips, act }: ControlsProps) {
  const t = useText('dealer');
  switch (task?.kind) {
    case 'total':
    case 'sum': {
      const label = task.kind === 'sum' ? francs : String;
      return <Choices options={task.options} label={label} onChoose={(value) => act({ kind: 'number', value })} />;
    }
    case 'settle': {
      const onSettle = (net: Rappen) => act({ kind: 'settle', net });
      return (
        <Tray rules={felt.rules} amount={task.payment.amount} chips={chips} onChips={onChips} onSettle={onSettle} />
      );
    }
    case 'request': {
      const label = (allow: boolean) => (allow ? t.allow : t.refuse);
      return <Choices options={[false, true]} label={label} onChoose={(allow) => act({ kind: 'request', allow })} />;
    }
    default:
      return (
        <div className={styles.phrases}>
          {PHRASES.filter((phrase) => phrase !== 'peek' || felt.rules.holeCard === 'peek').map((phrase) => (
            <Button
              key={phrase}
              aria-keyshortcuts={PHRASE_KEYS[phrase]}
              disabled={!task}
              onClick={() => act({ kind: 'say', phrase })}
            >
              {t.phrases[phrase]}
            </Button>
          ))}
        </div>
      );
  }
}

export function Deal({
  shift,
  steps,
  isLast,
  onEnd,
}: {
  shift: Shift;
  steps: readonly Step[];
  isLast: boolean;
  onEnd: () => void;
}) {
  const language = useLanguage();
  const t = useText('dealer');
  const step = known(steps[shift.step] ?? steps.at(-1), 'step');
  const { felt, task } = step;
  const isOver = step === steps.at(-1);
  // Chips belong to the step at which they were counted, since another tab may settle it.
  const [counted, setCounted] = useState<{ step: Step; chips: readonly Rappen[] } | null>(null);
  const chips = counted?.step === step ? counted.chips : [];
  const setChips = (next: readonly Rappen[]) => setCounted({ step, chips: next });
  const table = useDockKeys<HTMLDivElement>();
  const shownAt = useRef(0);
  const goOn = useEffectEvent(() => keepShift({ ...shift, step: shift.step + 1 }));
  useEffect(() => {
    shownAt.current = performance.now();
    if (step.task || isOver) return;
    const timer = setTimeout(goOn, CALL_MILLISECONDS * PACE_FACTOR[preferences().pace]);
    return () => clearTimeout(timer);
  }, [step, isOver]);

  function act(action: Action): void {
    if (!task) return;
    const right = isRight(task, action);
    const took = performance.now() - shownAt.current;
    const books = shift.slipped ? shift.books : withTry(shift.books, shift.deal, task, action, took);
    keepShift({ ...shift, books, slipped: !right, step: shift.step + Number(right) });
    setChips([]);
    playSound(right ? (SOUNDS[task.kind] ?? 'flip') : 'refuse');
  }

  const pointedAt = shift.slipped && task?.kind === 'card' ? task.to : focusOf(task);
  const takesCards = task?.kind === 'card' || task?.kind === 'say';
  const slips = shift.books.slips.filter(({ deal }) => deal === shift.deal).length;
  return (
    <div
      ref={table}
      className={styles.table}
      data-step={shift.step}
      data-task={isOver ? 'over' : (task?.kind ?? 'call')}
    >
      <Cloth
        step={step}
        chips={chips}
        focus={pointedAt}
        onPlace={takesCards ? (to: Place) => act({ kind: 'card', to }) : null}
      />
      <section className={classes(styles.dock, 'on-wood')} aria-label={t.controls}>
        <p className={classes(styles.prompt, shift.slipped && styles.stopped)} role="status" data-prompt>
          {shift.slipped && task ? (
            <>
              <Icon name="warning" size={18} /> <b>{t.pitBoss}</b>{' '}
              <Terms of="blackjack">{correction(felt, task, language)}</Terms>
            </>
          ) : isOver ? (
            t.dealOver(slips)
          ) : (
            <Terms of="blackjack">{promptFor(step, language).trim()}</Terms>
          )}
        </p>
        {isOver ? (
          <Button variant="primary" size="large" wide aria-keyshortcuts="N" data-default onClick={onEnd}>
            {isLast ? t.endShift : t.nextDeal}
          </Button>
        ) : (
          <Controls step={step} chips={chips} onChips={setChips} act={act} />
        )}
      </section>
    </div>
  );
}
