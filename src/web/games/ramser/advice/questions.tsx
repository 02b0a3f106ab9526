/** The Füfzgi questions: the price first, then the answer. */
import { useState } from 'react';
import type { RamserAdvice } from '../../../../bots/ramser/advice.ts';
import { formatFrancs } from '../../../../core/money.ts';
import { questionId, ramser } from '../../../../ramser/game.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useText } from '../../../text/index.ts';
import { Button, Dialog, Hint, Icon, toast } from '../../../ui/index.ts';
import styles from '../dialogs.module.css';
import { JassCard } from '../evening/index.ts';
import type { Scene } from '../table/scene.ts';
import { cardsInWords } from '../telling.ts';
import { consult, SEED } from './adviser.ts';
import { Choices, moveInWords, percent, tricksInWords } from './choices.tsx';
import { countTrumps, type TrumpCount, WHEREABOUTS } from './trumps.ts';

function Trumps({ count }: { readonly count: TrumpCount }) {
  const language = useLanguage();
  const t = useText('ramser-advice');
  return (
    <>
      <dl className={styles.trumps}>
        {WHEREABOUTS.filter((place) => place === 'gone' || count[place].length > 0).map((place) => (
          <div key={place}>
            <dt>{t.trumps[place]}</dt>
            <dd>
              {count[place].map((card) => (
                <JassCard key={card} card={card} />
              ))}
              {count[place].length === 0 ? (
                t.none
              ) : (
                <span className="visually-hidden">{cardsInWords(count[place], language)}</span>
              )}
            </dd>
          </div>
        ))}
      </dl>
      <Hint>{t.goneHint}</Hint>
    </>
  );
}

const MOST_CHOICES = 5;

function Advice({ advice: { move, options, forSausage } }: { readonly advice: RamserAdvice }) {
  const language = useLanguage();
  const t = useText('ramser-advice');
  const [best, second] = options;
  if (!best) return null;
  const reasons = [
    move.type === 'out' ? t.safe : t.expect(tricksInWords(best.tricks), percent(best.fineRisk)),
    forSausage && best.sausageChance > 0 && t.sausage(percent(best.sausageChance)),
    second && second.cost <= 2 * second.costError && t.close(moveInWords(second.move, language)),
  ];
  return (
    <>
      <p className={styles.opinion}>{t.wouldDo(moveInWords(move, language))}</p>
      <p>{reasons.filter(Boolean).join(' ')}</p>
      <Choices rows={options.slice(0, MOST_CHOICES)} />
    </>
  );
}

type Kind = 'whichTrumps' | 'whatMove';

/** `about` names the position, for an answer is paid for once and can be read again until that changes. */
type Answer = { readonly about: string } & (
  | { readonly kind: 'whichTrumps'; readonly count: TrumpCount }
  | { readonly kind: 'whatMove'; readonly advice: RamserAdvice }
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
    const advice = await consult((adviser) => adviser.adviseRamser(view, SEED));
    return { kind: 'whatMove', about: about.whatMove, advice };
  }

  async function ask(kind: Kind): Promise<void> {
    const known = paidFor(kind);
    if (known || busy) return setShown(known ?? null);
    setBusy(true);
    // The answer is found first, so that nobody pays for one that never comes.
    const answer = await workOut(kind).catch(() => toast(t.failed, 'error'));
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
          {shown.kind === 'whichTrumps' ? <Trumps count={shown.count} /> : <Advice advice={shown.advice} />}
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
