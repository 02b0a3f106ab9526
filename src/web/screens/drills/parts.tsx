import { type CSSProperties, useState } from 'react';
import type { Card } from '../../../core/cards.ts';
import { type Random, seededRandom } from '../../../core/random.ts';
import { textOf } from '../../text/index.ts';
import { PlayingCard } from '../../ui/cards/playing-card.tsx';
import { Group } from '../../ui/drill/drill.tsx';
import styles from './drills.module.css';

export interface Asking<Id> {
  readonly lesson: Id;
  readonly seed: number;
}

/** Draws a question's cards and numbers once. */
export const useDrawn = <T,>(seed: number, draw: (random: Random) => T): T =>
  useState(() => draw(seededRandom(seed)))[0];

export const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T & string)[];

export const spokenCards = (cards: readonly Card[]): string => `${cards.map(textOf('blackjack').card).join(', ')}.`;

/** Cards side by side, which overlap as far as the cloth demands. */
export function Cards({ caption, cards }: { caption: string; cards: readonly Card[] }) {
  return (
    <Group caption={caption} className={styles.cards} style={{ '--count': cards.length } as CSSProperties}>
      {cards.map((card, place) => (
        <PlayingCard key={place} card={card} />
      ))}
    </Group>
  );
}

export const Figure = ({ caption, children }: { caption: string; children: string }) => (
  <Group caption={caption}>
    <b className={styles.figure}>{children}</b>
  </Group>
);
