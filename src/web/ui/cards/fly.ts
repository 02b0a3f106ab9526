/** Moves a card or chip between two places on the screen. With reduced motion, it is simply there. */

/** An element, or where one was. */
type Spot = Element | DOMRect;

export interface Flight {
  /** Milliseconds at the normal pace, like `delay`. */
  readonly duration?: number;
  readonly delay?: number;
  /** Degrees by which the thing is turned at the other place. */
  readonly turn?: number;
  /** Its size at the other place; 1 unless given. */
  readonly scale?: number;
  /** Whether it is invisible at the other place. */
  readonly fade?: boolean;
}

/** What durations are multiplied by: the pace setting, or 0 with reduced motion. */
function tempo(element: Element): number {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return 0;
  const pace = Number.parseFloat(getComputedStyle(element).getPropertyValue('--pace'));
  return Number.isNaN(pace) ? 1 : pace;
}

function fly(element: Element, other: Spot, flight: Flight, arriving: boolean): Promise<void> {
  const { duration = 380, delay = 0, turn = 0, scale = 1, fade = false } = flight;
  const here = element.getBoundingClientRect();
  const there = other instanceof Element ? other.getBoundingClientRect() : other;
  const x = there.x + there.width / 2 - (here.x + here.width / 2);
  const y = there.y + there.height / 2 - (here.y + here.height / 2);
  // `translate` applies before the element's own `rotate` and `transform`, so a fanned card still flies straight.
  const away = { translate: `${x}px ${y}px`, transform: `rotate(${turn}deg) scale(${scale})`, opacity: fade ? 0 : 1 };
  const factor = tempo(element);
  const animation = element.animate([{ ...away, offset: arriving ? 0 : 1 }], {
    duration: duration * factor,
    delay: delay * factor,
    easing: arriving ? 'cubic-bezier(0.2, 0.7, 0.25, 1)' : 'cubic-bezier(0.5, 0, 0.3, 1)',
    fill: arriving ? 'backwards' : 'forwards',
  });
  // A flight is cancelled when its element leaves the page, which is no error.
  return animation.finished.then(
    () => undefined,
    () => undefined,
  );
}

/** Brings an element from `source` to where the layout has put it. Call it in a layout effect. */
export const flyFrom = (element: Element, source: Spot, flight: Flight = {}): Promise<void> =>
  fly(element, source, flight, true);

/** Sends an element to `target`, where it stays until it is removed. */
export const flyTo = (element: Element, target: Spot, flight: Flight = {}): Promise<void> =>
  fly(element, target, flight, false);
