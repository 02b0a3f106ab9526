import { useEffect, useEffectEvent, useState } from 'react';
import type { BlackjackSeen } from '../../../../blackjack/events.ts';
import { blackjack } from '../../../../blackjack/game.ts';
import type { Preset } from '../../../../blackjack/rules.ts';
import type { Felt } from '../../../../blackjack/state.ts';
import type { History } from '../../../../table/protocol/protocol.ts';
import { useText } from '../../../text/index.ts';
import { announce, Button, Dialog, IconButton, Loading, Select, useBack } from '../../../ui/index.ts';
import styles from '../dock/dock.module.css';
import { Dock, Prompt, Rows, Tool } from '../dock/dock.tsx';
import { stakesOf } from '../play/company.ts';
import type { BlackjackSession } from '../session.ts';
import { callAt, callOn, describe } from '../table/calls.ts';
import { Table } from '../table/table.tsx';
import { Results } from './results.tsx';

interface Step {
  readonly event: BlackjackSeen;
  readonly felt: Felt;
}

/** From "no more bets" to the last payment, without the events that show nothing. */
function stepsOf(history: History & { game: Preset }): Step[] {
  let state = history.start;
  return history.events.flatMap((each) => {
    state = blackjack.apply(state, each);
    const event = blackjack.see(each, null);
    const inDeal = state.felt.phase !== 'betting' || event.type === 'betsClosed';
    const shows = inDeal && event.type !== 'phase' && event.type !== 'shuffled';
    return shows ? [{ event, felt: state.felt }] : [];
  });
}

function boxOf(event: BlackjackSeen): number | undefined {
  const place = 'to' in event ? event.to : 'at' in event ? event.at : event;
  return place !== 'dealer' && 'box' in place ? place.box : undefined;
}

/** Any finished deal, step by step on the same cloth. */
export function Review({
  session,
  onRules,
  onClose,
}: {
  session: BlackjackSession;
  onRules: () => void;
  onClose: () => void;
}) {
  const t = useText('blackjack');
  const { you, nameOf } = session;
  const finished = session.view.felt.deal - 1;
  const [deal, setDeal] = useState(finished);
  const [steps, setSteps] = useState<Step[]>([]);
  const [{ at, stepped, picked }, setPlace] = useState({ at: 0, stepped: false, picked: null as number | null });
  const [results, setResults] = useState(false);
  useBack(onClose);
  const fetchDeal = useEffectEvent(session.history);
  const giveUp = useEffectEvent(onClose);
  useEffect(() => {
    let wanted = true;
    fetchDeal(deal).then((history) => {
      if (!wanted) return;
      if (!history) return giveUp();
      setSteps(stepsOf(history));
      setPlace({ at: 0, stepped: false, picked: null });
    });
    return () => {
      wanted = false;
    };
  }, [deal]);

  const step = steps[at];
  const end = steps.at(-1);
  if (!step || !end) return <Loading />;
  const { felt, event } = step;
  const wordsFor = (shown: Step) => describe(t, shown.event, shown.felt, nameOf) ?? '';
  const stepper = (icon: 'first' | 'back' | 'next' | 'last', key: string, to: number) => {
    const target = to === at ? undefined : steps[to];
    return (
      <IconButton
        icon={icon}
        label={t.review[icon]}
        variant={icon === 'next' ? 'primary' : 'secondary'}
        className={styles.action}
        aria-keyshortcuts={key}
        data-default={icon === (step === end ? 'back' : 'next') || undefined}
        data-repeatable
        disabled={!target}
        onClick={() => {
          setPlace({ at: to, stepped: icon === 'next', picked: null });
          if (target) announce(wordsFor(target));
        }}
      />
    );
  };
  const latestBox = steps
    .slice(0, at + 1)
    .map((each) => boxOf(each.event))
    .findLast((box) => box !== undefined);
  const ownBox = stakesOf(felt, you)[0]?.box;

  return (
    <Table
      stage={{ felt, event: stepped ? event : null, you, nameOf, markOf: () => null, speechOf: () => null }}
      call={callOn(t, event, felt, nameOf) ?? callAt(t, felt, nameOf, false)}
      spotlight={picked ?? (step === end ? ownBox : undefined) ?? latestBox ?? ownBox ?? felt.boxes[0]?.box ?? 1}
      onSpotlight={(box) => setPlace({ at, stepped: false, picked: box })}
      betting={null}
      onRules={onRules}
    >
      <Dock
        status={
          <>
            <Prompt>
              <b>{t.review.step(at + 1, steps.length)}</b> · {wordsFor(step)}
            </Prompt>
            <Tool icon="close" shortcut="Escape" onClick={onClose}>
              {t.review.done}
            </Tool>
          </>
        }
      >
        <Rows
          upper={
            <>
              <Select
                hideLabel
                className={styles.picker}
                label={t.review.which}
                value={deal}
                options={Array.from({ length: finished }, (_, back) => finished - back).map((value) => ({
                  value,
                  label: t.review.deal(value),
                }))}
                onChange={setDeal}
              />
              <Button onClick={() => setResults(true)}>{t.review.results}</Button>
              <IconButton
                icon="download"
                variant="secondary"
                label={t.review.export}
                onClick={() => session.exportRecord(deal)}
              />
            </>
          }
          lower={
            <>
              {stepper('first', 'ArrowUp', 0)}
              {stepper('back', 'ArrowLeft', at - 1)}
              {stepper('next', 'ArrowRight', at + 1)}
              {stepper('last', 'ArrowDown', steps.length - 1)}
            </>
          }
        />
      </Dock>
      {results && (
        <Dialog title={`${t.review.deal(deal)}: ${t.review.results}`} onClose={() => setResults(false)}>
          <p>{callAt(t, end.felt, nameOf, false)}</p>
          <Results deal={end.felt} nameOf={nameOf} />
        </Dialog>
      )}
    </Table>
  );
}
