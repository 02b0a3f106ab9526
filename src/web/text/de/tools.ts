import type en from '../en/tools.ts';

export default {
  rules: ['Die Regeln', 'So wird gespielt, mit Beispielen'],
  slate: ['Tafel', 'Schreiben beim Ramser mit echten Karten'],
  tips: ['Faustregeln', 'Wann der Blind lohnt, und womit man einsteigt'],
  check: ['Hand prüfen', 'Habe ich richtig gespielt?'],
  'check/ramser': ['Hand prüfen', 'War das richtig? War es erlaubt?'],
  'slate/night/new': ['Vereinsabend', 'Mehrere Tische, eine Übersicht und eine Rechnung'],
  'slate/club': ['Mitglieder', 'Die Liste deines Vereins, und die Saison aller'],
  practice: ['Üben', 'Den richtigen Zug beim Black Jack lernen'],
  strategy: ['Strategiekarte', 'Der beste Zug für jede Hand, zum Drucken'],
  odds: ['Chancen', 'Was jede Regel und Zusatzchance kostet'],
  planner: ['Abendplaner', 'Wie weit dein Budget wohl reicht'],
  lab: ['Zähllabor', 'Was Kartenzählen einbrächte, und was es riskiert'],
  dealer: ['Selber geben', 'Geben, ansagen und auszahlen, unter Aufsicht'],
  drills: ['Übungen', 'Kurze Aufgaben für Dealer und Kartenzähler'],
  'drills/ramser': ['Rätsel', 'Was darfst du spielen? Einsteigen oder passen?'],
} satisfies typeof en;
