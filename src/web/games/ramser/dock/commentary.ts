/** The table for the ears: sounds, and words for screen readers. */
import { useEffect, useEffectEvent } from 'react';
import { sortHand } from '../../../../ramser/cards.ts';
import type { RamserSeen } from '../../../../ramser/events.ts';
import { questionId } from '../../../../ramser/game.ts';
import { useLanguage } from '../../../platform/language.ts';
import { useBeats } from '../../../table/session/session.ts';
import { textIn } from '../../../text/store.ts';
import { announce, playSound, type Sound } from '../../../ui/index.ts';
import type { Scene } from '../table/scene.ts';
import { cardsInWords, tell } from '../telling.ts';
import { promptFor } from './prompt.ts';

const SOUNDS: Partial<Record<RamserSeen['type'], Sound>> = {
  dealt: 'shuffle',
  tookBlind: 'sweep',
  exchanged: 'flip',
  played: 'card',
  trickWon: 'sweep',
  scored: 'chalk',
  fined: 'coin',
  picked: 'win',
};

let byKeyboard = !matchMedia('(pointer: coarse)').matches;
for (const type of ['keydown', 'pointerdown']) {
  addEventListener(type, () => {
    byKeyboard = type === 'keydown';
  });
}

/** Hands the focus to the first answer, unless the player is busy with something else. */
function focusAnswer(): void {
  const busy = document.querySelector('dialog[open]') || document.activeElement?.closest('header');
  if (byKeyboard && !busy) document.querySelector<HTMLElement>('main [data-answer]')?.focus({ preventScroll: true });
}

export function useCommentary(scene: Scene, mayGoOn: boolean): void {
  const language = useLanguage();
  const { session, asked } = scene;
  const { you, nameOf } = session;
  useBeats(session, ({ event, view: { mat, hand }, hurried }) => {
    if (hurried) return;
    const sound = SOUNDS[event.type];
    if (sound) playSound(sound);
    const words = tell(event, language, nameOf);
    if (words) announce(words);
    const newCards = event.type === 'dealt' || ('cards' in event && event.player === you);
    if (newCards && mat && hand.length > 0) {
      announce(textIn(language, 'ramser').told.hand(cardsInWords(sortHand(hand, mat.trump), language)));
    }
  });

  const question = asked && you !== null ? questionId(session.view, you) : null;
  const call = useEffectEvent(() => {
    if (question) playSound('turn');
    announce(promptFor(language, scene));
    focusAnswer();
  });
  useEffect(() => {
    if (question || mayGoOn) call();
  }, [question, mayGoOn]);
}
