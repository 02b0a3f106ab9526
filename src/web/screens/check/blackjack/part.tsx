import { type SubmitEvent, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import { STAKE_STEP } from '../../../../blackjack/rules.ts';
import { parseHandQuestion, totalIn } from '../../../../record/notation/hands.ts';
import { VOCABULARY } from '../../../../text/vocabulary.ts';
import { type ChosenRules, chosenRules } from '../../../games/blackjack/odds/chosen-rules.ts';
import { RulesSheetButton } from '../../../games/blackjack/odds/rules-sheet.tsx';
import { useSignal } from '../../../platform/signal.ts';
import { useText } from '../../../text/index.ts';
import { AmountField, Button, Hint, IconButton, Panel, Switch, TextField } from '../../../ui/index.ts';
import { CardRow, NamedCard, Slot } from '../cards.tsx';
import shared from '../check.module.css';
import { Answers } from './answers.tsx';
import styles from './blackjack.module.css';
import { Keypad } from './keypad.tsx';
import { addressOf, cardsIn, hasHand, NO_HAND, type Question, questionAt, withCard, withoutLast } from './question.ts';

interface Props {
  question: Question;
  ask: (question: Question) => void;
}

function Felt({ question }: { question: Question }) {
  const { blackjack: t } = useText('check');
  const { hand, upcard } = question;
  const cards = cardsIn(hand);
  const total = 'total' in hand ? hand.total : totalIn(cards);
  const points = total.soft && total.points < 21 ? t.soft(total.points) : String(total.points);
  return (
    <div className={`${shared.cloth} ${styles.felt}`}>
      <div data-place="hand">
        <span className={shared.caption}>
          {t.you}
          {cards.length > 1 && `: ${points}`}
        </span>
        {'total' in hand ? (
          <span className={styles.total}>{points}</span>
        ) : (
          <CardRow cards={cards}>
            {[0, 1].slice(cards.length).map((at) => (
              <Slot key={at} next={at === cards.length} />
            ))}
          </CardRow>
        )}
      </div>
      <div data-place="dealer">
        <span className={shared.caption}>{t.dealer}</span>
        {upcard ? <NamedCard card={upcard} /> : <Slot next={hasHand(question)} />}
      </div>
    </div>
  );
}

function Typed({ question, ask }: Props) {
  const { blackjack: t } = useText('check');
  const record = useText('shared/record');
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string | null>(null);
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const read = parseHandQuestion(typed, VOCABULARY);
    if ('code' in read) {
      setError(/\bgame\s*:/i.test(typed) ? t.isRecord : record.error({ by: 'record', refusal: read }));
      // The message comes into sight, and the answer to the hand before goes out of it.
      event.currentTarget.scrollIntoView({ block: 'start' });
    } else {
      ask({ ...question, ...read });
      scrollTo(0, 0);
    }
  }
  return (
    <form className={styles.typed} onSubmit={submit}>
      <TextField
        label={t.type}
        placeholder="A7 vs 9"
        enterKeyHint="go"
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        value={typed}
        error={error}
        onChange={(text) => {
          setTyped(text);
          setError(null);
        }}
        after={<IconButton type="submit" icon="next" label={t.answer} />}
      />
    </form>
  );
}

function Circumstances({ question, ask }: Props) {
  const { blackjack: t } = useText('check');
  const { setup, hand, gone, split, behind, stake } = question;
  const [counting, setCounting] = useState(false);
  const byTotal = 'total' in hand;
  const choose = (other: ChosenRules): void => {
    chosenRules.set(other);
    ask({ ...question, setup: other });
  };
  return (
    <Panel>
      <RulesSheetButton chosen={setup} onChoose={choose} />
      <AmountField
        label={t.stake}
        min={STAKE_STEP}
        step={STAKE_STEP}
        value={stake}
        onChange={(amount) => ask({ ...question, stake: amount })}
      />
      <Switch
        label={t.split}
        hint={byTotal ? t.needsCards : t.splitHint}
        checked={split && !byTotal}
        disabled={byTotal}
        onChange={(on) => ask({ ...question, split: on })}
      />
      <Switch
        label={t.behind}
        hint={byTotal ? t.needsCards : t.behindHint}
        checked={behind && !byTotal}
        disabled={byTotal}
        onChange={(on) => ask({ ...question, behind: on })}
      />
      <Switch
        label={t.gone}
        hint={t.goneHint}
        checked={counting || gone.length > 0}
        onChange={(on) => {
          setCounting(on);
          if (!on) ask({ ...question, gone: [] });
        }}
      />
      {(counting || gone.length > 0) && (
        <div className={styles.counting}>
          <Keypad
            label={t.gone}
            onRank={(rank) => ask({ ...question, gone: [...gone, rank] })}
            onUndo={gone.length > 0 ? () => ask({ ...question, gone: gone.slice(0, -1) }) : undefined}
          />
          <div className={styles.gone} data-place="gone">
            {gone.map((card, at) => (
              <NamedCard key={at} card={card} />
            ))}
          </div>
        </div>
      )}
    </Panel>
  );
}

export default function BlackjackPart({ path }: { path: readonly string[] }) {
  const words = useText('check');
  const t = words.blackjack;
  const [, navigate] = useLocation();
  const chosen = useSignal(chosenRules);
  const address = path.join('/');
  const question = useMemo(() => {
    const found = questionAt(address.split('/'), chosen);
    return 'total' in found.hand ? { ...found, split: false, behind: false } : found;
  }, [address, chosen]);
  const ask = (next: Question): void => navigate(addressOf(next), { replace: true });
  const { hand, upcard } = question;
  const cards = cardsIn(hand);
  const complete = useMemo(() => (hasHand(question) && upcard ? { ...question, upcard } : null), [question, upcard]);
  const takesCard = !complete || ('cards' in hand && totalIn(cards).points < 21);
  const prompt = hasHand(question) ? t.tapUpcard : cards.length === 0 ? t.tapFirst : t.tapSecond;
  const anew = (
    <Button icon="repeat" variant="quiet" onClick={() => ask({ ...question, ...NO_HAND, split: false })}>
      {t.anew}
    </Button>
  );
  return (
    <div className={shared.columns}>
      <div className={shared.column}>
        <Felt question={question} />
        <Keypad
          label={complete ? t.tapMore : prompt}
          onRank={takesCard ? (rank) => ask(withCard(question, rank)) : undefined}
          onUndo={hasHand(question) || cards.length > 0 || upcard ? () => ask(withoutLast(question)) : undefined}
        />
      </div>
      <div className={shared.column}>
        {complete ? (
          <Answers question={complete} action={anew} />
        ) : (
          <Panel className={shared.answer}>
            {question.damaged && <p className={shared.refused}>{words.damaged}</p>}
            <p role="status">{prompt}</p>
            <Hint>{t.study}</Hint>
          </Panel>
        )}
        {complete && <Hint>{`${takesCard ? `${t.tapMore} ` : ''}${t.study}`}</Hint>}
      </div>
      <div className={shared.column}>
        <Typed question={question} ask={ask} />
        <Circumstances question={question} ask={ask} />
      </div>
    </div>
  );
}
