/** Cards come from named spots on the table: elements with a `data-spot`. */
import { type ComponentProps, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Card } from '../../../../core/cards.ts';
import { type Flight, flyFrom, flyTo } from '../../../ui/cards/fly.ts';
import type { Side } from './seating.ts';

export type Spot = Side | 'stock' | 'turned' | 'blind' | 'hand';

export interface Route extends Flight {
  readonly spot: Spot;
  /** Starts from where this card lay in the hand, if it has just left it. */
  readonly card?: Card;
}

const leftHandAt = new Map<Card, DOMRect>();

export const leaveHand = (card: Card, element: Element): void => {
  leftHandAt.set(card, element.getBoundingClientRect());
};

const find = ({ spot, card }: Route): Element | DOMRect | null =>
  (card && leftHandAt.get(card)) ?? document.querySelector(`[data-spot="${spot}"]`);

interface FlyingProps extends ComponentProps<'span'> {
  /** Where it comes from when it first appears. */
  readonly from: Route | null;
  /** Where it leaves for, as soon as this is given. */
  readonly to?: Route | null;
}

export function Flying({ from, to = null, ...rest }: FlyingProps) {
  const ref = useRef<HTMLSpanElement>(null);
  const fly = useEffectEvent((way: 'in' | 'out') => {
    const route = way === 'in' ? from : to;
    const place = route && find(route);
    if (ref.current && route && place) (way === 'in' ? flyFrom : flyTo)(ref.current, place, route);
  });
  const leaving = to !== null;
  useLayoutEffect(() => fly('in'), []);
  useLayoutEffect(() => {
    if (leaving) fly('out');
  }, [leaving]);
  return <span ref={ref} {...rest} />;
}
