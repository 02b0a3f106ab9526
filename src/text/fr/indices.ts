import type en from '../en/indices.ts';
import { quoted } from './grammar.ts';

export default {
  at: (line, fault) => `Ligne ${line} : ${fault}`,
  notAnIndex: (text) =>
    `${quoted(text)} n’est pas un indice. Écris-le avec >= ou <, comme 16 vs T rester >= 0 ou 13 vs 2 carte < -1.`,
  badHand: (text) =>
    `${quoted(text)} n’est pas une main. Écris un total de 4 à 20, un total souple comme soft 19 ou une paire comme T,T.`,
  badUpcard: (text) => `${quoted(text)} n’est pas une carte du croupier. Écris 2 à 9, T ou A.`,
  badMove: (text) => `${quoted(text)} n’est pas un coup. Écris carte, rester, doubler, séparer ou abandonner.`,
  badCount: (text) => `${quoted(text)} n’est pas un compte entier de -99 à 99.`,
  splitsNoPair: (text) => `Seule une paire se sépare. Écris-en une comme 8,8 au lieu de ${quoted(text)}.`,
  contradicts: (text) => `Cela contredit la ligne précédente ${quoted(text)}. Garde l’une des deux.`,
} satisfies typeof en;
