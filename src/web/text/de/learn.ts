import type en from '../en/learn.ts';

export default {
  title: 'Lernen',
  lead: 'Ein paar geführte Spiele, jeweils in weniger als fünf Minuten. Hör auf, wann du willst: Dein Stand bleibt.',
  guide: 'Anleitung',
  you: 'Du',
  chapter: (number, of, title) => `${number} von ${of}: ${title}`,
  more: 'Weiter',
  goOn: 'Weiter',
  finish: 'Fertig',
  again: 'Dieses Spiel nochmals spielen',
  done: '(erledigt)',
  finished: 'Das reicht zum Mitspielen',
  whatNext: {
    ragaz: 'Am Tisch nennt dir der Coach den besten Zug, wann immer du willst.',
    classic: 'Am Tisch nennt dir der Coach den besten Zug, wann immer du willst.',
    ramser: 'Spielst du allein, sind Tipps gratis. Mit Freunden kostet jede Frage ein Füfzgi ins Glas.',
  },
  playNow: 'Jetzt spielen',
  rules: 'Alle Regeln',
  onceMore: 'Noch einmal',
} satisfies typeof en;
