/** Takes down the next move of a deal, whoever's it is. */
import { useState } from 'react';
import { type Card, without } from '../../../../core/cards.ts';
import type { Player } from '../../../../core/game.ts';
import { sortHand } from '../../../../ramser/cards.ts';
import { playableCards } from '../../../../ramser/duties.ts';
import { dealerOf, type Question, turnOn } from '../../../../ramser/play.ts';
import { TRICKS } from '../../../../ramser/rules.ts';
import type { RamserSaying } from '../../../../record/notation/verbs.ts';
import type { SeenDeal, Standing } from '../../../../review/ramser/seen-deal.ts';
import { useText } from '../../../text/index.ts';
import { Button } from '../../../ui/index.ts';
import shared from '../check.module.css';
import { Held, Pack } from './cards.tsx';
import styles from './ramser.module.css';

interface TurnProps {
  deal: SeenDeal;
  standing: Standing;
  question: Question;
  nameOf: (player: Player) => string;
  onMoves: (moves: readonly RamserSaying[], blind?: readonly Card[]) => void;
}

export function Turn({ deal, standing: { mat, view }, question: { topic, player }, nameOf, onMoves }: TurnProps) {
  const { ramser: t } = useText('check');
  const { ramserMoves } = useText('shared/names');
  /** The cards tapped so far for a move that needs several. */
  const [chosen, setChosen] = useState<readonly Card[] | null>(null);
  const mine = player === view.viewer;
  const hand = sortHand(view.hand, mat.trump);
  const played = [...mat.tricks.flatMap(({ plays }) => plays), ...mat.trick].map(({ card }) => card);
  const seen = [...deal.hand, ...deal.blind, ...played];
  const say = (type: 'blind' | 'keep' | 'in' | 'out', words = ramserMoves[type]) => (
    <Button onClick={() => onMoves([{ type }])}>{words}</Button>
  );
  const prompt = (words: string) => (
    <p className={styles.prompt} role="status">
      {words}
    </p>
  );
  const asked = mine ? t.askYou[topic] : t.ask[topic](nameOf(player));

  if (topic === 'blind' && chosen) {
    const take = (card: Card): void =>
      chosen.length + 1 < TRICKS ? setChosen([...chosen, card]) : onMoves([{ type: 'blind' }], [...chosen, card]);
    return (
      <>
        {prompt(t.tapBlind(TRICKS - chosen.length))}
        <Pack
          label={ramserMoves.blind}
          players={deal.players}
          taken={[...deal.hand, ...deal.turned, ...chosen]}
          onTap={take}
        />
        <Button onClick={() => setChosen(null)}>{t.notTaken}</Button>
      </>
    );
  }
  if (topic === 'blind') {
    const beforeMe = deal.place - 1 - mat.keptHand.length;
    const left = beforeMe > 0 ? beforeMe : deal.players - mat.keptHand.length;
    return (
      <>
        {prompt(asked)}
        <div className={shared.row}>
          {mine ? <Button onClick={() => setChosen([])}>{ramserMoves.blind}</Button> : say('blind')}
          {say('keep')}
          {left > 1 && (
            <Button onClick={() => onMoves(Array.from({ length: left }, () => ({ type: 'keep' })))}>
              {beforeMe > 0 ? t.nobodyBefore : t.nobodyTakes}
            </Button>
          )}
        </div>
      </>
    );
  }
  if (topic === 'exchange') {
    function discard(card: Card): void {
      const cards = chosen?.includes(card) ? without(chosen, [card]) : [...(chosen ?? []), card];
      if (cards.length < mat.turned.length) setChosen(cards);
      else onMoves([{ type: 'exchange', cards }]);
    }
    return (
      <>
        {prompt(mine && mat.turned.length > 1 ? t.discardTwo : asked)}
        {mine && <Held label={ramserMoves.exchange} cards={hand} raised={chosen ?? []} onTap={discard} />}
        <div className={shared.row}>
          {!mine && (
            <Button onClick={() => onMoves([{ type: 'exchange', cards: [], unknown: true }])}>
              {ramserMoves.exchange}
            </Button>
          )}
          {say('keep')}
        </div>
      </>
    );
  }
  if (topic === 'inOrOut') {
    return (
      <>
        {prompt(asked)}
        <div className={shared.row}>
          {say('in')}
          {say('out')}
        </div>
      </>
    );
  }
  const play = (card: Card): void => onMoves([{ type: 'play', card }]);
  const holdsTurned = mat.exchanged && dealerOf(mat) === player;
  return (
    <>
      {prompt(asked)}
      {mine ? (
        <Held
          label={asked}
          cards={hand}
          barred={without(hand, playableCards(deal.rules, turnOn(mat, hand)))}
          onTap={play}
        />
      ) : (
        <Pack label={asked} players={deal.players} taken={[...seen, ...(holdsTurned ? [] : mat.turned)]} onTap={play} />
      )}
    </>
  );
}
