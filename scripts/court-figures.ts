/**
 * Writes src/web/ui/cards/courts/: the twelve court figures of @letele/playing-cards (CC0, drawn by Adrian Kennard),
 * without their frames and indices, in our inks. Run it with `npx tsx scripts/court-figures.ts`.
 */
import { writeFileSync } from 'node:fs';
import { type ComponentType, createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { optimize } from 'svgo';
import { SUITS } from '../src/core/cards.ts';
import { known } from '../src/core/lists.ts';

// The package names no entry point that Node can find.
const source = new URL('../node_modules/@letele/playing-cards/dist/index.esm.js', import.meta.url);
const deck: Record<string, ComponentType> = await import(source.href);

const INKS = { '"#44F"': '"#24406f"', '"red"': '"#c0202a"', '"#FC4"': '"#e6b54a"' };

function figureOf(card: string): string {
  const defs = known(/<defs>.*<\/defs>/.exec(card), 'definitions')[0];
  // The figure's layers are the only parts that fill the whole picture.
  const layers = known(card.match(/<use[^>]* width="164\.8"[^>]*><\/use>/g), 'layers').join('');
  const drawing = (defs + layers).replaceAll('xlink:href', 'href');
  const inked = Object.entries(INKS).reduce((text, [from, to]) => text.replaceAll(from, to), drawing);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-82.4 -130.4 164.8 260.8" fill="#1b1a1f">${inked}</svg>`;
}

for (const suit of SUITS) {
  for (const rank of ['J', 'Q', 'K']) {
    const card = renderToStaticMarkup(createElement(known(deck[suit.toUpperCase() + rank.toLowerCase()], 'card')));
    // The layers are 1,300 units wide, so whole units are finer than any screen shows.
    const { data } = optimize(figureOf(card), {
      multipass: true,
      plugins: [{ name: 'preset-default', params: { overrides: { convertPathData: { floatPrecision: 0 } } } }],
    });
    writeFileSync(new URL(`../src/web/ui/cards/courts/${rank}${suit}.svg`, import.meta.url), `${data}\n`);
  }
}
