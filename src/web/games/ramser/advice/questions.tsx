/** The Füfzgi questions: the price first, then the answer. */
import { useState } from 'react';
import type { RamserAdvice } from '../../../../bots/ramser/advice.ts';
import { formatFrancs } from '../../../../core/money.ts';
import { questionId, ramser } from '../../../../ramser/game.ts';
import type { RamserView } from '../../../../ramser/state.ts';
import { useText } from '../../../text/index.ts';
import { Button, Dialog, Hint, Icon, toast } from '../../../ui/index.ts';
import { whyFailed } from '../../../ui/pending.tsx';
import styles from '../dialogs.module.css';
import type { Scene } from '../table/scene.ts';
import { consult, SEED } from './adviser.ts';
import { Advice, Trumps } from './answers.tsx';
import { companyIn } from './company.ts';
import { countTrumps, type TrumpCount } from './trumps.ts';

type Kind = 'whichTrumps' | 'whatMove';

/** `about` names the position, for an answer is paid for once and can be read again until that changes. */
type Answer = { readonly about: string } & (
  | { readonly kind: 'whichTrumps'; readonly count: TrumpCount }
  | { readonly kind: 'whatMove'; readonly view: RamserView; readonly advice: RamserAdvice }
);

interface QuestionsProps {
  readonly scene: Scene;
  readonly open: boolean;
  readonly onClose: () => void;
}

export function Questions({ scene: { session, asked }, open, onClose }: QuestionsProps) {
  const t = useText('ramser-advice');
  const [answers, setAnswers] = useState<readonly Answer[]>([]);
  const [shown, setShown] = useState<Answer | null>(null);
  const [busy, setBusy] = useState(false);
  const { view, you } = session;
  const { mat, evening } = view;
  if (!open || you === null) return null;

  const fine = formatFrancs(evening.rules.fine);
  const count = mat && countTrumps(view, mat);
  const about = { whichTrumps: JSON.stringify([evening.deals, count]), whatMove: questionId(view, you) ?? '' };
  const noChoice = ramser.legal(view).length < 2 ? t.noChoice : null;
  const obstacles = { whichTrumps: mat ? null : t.onlyInDeal, whatMove: mat && asked ? noChoice : t.onlyOnTurn };
  const paidFor = (kind: Kind) => answers.find((answer) => answer.kind === kind && answer.about === about[kind]);

  async function workOut(kind: Kind): Promise<Answer> {
    if (kind === 'whichTrumps' && count) return { kind, about: about[kind], count };
    const advice = await consult((adviser) => adviser.adviseRamser(view, SEED, undefined, companyIn(session.room)));
    return { kind: 'whatMove', about: about.whatMove, view, advice };
  }

  async function ask(kind: Kind): Promise<void> {
    const known = paidFor(kind);
    if (known || busy) return setShown(known ?? null);
    setBusy(true);
    // The answer is found first, so that nobody pays for one that never comes.
    const answer = await workOut(kind).catch(() => toast(whyFailed(t.failed), 'error'));
    if (answer && (await session.send({ type: 'ask' })) === null) {
      setAnswers([...answers.filter((other) => other.kind !== kind), answer]);
      setShown(answer);
    }
    setBusy(false);
  }

  const close = () => {
    setShown(null);
    onClose();
  };

  if (shown) {
    const footer = shown.kind === 'whatMove' && asked && shown.about === about.whatMove && (
      <Button
        variant="primary"
        onClick={() => {
          close();
          session.move(shown.advice.move);
        }}
      >
        {t.play}
      </Button>
    );
    return (
      <Dialog key={shown.kind} title={t[shown.kind]} onClose={close} footer={footer}>
        <div className={styles.answer} tabIndex={-1} data-autofocus>
          {shown.kind === 'whichTrumps' ? (
            <Trumps count={shown.count} />
          ) : (
            <Advice view={shown.view} advice={shown.advice} />
          )}
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={t.title} onClose={close}>
      <p>{t.price(fine)}</p>
      {(['whichTrumps', 'whatMove'] as const).map((kind) => (
        <div key={kind} className={styles.question}>
          <Button wide size="large" disabled={obstacles[kind] !== null} aria-busy={busy} onClick={() => ask(kind)}>
            {t[kind]}{' '}
            <span className={styles.price}>
              <Icon name={paidFor(kind) ? 'check' : 'coin'} size={18} />
              {paidFor(kind) ? t.paid : fine}
            </span>
          </Button>
          {obstacles[kind] && <Hint>{obstacles[kind]}</Hint>}
        </div>
      ))}
    </Dialog>
  );
}
