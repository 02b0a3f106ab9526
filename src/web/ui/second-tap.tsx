/**
 * One tap is one move. For a moment after a control is tapped, that spot ignores taps, whatever has appeared there.
 * Taps elsewhere are not held up. A control that is meant to be tapped again carries `data-repeatable`.
 */
import { signal, useSignal } from '../platform/signal.ts';

/** From the end of one tap to the start of the next. It is the usual limit of a double click. */
export const GUARD_MS = 500;
/** In CSS pixels from the tap: the spot is the control's own box, but no smaller and no larger than this. */
const REACH = { least: 20, most: 60 };

const CONTROLS = 'button, a[href], label, summary, input:is([type="checkbox"], [type="radio"]), [role="button"]';

interface Guard {
  readonly spot: DOMRect;
  readonly tappedAt: number;
  readonly repeatable: boolean;
}

/** The spot that is covered now. */
const covered = signal<DOMRect | null>(null);

export const isRepeatable = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest('[data-repeatable]') !== null;

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function spotAround({ clientX: x, clientY: y }: MouseEvent, control: Element): DOMRect {
  const box = control.getBoundingClientRect();
  const reach = (toEdge: number) => Math.min(REACH.most, Math.max(REACH.least, toEdge));
  const [left, top] = [x - reach(x - box.left), y - reach(y - box.top)];
  return new DOMRect(left, top, x + reach(box.right - x) - left, y + reach(box.bottom - y) - top);
}

function isSecondTap({ spot, tappedAt, repeatable }: Guard, { clientX, clientY, timeStamp, target }: PointerEvent) {
  // The events' own times decide, since a busy phone may handle the second tap long after it was made.
  const soon = timeStamp - tappedAt < GUARD_MS || covered.get() === spot;
  const near = clientX >= spot.left && clientX <= spot.right && clientY >= spot.top && clientY <= spot.bottom;
  return soon && near && !(repeatable && isRepeatable(target));
}

/** Call once, when the app starts. */
export function ignoreSecondTaps(): void {
  let guard: Guard | null = null;
  let ignoring = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function pressed(event: PointerEvent): void {
    ignoring = guard !== null && isSecondTap(guard, event);
    if (ignoring) swallow(event);
  }

  function clicked(event: MouseEvent): void {
    const { target, detail, timeStamp } = event;
    // A click that comes from a key has no count.
    if (detail === 0 || !(target instanceof Element)) return;
    if (ignoring) {
      ignoring = false;
      swallow(event);
      return;
    }
    // A tap on a dialog's backdrop has the dialog as its target.
    const control = target.matches('dialog') ? target : target.closest(CONTROLS);
    if (!control) return;
    guard = { spot: spotAround(event, control), tappedAt: timeStamp, repeatable: isRepeatable(control) };
    covered.set(guard.repeatable ? null : guard.spot);
    clearTimeout(timer);
    timer = setTimeout(() => covered.set(null), GUARD_MS);
  }

  addEventListener('pointerdown', pressed, { capture: true });
  addEventListener('mousedown', (event) => ignoring && swallow(event), { capture: true });
  addEventListener('click', clicked, { capture: true });
}

/**
 * Lies unseen over the spot, so that what has appeared there does not look pressed by a tap that it ignores.
 * A modal dialog is above all else, so each has one of its own.
 */
export function TapCover() {
  const spot = useSignal(covered);
  if (!spot) return null;
  const { left, top, width, height } = spot;
  return (
    <div
      data-tap-cover
      style={{ position: 'fixed', zIndex: 1000, left, top, width, height, touchAction: 'manipulation' }}
    />
  );
}
