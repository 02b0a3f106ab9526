/** Where a game's screen puts things of its own into the frame. */
import { createContext, type ReactNode, useContext } from 'react';
import { createPortal } from 'react-dom';

export const Slots = createContext<{ bar: Element | null; menu: Element | null }>({ bar: null, menu: null });

/**
 * Into the top bar, as a row: about 220 px on a small phone. There it gives way to a notice, but for a child marked
 * `data-stays`, and of that only the children with the same mark.
 */
export function InBar({ children }: { children: ReactNode }) {
  const { bar } = useContext(Slots);
  return bar && createPortal(children, bar);
}

/** `MenuItem`s for the top of the table's menu, which closes when one is chosen. */
export function InMenu({ children }: { children: ReactNode }) {
  const { menu } = useContext(Slots);
  return menu && createPortal(children, menu);
}
