import { type CSSProperties, type KeyboardEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Card } from '../../../../core/cards.ts';
import { isTrump, sortHand } from '../../../../ramser/cards.ts';
import { checkCard } from '../../../../ramser/play.ts';
import type { Mat } from '../../../../ramser/state.ts';
import { useLanguage } from '../../../platform/language.ts';
import { ramserCardName } from '../../../text/cards.ts';
import { useText } from '../../../text/index.ts';
import { classes } from '../../../ui/index.ts';
import { JassCard } from '../evening/index.ts';
import { Flying, leaveHand, type Route } from '../table/flight.tsx';
import type { Scene } from '../table/scene.ts';
import { dealDelay } from '../table/timing.ts';
import styles from './hand.module.css';

interface SlotProps {
  readonly card: Card;
  /** From the middle of the hand, in cards. */
  readonly offset: number;
  readonly children: ReactNode;
}

function Slot({ card, offset, children }: SlotProps) {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const slot = ref.current;
    return () => {
      if (slot) leaveHand(card, slot);
    };
  }, [card]);
  return (
    <span
      ref={ref}
      className={styles.slot}
      style={{ '--offset': offset, zIndex: Math.round(offset + 3) } as CSSProperties}
    >
      {children}
    </span>
  );
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

function moveFocus({ key, currentTarget, target }: KeyboardEvent<HTMLElement>): void {
  const cards = [...currentTarget.querySelectorAll('button')];
  const step = STEPS[key];
  if (step) cards.at((cards.indexOf(target as HTMLButtonElement) + step) % cards.length)?.focus();
}

interface HandProps {
  readonly scene: Scene;
  readonly mat: Mat;
  /** To be given for the turned cards. */
  readonly chosen: readonly Card[];
  readonly refused: Card | null;
  readonly onTap: (card: Card) => void;
}

/** The viewer's cards. They come face down, and are picked up and sorted as the trump is turned. */
export function Hand({ scene, mat, chosen, refused, onTap }: HandProps) {
  const language = useLanguage();
  const t = useText('ramser');
  const { event, dealing, asked, session } = scene;
  const { hand, evening } = session.view;
  const sorted = sortHand(hand, mat.trump);
  const out = session.you !== null && mat.playersOut.includes(session.you);
  // On a slow line, the card stays lifted until the table has it.
  const sent = session.pending.flatMap((command) =>
    command.type === 'move' && command.move.type === 'play' ? [command.move.card] : [],
  );
  const source = (card: Card): Route | null => {
    const nth = hand.indexOf(card);
    if (event?.type === 'dealt') return { spot: 'stock', delay: dealDelay(mat, session.you, nth), scale: 0.85 };
    if (event?.type === 'tookBlind') return { spot: 'blind', delay: nth * 50, scale: 0.8, duration: 550 };
    return event?.type === 'exchanged' ? { spot: 'turned', scale: 0.8, duration: 550 } : null;
  };
  return (
    <fieldset className={styles.hand} aria-label={t.myCards} data-spot="hand" onKeyDown={moveFocus}>
      {sorted.map((card) => {
        const forbidden = asked === 'play' && checkCard(evening.rules, mat, hand, card) !== null;
        const offered = asked === 'play' && !forbidden;
        const trump = !dealing && isTrump(card, mat.trump);
        const label = [ramserCardName(card, language), trump && t.isTrump, forbidden && t.notAllowed];
        return (
          <Slot key={card} card={card} offset={(dealing ? hand : sorted).indexOf(card) - (hand.length - 1) / 2}>
            <Flying from={source(card)} className={styles.flier}>
              <button
                type="button"
                className={classes(
                  styles.card,
                  (offered || sent.includes(card)) && styles.offered,
                  (forbidden || out) && styles.dimmed,
                  chosen.includes(card) && styles.chosen,
                  refused === card && styles.refused,
                )}
                aria-label={label.filter(Boolean).join(', ')}
                aria-pressed={asked === 'exchange' ? chosen.includes(card) : undefined}
                data-held={card}
                data-answer={offered || undefined}
                onClick={() => onTap(card)}
              >
                <JassCard card={card} trump={trump} faceDown={dealing} />
              </button>
            </Flying>
          </Slot>
        );
      })}
    </fieldset>
  );
}
