/** Why a record is refused, and where. */
import { LONGEST_NAME } from '../../core/names.ts';
import type { Duty } from '../../ramser/duties.ts';
import { LIMITS, type RecordRefusal } from '../../record/errors.ts';
import { RECORD_VERSION } from '../../record/record.ts';
import { type Sentences, SIDE_BETS } from '../language.ts';
import { recordWords } from '../record.ts';
import blackjack from './blackjack.ts';
import { allOf, counted, de, oneOf, quoted, suggestion } from './grammar.ts';
import ramser from './ramser.ts';
import rules from './rules.ts';

const MEGABYTES = LIMITS.bytes / 1e6;

const SHAPES = {
  map: 'des clés avec des valeurs, sous la forme { a: 1, b: 2 }',
  list: 'une liste, sous la forme [a, b]',
  value: 'une seule valeur, sans [ ] ni { }',
};

const COUNTED = {
  values: 'valeurs dans une donne, ou en dehors des donnes',
  players: 'joueurs',
  cardsInDeal: 'cartes tirées dans une donne',
  sausages: 'saucisses dans une liste',
  stretches: 'changements de joueurs',
};

const DUTIES: Readonly<Record<Duty, string>> = {
  leadTrumpAce: 'il faut entamer la première plie de l’as d’atout',
  leadTrump: 'il faut entamer la deuxième plie à l’atout',
  followSuit: 'qui peut fournir le doit',
  followTrump: 'il faut fournir à l’atout',
  trump: 'qui ne peut pas fournir doit couper',
  overtrump: 'qui peut surcouper le doit',
};

const BAD_STARTS = {
  strokes: 'Seuls ceux qui sont à la table ont des coches, et au plus quatre au-delà du but. Corrige strokes.',
  board: 'La planche porte au moins une saucisse, et seulement celles de la manche. Corrige board.',
  reached: 'Sous reached, nomme exactement ceux dont les coches ont atteint le but.',
  stretches: 'Chaque période a quatre ou cinq joueurs et ne nomme qu’eux. La dernière a ceux qui sont à la table.',
};

const NOT_FOR_SLATE = {
  blackjack: 'C’est un relevé de blackjack. L’ardoise ne tient que le Ramser.',
  midEvening: 'Ce relevé commence au milieu d’une soirée. Exporte toute la soirée pour l’ardoise.',
  dealInPlay: 'La dernière donne n’est pas finie. Ajoute ses coups, ou retire-la.',
};

/** A sentence about something that was typed. */
const about =
  (sentence: (text: string) => string) =>
  ({ text }: { text: string }) =>
    sentence(quoted(text));

const LONGEST_LIST = 16;

const unknown =
  (isNot: string) =>
  ({ text, nearest, words }: { text: string; nearest: string | null; words: readonly string[] }) =>
    `${quoted(text)} ${isNot}. ${suggestion(nearest, words.length > LONGEST_LIST ? [...words.slice(0, LONGEST_LIST), '…'] : words)}`;

const record: Sentences<RecordRefusal> = {
  empty: () => 'Le relevé est vide. Il lui faut game, players et deals.',
  notARecord: () => 'Ce n’est pas un relevé. Un relevé commence par une ligne comme « game: ramser ».',
  badEncoding: () =>
    'Ce n’est pas du texte en UTF-8, UTF-16 ou Windows-1252. Enregistre le fichier en texte brut UTF-8.',
  tooBig: () => `Un relevé fait au plus ${MEGABYTES} Mo, alias développés. Découpe-le.`,
  tooDeep: () => `Un relevé a au plus ${LIMITS.depth} niveaux. Vérifie ses crochets et ses accolades.`,
  tooMany: ({ what }) => `Un relevé contient au plus ${LIMITS[what]} ${COUNTED[what]}.`,
  severalRecords: () => 'Un deuxième relevé commence après ---. Mets chacun dans son propre fichier.',
  tabIndent: () => 'Le YAML s’indente avec des espaces. Remplace les tabulations.',
  badYaml: ({ reason }) =>
    `Ce n’est pas du YAML valable (${reason}). Vérifie l’indentation, les crochets et les guillemets jusqu’à cette ligne.`,
  unquotedComma: ({ text }) =>
    `Entre [ ] ou { }, le YAML coupe à chaque virgule, aussi dans ${quoted(text)}. Mets toute la valeur entre guillemets droits (").`,
  spaceAfterColon: about((text) => `Mets une espace après les deux-points dans ${text}.`),
  duplicateKey: about(
    (text) => `La clé ${text} figure deux fois. Retires-en une, ou commence l’entrée suivante par « - ».`,
  ),
  missingKey: about((text) => `La clé ${text} manque. Ajoute-la.`),
  unknownKey: unknown('n’est pas une clé ici'),
  unknownName: unknown('ne figure pas sous players'),
  unknownMove: unknown('n’est pas un coup de ce jeu'),
  wrongShape: ({ expected }) => `Il faut ici ${SHAPES[expected]}.`,
  newerVersion: ({ version }) =>
    `Le relevé est au format ${version}, et ce Spieltisch ne lit que le format ${RECORD_VERSION}. Mets Spieltisch à jour.`,
  notAnAmount: about(
    (text) =>
      `${text} n’est pas un montant. Écris les francs comme 8.50 ou 1'000 : pas de négatif, deux décimales au plus, jusqu’à 100 millions.`,
  ),
  notANumber: about((text) => `${text} ne convient pas ici. Écris un nombre entier, comme 3.`),
  notADate: about((text) => `${text} n’est pas une date. Écris-la comme 2026-03-14.`),
  notASwitch: about((text) => `Écris true ou false à la place de ${text}.`),
  notACard: about(
    (text) =>
      `${text} n’est pas une carte. Écris le rang (2 à 10, J, Q, K, A) puis la couleur (d, h, s, c), comme 10h ou ♥10.`,
  ),
  notAName: about(
    (text) => `${text} n’est pas un nom. Un nom a de 1 à ${LONGEST_NAME} caractères, sans caractère de contrôle.`,
  ),
  nameTwice: about((text) => `${text} figure deux fois. Les majuscules ne suffisent pas à distinguer deux noms.`),
  badMove: ({ example }) =>
    `Un coup, c’est le nom puis l’action${example ? `, comme ${quoted(`anna ${example}`)}` : ''}, avec des virgules entre les coups.`,
  ambiguousMove: ({ players }) =>
    `Ce coup peut être joué par ${oneOf(players)}. Écris-le ainsi : { player: …, move: … }.`,
  noPlayers: () => 'Nomme au moins un joueur.',
  cardsAndTricks: () =>
    'Une donne a soit hands, blind et stock, soit tricks. Pour une donne annulée, écris « tricks: {} ».',
  shuffleDue: () => 'Il faut mélanger le sabot avant cette donne. Écris « shuffle: true », ou augmente penetration.',
  dealOver: () => 'La donne est finie avant ce coup. Retire-le, ou vérifie les cartes et les coups qui précèdent.',
  secondBet: ({ player, box }) =>
    `${player} a déjà misé sur la case ${box}. Un joueur n’a qu’une mise par case : réunis-les.`,
  noBankroll: ({ player }) => `${player} n’a pas de solde. Indique un montant, ou null pour aucune limite.`,
  cardsRunOut: ({ given }) =>
    `Il manque une carte après ${counted(given, 'carte', 'cartes')}. Donne-les toutes dans l’ordre du tirage, celles du croupier aussi.`,
  movesRunOut: ({ player, legal }) =>
    `Les coups s’arrêtent alors qu’on attend ${player} (${oneOf(legal)}). Seule la dernière donne peut rester inachevée.`,
  twoReadings: ({ text, readings }) =>
    `${quoted(text)} peut vouloir dire ${oneOf(readings.map(quoted))}. Écris ce que tu veux dire.`,
  notAHand: about(
    (text) =>
      `${text} n’est pas une main. Donne ses cartes, comme A7 ou 10-6, ou un total : de 4 à 21, ou de 12 à 21 souple.`,
  ),
  notOneUpcard: about(
    (text) => `Le croupier montre une carte, et ${text} n’en est pas une. Écris A, 2 à 10, valet, dame ou roi.`,
  ),
  notAChart: () =>
    'Ce n’est pas un tableau de stratégie. Il faut une ligne avec les cartes du croupier, de 2 à 10 et A, puis une ligne par main.',
  badJson: ({ reason }) => `Ce n’est pas du JSON. ${reason}`,
  notAChartRow: about(
    (text) =>
      `${text} ne désigne aucune main. Écris 16, 13-16, 17+, souple 18, A7 ou 8,8. Si un tableur en a fait une date, écris « dur 5 à 8 » ou « paire de 8 ».`,
  ),
  chartRowTooLong: about((text) => `La ligne ${text} a plus de coups qu’il n’y a de cartes du croupier.`),
  notAChartCell: ({ text }) =>
    `${text === '' ? 'Cette cellule est vide' : `${quoted(text)} n’est pas un coup`}. Écris H, S, D, Ds, P, Rh, Rs ou Rp, ou pour une paire O ou N.`,
  splitsNoPair: about(
    (text) => `${text} concerne la séparation, et seule une paire se sépare. Écris H, S, D, Ds, Rh ou Rs.`,
  ),
  noEvenMoney: () => 'Le paiement à égalité ne vaut que pour un blackjack payé 3:2. Écris insure ou decline.',
  turnedCount: () => 'On retourne une carte, ou le Bälli et la suivante. Corrige turned.',
  turnedAndStock: () => 'Donne soit tout le talon (stock), soit seulement ce qui a été retourné (turned).',
  suitsUnknown: () => 'Un état du jeu a des cartes entières, et ce relevé omet des couleurs. Ajoute-les.',
  rankNotInShoe: ({ rank, copies }) =>
    `Le sabot ne contient que ${copies} cartes de valeur ${rank}, et toutes sont sorties.`,
  suitsNeeded: ({ bet, box, cards }) =>
    `Ce que paie ${SIDE_BETS[bet]} sur la case ${box} dépend des couleurs de ${cards}. Écris les deux cartes avec leur couleur.`,
  blindNeeded: ({ player }) =>
    `La main ${de(player)} est connue, donc le Blind qui la remplace doit l’être aussi. Ajoute blind.`,
  handUnknown: ({ player }) =>
    `C’est au tour ${de(player)}, et le relevé n’a pas toutes les cartes vues à cette place. Arrête les coups là où une main connue doit jouer.`,
  heldEarlier: ({ player, card, trick, played, duty }) =>
    `${player} avait déjà ${card} à la plie ${trick}, et n’avait donc pas le droit d’y jouer ${played} : ${DUTIES[duty]}.`,
  noCardsLeft: ({ players }) =>
    `Après ce qui a été joué, il reste trop peu de cartes non vues pour ${allOf(players)}. Quelqu’un a manqué à une obligation, ou une carte est fausse.`,
  badStart: ({ what }) => BAD_STARTS[what],
  notForSlate: ({ why }) => NOT_FOR_SLATE[why],
};

export default {
  ...recordWords(
    { record, rules, blackjack, ramser },
    { line: 'ligne', deal: 'donne', bet: 'mise', move: 'coup' },
    quoted,
  ),
  duties: DUTIES,
};
