import type en from '../en/indices.ts';
import { quoted } from './grammar.ts';

export default {
  at: (line, fault) => `Zeile ${line}: ${fault}`,
  notAnIndex: (text) =>
    `${quoted(text)} ist kein Index. Schreib ihn mit >= oder <, etwa 16 vs T stehen >= 0 oder 13 vs 2 Karte < -1.`,
  badHand: (text) =>
    `${quoted(text)} ist keine Hand. Schreib eine Summe von 4 bis 20, eine wie soft 19 oder ein Paar wie T,T.`,
  badUpcard: (text) => `${quoted(text)} ist keine Karte des Dealers. Schreib 2 bis 9, T oder A.`,
  badMove: (text) => `${quoted(text)} ist kein Zug. Schreib Karte, stehen, verdoppeln, splitten oder aufgeben.`,
  badCount: (text) => `${quoted(text)} ist kein ganzer Count von -99 bis 99.`,
  splitsNoPair: (text) => `Nur ein Paar lässt sich splitten. Schreib eines wie 8,8 statt ${quoted(text)}.`,
  contradicts: (text) => `Das widerspricht der früheren Zeile ${quoted(text)}. Behalte eine der beiden.`,
} satisfies typeof en;
