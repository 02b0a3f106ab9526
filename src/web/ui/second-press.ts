/**
 * One press of a key is one move. A key that has worked a control works no other for a moment, nor while it is held.
 * Other keys are not held up, and neither is typing: only the click that the key would cause is dropped.
 */
import { GUARD_MS, isRepeatable, swallow } from './second-tap.tsx';

interface Press {
  readonly key: string;
  /** It comes too soon after the same key, or from holding it. */
  readonly again: boolean;
  /** When the key last went down or up. Space clicks on its way up. */
  at: number;
}

/** Call once, when the app starts. */
export function ignoreSecondPresses(): void {
  /** The key that is causing whatever happens now. */
  let press: Press | null = null;
  /** The last press that worked a control, unless the player has done something else since. */
  let guard: { readonly key: string; readonly at: number; readonly repeatable: boolean } | null = null;

  function down({ key: typed, repeat, timeStamp: at }: KeyboardEvent): void {
    // A browser that fills in a form sends this event without a key.
    const key = typed?.toLowerCase();
    // A space that is held clicks only once.
    if (repeat && key === ' ') return;
    if (guard?.key !== key) guard = null;
    // Arrows move through choices and steps, and make no move.
    press =
      !key || key.startsWith('arrow') ? null : { key, at, again: repeat || (!!guard && at - guard.at < GUARD_MS) };
  }

  function up({ key, timeStamp }: KeyboardEvent): void {
    const ending = press;
    if (!ending || ending.key !== key?.toLowerCase()) return;
    ending.at = timeStamp;
    setTimeout(() => {
      if (press === ending) press = null;
    });
  }

  function clicked(event: MouseEvent): void {
    // A click that comes from a key has no count.
    if (!press || event.detail > 0) return;
    const repeatable = isRepeatable(event.target);
    if (press.again && !(repeatable && guard?.repeatable)) swallow(event);
    else guard = { key: press.key, at: press.at, repeatable };
  }

  function forget(): void {
    press = null;
    guard = null;
  }

  addEventListener('keydown', down, { capture: true });
  addEventListener('keyup', up, { capture: true });
  addEventListener('click', clicked, { capture: true });
  addEventListener('pointerdown', forget, { capture: true });
  addEventListener('blur', forget);
  // Text that is pasted or dictated comes without a key.
  addEventListener('beforeinput', () => {
    guard = null;
  });
}
