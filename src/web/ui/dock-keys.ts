import { type RefObject, useEffect, useRef } from 'react';

/** Until a key is pressed, a focus ring would only look like advice. */
let byKeyboard = false;
addEventListener('keydown', () => {
  byKeyboard = true;
});
addEventListener('pointerdown', () => {
  byKeyboard = false;
});

/** A key presses the button that names it in `aria-keyshortcuts`. */
function pressShortcut(dock: HTMLElement | null, event: KeyboardEvent): void {
  const typing = event.target instanceof Element && event.target.matches('input, select, textarea');
  if (typing || event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
  // A key that is held down must not draw card after card, nor deal again and again.
  if (event.repeat && !event.key.startsWith('Arrow')) {
    if (event.key === 'Enter') event.preventDefault();
    return;
  }
  // Enter belongs to a link or a button outside the dock that has the focus.
  if (
    event.key === 'Enter' &&
    event.target instanceof Element &&
    event.target.matches('a, button') &&
    !dock?.contains(event.target)
  )
    return;
  const button = [...(dock?.querySelectorAll('button') ?? [])].find(
    (each) => each.getAttribute('aria-keyshortcuts')?.toLowerCase() === event.key.toLowerCase(),
  );
  if (!button) return;
  event.preventDefault();
  button.click();
}

/** Lets the keyboard work the buttons inside the element that gets this ref. `data-default` marks where the focus rests. */
export function useDockKeys<E extends HTMLElement>(): RefObject<E | null> {
  const dock = useRef<E>(null);
  useEffect(() => {
    const listener = (event: KeyboardEvent) => pressShortcut(dock.current, event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
  // Buttons come and go with each question, and the focus must not be lost with them.
  useEffect(() => {
    const focused = document.activeElement;
    if (!byKeyboard || (focused !== document.body && !focused?.matches(':disabled, h1'))) return;
    dock.current?.querySelector<HTMLElement>('[data-default]:enabled')?.focus({ preventScroll: true });
  });
  return dock;
}
