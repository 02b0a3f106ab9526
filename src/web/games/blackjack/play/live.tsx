import { useEffect, useState } from 'react';
import { boxAt, handInPlay, purseOf } from '../../../../blackjack/felt.ts';
import type { Question } from '../../../../blackjack/moves.ts';
import { questionId } from '../../../../blackjack/next.ts';
import type { Felt } from '../../../../blackjack/state.ts';
import type { Viewer } from '../../../../core/game.ts';
import { type Text, useText } from '../../../text/index.ts';
import { announce } from '../../../ui/index.ts';
import { AnswerControls } from '../dock/answer-controls.tsx';
import { BettingControls } from '../dock/betting-controls.tsx';
import { Dock } from '../dock/dock.tsx';
import { CoachStrip, type CoachSwitch, Status } from '../dock/status.tsx';
import type { BlackjackSession } from '../session.ts';
import type { Betting } from '../table/box.tsx';
import { callAt, callOn } from '../table/calls.ts';
import { holderOf, isFinished, lastDeal } from '../table/reading.ts';
import type { Stage } from '../table/stage.ts';
import { Table } from '../table/table.tsx';
import { companions, isBroke, markOf, questionWords, resultWords, stakesOf, waitingWords } from './company.ts';
import type { Bets } from './use-bets.ts';

const MIDDLE_BOX = 4;

/** The box that matters most to me now: of mine the one in play or next to be, and to a watcher whichever is. */
function boxToShow(felt: Felt, you: Viewer): number {
  const mine = felt.boxes.filter(({ stakes }) => stakes.some(({ player }) => player === you));
  const seat = you === null ? null : purseOf(felt, you)?.seat;
  const home = mine.find(({ box }) => box === seat)?.box ?? mine[0]?.box;
  if (felt.phase === 'betting') return seat ?? felt.boxes[0]?.box ?? MIDDLE_BOX;
  const next = felt.phase === 'play' ? mine.find(({ hands }) => !hands.every(isFinished)) : undefined;
  const over = felt.phase === 'play' || felt.phase === 'dealer';
  return (
    next?.box ??
    (over ? mine.at(-1)?.box : home) ??
    handInPlay(felt)?.box ??
    felt.boxes.at(over ? -1 : 0)?.box ??
    MIDDLE_BOX
  );
}

function bettingWords(
  t: Text<'blackjack'>,
  session: BlackjackSession,
  { felt, mine, whyClosed }: Bets,
  box: number,
): string {
  const { you, me, nameOf } = session;
  if (you === null || me?.ready || me?.sittingOut || me?.waitingBets.length) return waitingWords(t, session);
  if (isBroke(felt, you)) return t.prompts.broke;
  const closed = whyClosed(box);
  if (closed) return closed;
  const holder = holderOf(felt, box);
  if (holder !== null && holder !== you) return t.prompts.chipsGoBehind(nameOf(holder));
  const others = companions(session);
  if (others.length > 0 && others.every(({ ready }) => ready)) return t.prompts.waitingForYou;
  // A lesson has no other box to offer.
  return session.lesson || (mine.length === 0 && holder === you) ? t.prompts.firstBet : t.prompts.chipsGoTo(box);
}

function dealerCall(
  t: Text<'blackjack'>,
  { last, caughtUp, nameOf }: BlackjackSession,
  felt: Felt,
  finished: boolean,
): string {
  const call = last && !caughtUp && !finished ? callOn(t, last.event, felt, nameOf) : null;
  if (!call) return callAt(t, felt, nameOf, caughtUp);
  const moved = last?.movedFor && 'player' in last.event && last.event.player === last.movedFor.member;
  return moved && last.movedFor ? `${call} (${t.calls.by[last.movedFor.by]})` : call;
}

interface LiveProps {
  session: BlackjackSession;
  bets: Bets;
  question: Question | null;
  coach: CoachSwitch;
  onRules: () => void;
}

/** The game as it goes on. */
export function Live({ session, bets, question, coach, onRules }: LiveProps) {
  const t = useText('blackjack');
  const { you, me, last, caughtUp, mayMove, nameOf } = session;
  const [swept, setSwept] = useState(0);
  const [pick, setPick] = useState<{ during: string; box: number } | null>(null);

  // A finished deal stays on the cloth until I turn to the next; for those who only watched it, for a moment.
  const now = bets.felt;
  const played = stakesOf(now.last, you).length > 0;
  if (bets.open && bets.any && swept !== now.deal) setSwept(now.deal);
  const untouched = swept !== now.deal && !bets.any && !me?.sittingOut;
  const lingers = now.phase === 'betting' && (played ? untouched : last?.event.type === 'dealEnded' && !caughtUp);
  const finished = lingers ? lastDeal(now) : null;
  const felt = finished ?? now;

  const during = `${felt.deal} ${question ? questionId(felt, question.player) : felt.phase === 'betting'}`;
  // A lesson's cards are stacked for one box.
  const spotlight =
    (pick?.during === during && !session.lesson ? pick.box : null) ?? question?.box ?? boxToShow(felt, you);
  const chipsGoTo = finished ? boxToShow(now, you) : spotlight;
  const turnTo = (box: number) => {
    setSwept(now.deal);
    setPick({ during: `${now.deal} true`, box });
  };

  const betting = bets.open && mayMove;
  const cloth: Betting = {
    target: finished || me?.ready ? null : { box: chipsGoTo, spot: 'stake' },
    isOpen({ box, spot }) {
      if (session.lesson && box !== chipsGoTo) return false;
      const offer = bets.offerOn(box);
      if (!offer || spot === 'stake') return offer !== undefined;
      return spot === 'houseMoney' ? offer.houseMoney !== null : offer.perfectPairs.length > 0;
    },
    press(field) {
      turnTo(field.box);
      const onlyChooses = field.spot === 'stake' && field.box !== chipsGoTo && bets.on(field.box).stake > 0;
      if (!onlyChooses) bets.press(field);
    },
  };

  const result = finished && played ? resultWords(t, finished, you) : null;
  const between = betting ? bettingWords(t, session, bets, chipsGoTo) : waitingWords(t, session);
  const prompt = question ? questionWords(t, session, question) : (result ?? between);
  useEffect(() => {
    if (prompt) announce(prompt);
  }, [prompt]);

  const stage: Stage = {
    felt,
    event: last && !last.hurried && !caughtUp ? last.event : null,
    you,
    nameOf,
    markOf: (player) => markOf(t, session, player),
    speechOf: (player) => session.talk.findLast(({ member }) => member === player)?.words ?? null,
  };
  const status = <Status session={session} coach={coach} prompt={prompt} isResult={result !== null} />;

  function show(box: number): void {
    // On a finished deal, the first tap shows a box's result, and the next turns to betting there.
    if (finished && (box === spotlight || !boxAt(finished, box))) turnTo(box);
    else setPick({ during, box });
  }

  return (
    <Table
      stage={stage}
      call={dealerCall(t, session, felt, finished !== null)}
      spotlight={spotlight}
      onSpotlight={show}
      betting={betting ? cloth : null}
      onRules={onRules}
    >
      <Dock status={status} coach={coach.on && me?.seat != null && <CoachStrip session={session} coach={coach} />}>
        {betting && you !== null ? (
          <BettingControls
            session={session}
            you={you}
            bets={bets}
            box={chipsGoTo}
            onSweep={finished && (() => turnTo(chipsGoTo))}
          />
        ) : (
          <AnswerControls felt={felt} you={you} question={question} advice={coach.advice} onMove={session.move} />
        )}
      </Dock>
    </Table>
  );
}
