import { useState } from 'react';
import type { Answer } from '../../../../analysis/advice.ts';
import { offersFor } from '../../../../blackjack/answers.ts';
import { houseMoneyWon, ownerOf, raisedStake, stakeOf } from '../../../../blackjack/felt.ts';
import type { BlackjackMove, BlackjackOffer, Question } from '../../../../blackjack/moves.ts';
import { questionId } from '../../../../blackjack/next.ts';
import type { Felt } from '../../../../blackjack/state.ts';
import type { Viewer } from '../../../../core/game.ts';
import { known } from '../../../../core/lists.ts';
import { francs } from '../../../text/amounts.ts';
import { useText } from '../../../text/index.ts';
import { isFinished } from '../table/reading.ts';
import { PartDialog } from './amount-dialogs.tsx';
import styles from './dock.module.css';
import { Action, Rows } from './dock.tsx';
import { SHORTCUTS } from './shortcuts.ts';

/** The answers that cost nothing, on which the focus may safely land. */
const FREE: readonly Answer[] = ['stand', 'cash', 'decline'];

function noteOn(felt: Felt, { player, box }: Question, offer: BlackjackOffer): string | undefined {
  const stake = known(stakeOf(felt, player, box), 'stake');
  if ('cost' in offer) return `CHF ${francs(offer.cost)}`;
  if ('amount' in offer) return `CHF ${francs(offer.amount.max)}`;
  if (offer.type === 'cash') return `CHF ${francs(houseMoneyWon(stake))}`;
  return offer.type === 'surrender' ? `CHF −${francs(raisedStake(stake) / 2)}` : undefined;
}

interface AnswerControlsProps {
  felt: Felt;
  you: Viewer;
  /** What I am asked, once playback has reached it. */
  question: Question | null;
  advice: BlackjackMove['type'] | null;
  onMove: (move: BlackjackMove) => void;
}

export function AnswerControls({ felt, you, question, advice, onMove }: AnswerControlsProps) {
  const t = useText('blackjack');
  const [partFor, setPartFor] = useState<string | null>(null);
  const offers = question ? offersFor(felt, question) : [];
  const id = question && questionId(felt, question.player);

  function button(type: Answer) {
    const offer = offers.find((each) => each.type === type);
    return (
      <Action
        key={type}
        className={styles[type]}
        data-move={type}
        shortcut={SHORTCUTS[type]}
        note={question && offer ? noteOn(felt, question, offer) : undefined}
        disabled={!offer}
        isDefault={FREE.includes(type)}
        advised={offer !== undefined && advice === type}
        onClick={() => onMove({ type })}
      >
        {t.moves[type]}
      </Action>
    );
  }
  const offered = (...types: Answer[]) => types.filter((type) => offers.some((o) => o.type === type)).map(button);

  if (!question || question.topic === 'hand') {
    // Between my cards the two main buttons stay where they are.
    const playing = felt.boxes.some((box) => ownerOf(box) === you && !box.hands.every(isFinished));
    const main = question ? offered('stand', 'hit') : playing && [button('stand'), button('hit')];
    return <Rows upper={offered('surrender', 'split', 'double')} lower={main} />;
  }

  const ranged = offers.find((offer) => 'amount' in offer);
  const part = ranged && ranged.amount.min < ranged.amount.max && (
    <>
      <Action shortcut="A" onClick={() => setPartFor(id)}>
        {t.dock.less[ranged.type]}
      </Action>
      {partFor === id && (
        <PartDialog
          move={ranged.type}
          range={ranged.amount}
          onChoose={(amount) => onMove({ type: ranged.type, amount })}
          onClose={() => setPartFor(null)}
        />
      )}
    </>
  );
  return <Rows upper={part} lower={offered('cash', 'decline', 'add', 'insure', 'follow')} />;
}
