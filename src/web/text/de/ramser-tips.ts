import type en from '../en/ramser-tips.ts';

export default {
  title: 'Faustregeln',
  intro:
    'Das Spiel des Könners, unseres stärksten Bots, eingekocht auf das, was man im Kopf behält. Es gilt für die üblichen Regeln, zu viert oder zu fünft.',
  firstToSpeak: (suit) => `Du sprichst zuerst, und Trumpf ist ${suit}.`,
  blind: {
    title: 'Der Blind',
    rules: [
      'Behalte das Trumpf-Ass oder drei beliebige Trümpfe.',
      'Behalte zwei Trümpfe, wenn der König oder das Bälli dabei ist oder du daneben ein Ass hast.',
      'Tausche alles Schwächere gegen den Blind, sogar ein bluttes Bälli. Ein frisches Blatt ist besser, als du denkst, und niemand nach dir bekommt es.',
      'Als Verteiler behältst du jeden Trumpf: Die aufgedeckte Karte ist dein zweiter.',
    ],
    yes: 'Behalten',
    no: 'Blind nehmen',
  },
  exchange: {
    title: 'Der Tausch des Verteilers',
    rules: ['Nimm die aufgedeckte Karte immer. Gib die tiefste Karte deiner kürzesten Nebenfarbe, aber kein Ass.'],
  },
  inOrOut: {
    title: 'Einsteigen oder passen',
    rules: [
      'Steig auf jedem Platz ein mit dem Trumpf-Ass oder mit zwei Karten, die Trümpfe oder Asse sind.',
      'Ein bluttes Bälli oder ein blutter Trumpf-König reicht erst, wenn jemand gepasst hat. Sprichst du zuerst, passe also damit.',
      'Als Verteiler sprichst du zuletzt: Steig gegen einen oder zwei mit allem ein, und gegen mehr auch mit bluttem Bälli oder König.',
    ],
    yes: 'Einsteigen',
    no: 'Passen',
  },
  lead: {
    title: 'Ausspielen',
    rules: [
      'Wer den ersten Stich macht, muss Trumpf bringen. Mit zwei oder mehr Trümpfen, oder einem einzelnen, den niemand schlägt, beginnst du darum mit der tiefsten Karte deiner kürzesten Nebenfarbe und behältst die Asse.',
      'Jeden anderen einzelnen Trumpf spielst du gleich aus. Ohne Trumpf beginnst du mit deiner höchsten Karte.',
      'Später spielst du einen Trumpf aus, den niemand schlägt. Sonst deine höchste Karte einer Nebenfarbe, oder dann deinen tiefsten Trumpf.',
    ],
  },
  follow: {
    title: 'Zugeben',
    rules: [
      'Kannst du nicht gewinnen, gib deine tiefste Karte. Spielst du zuletzt oder stichst du eine Nebenfarbe, gewinne so billig wie möglich.',
      'Kommen noch andere, gib in einer Nebenfarbe deine höchste Karte. Ist Trumpf ausgespielt, gib einen, den niemand schlägt, sonst den tiefsten, der die gespielten schlägt.',
    ],
  },
  worth: {
    title: 'Was sie wert sind',
    measured: (four, five) =>
      `Gegen Bots, die bloss Punkte zählen, bringen diese Regeln in 100 Spielen zu viert etwa ${four} Striche mehr, zu fünft ${five}. Ein Füfzgi zählt als verlorener Strich.`,
    limits: 'Gemessen wurde gegen Programme, nicht gegen Menschen. Kurz vor einer Wurst kann sich mehr Risiko lohnen.',
  },
} satisfies typeof en;
