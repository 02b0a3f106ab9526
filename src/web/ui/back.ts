/**
 * Back closes what is on top. Each open layer has an entry in the browser's history, under the page's own address.
 * Taking an entry away is slow and would race with the next navigation. So a layer that is closed by other means
 * leaves its entry for the next layer to use, and Back passes over entries that no layer needs.
 */
import { useEffect, useEffectEvent } from 'react';

/** How to close each open layer, the topmost last. */
const layers: (() => void)[] = [];

/** `depth` counts the entries above the page's own. */
const here = (): { address: string; depth: number } => ({ address: location.href, depth: history.state?.depth ?? 0 });

let entry = here();

addEventListener('hashchange', () => {
  entry = here();
});

addEventListener('popstate', () => {
  const before = entry;
  entry = here();
  if (entry.address !== before.address || entry.depth >= before.depth) return;
  const close = layers.at(-1);
  if (close) close();
  else history.go(-entry.depth - 1);
});

/** While the component is shown, Back calls `onBack` instead of leaving the page. `Dialog` does this by itself. */
export function useBack(onBack: (() => void) | undefined): void {
  const goBack = useEffectEvent(() => onBack?.());
  const active = onBack !== undefined;
  useEffect(() => {
    if (!active) return;
    const close = () => goBack();
    layers.push(close);
    while (here().depth < layers.length) history.pushState({ ...history.state, depth: here().depth + 1 }, '');
    entry = here();
    return () => void layers.splice(layers.indexOf(close), 1);
  }, [active]);
}
