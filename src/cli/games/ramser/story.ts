/** A Ramser record told deal by deal, for `replay`. */

import { formatFrancs } from '../../../core/money.ts';
import { everyoneOf, finesOf, owedBy, playersOf, sausagesOf, strokesOf } from '../../../ramser/evening.ts';
import type { RamserEvent } from '../../../ramser/events.ts';
import { type Reckoning, settle } from '../../../ramser/settlement.ts';
import type { Evening, RamserState } from '../../../ramser/state.ts';
import { attempt } from '../../../record/errors.ts';
import type { RamserRecord } from '../../../record/record.ts';
import { type RamserReplay, replayRamser } from '../../../record/replay/ramser.ts';
import CARDS from '../../../text/en/cards.ts';
import { allOf } from '../../../text/en/grammar.ts';
import NAMES from '../../../text/en/names.ts';
import { columns, indented } from '../../output.ts';
import { accepted } from '../../records.ts';
import { dealHeading, type Story } from '../parts.ts';

const names = (items: readonly { name: string }[]): string => items.map(({ name }) => name).join(', ');

function scoreText({ tricks }: RamserEvent & { type: 'scored' }, evening: Evening): string[] {
  const [first, second] = tricks;
  if (!first) return ['Nobody is in, and the deal is thrown in'];
  const taken = (player: string): number => tricks.find((each) => each.player === player)?.tricks ?? 0;
  const slate = playersOf(evening).map((player) => `${player} ${strokesOf(evening, player) + taken(player)}`);
  return [
    second
      ? `Tricks: ${tricks.map((each) => `${each.player} ${each.tricks}`).join(', ')}`
      : `${first.player} is in alone and gets ${first.tricks} strokes`,
    `Strokes: ${slate.join(', ')}`,
  ];
}

/** What there is to say of an event, given the state before it. */
function sentences(event: RamserEvent, { evening, mat }: RamserState): string[] {
  switch (event.type) {
    case 'roundStarted':
      return [
        `Round ${event.round}${event.round === evening.round ? ' anew' : ''}: ${allOf(event.players)} play for ${names(event.board)}`,
      ];
    case 'dealt': {
      const piles = [...event.hands, { player: 'Blind', cards: event.blind }];
      const rows = piles.map(({ player, cards }) => [player, cards.join(' ') || 'unknown']);
      return [
        indented(columns(rows, 'll')),
        `Turned: ${event.turned.join(' ')}, so ${CARDS.suit(event.trump)} are trump`,
      ];
    }
    case 'tookBlind':
      return [`${event.player} takes the Blind`];
    case 'exchanged':
      return [`${event.player} discards ${event.cards.join(' ') || 'face down'} and takes ${mat?.turned.join(' ')}`];
    case 'wentIn':
    case 'wentOut':
      return [`${event.player} is ${event.type === 'wentIn' ? 'in' : 'out'}`];
    case 'trickWon':
      return mat ? [`${trickText(mat)}; ${event.player} takes it`] : [];
    case 'scored':
      return scoreText(event, evening);
    case 'fined':
      return [`${event.player} pays ${formatFrancs(event.amount)} into the glass for ${NAMES.fines[event.reason]}`];
    case 'picked':
      return [`${event.player} picks the ${event.sausage.name}${event.cutUp ? ', which is cut up for everyone' : ''}`];
    case 'replaced':
      return [`${event.by} takes the place of ${event.player}`];
    case 'exempted':
      return [event.players.length > 0 ? `No share falls to ${event.players.join(', ')}` : 'Everyone pays a share'];
    case 'owes':
      return [`${event.player} owes the glass ${formatFrancs(event.amount)}`];
    case 'buyerNamed':
      return [`${event.player ?? 'Nobody'} bought the sausages`];
    case 'dawn':
      return ['Dawn: the evening is over'];
    default:
      return [];
  }
}

const trickText = ({ tricks, trick }: NonNullable<RamserState['mat']>): string =>
  `Trick ${tricks.length + 1}: ${trick.map(({ player, card }) => `${player} ${card}`).join(', ')}`;

/** The trick that an unfinished record ends in. */
const openTrick = ({ mat }: RamserState): string[] => (mat?.trick.length ? [indented(trickText(mat))] : []);

function slateText({ players, state: { evening } }: RamserReplay): string {
  const rows = players.map((player) => [
    player,
    playersOf(evening).includes(player) ? String(strokesOf(evening, player)) : 'away',
    formatFrancs(finesOf(evening, player)),
    names(sausagesOf(evening, player)),
  ]);
  const table = columns([['', 'Strokes', 'Fines', 'Sausages'], ...rows], 'lrrl');
  return `Slate in round ${evening.round}\n${indented(`${table}\nOn the board: ${names(evening.board)}`)}`;
}

function sumText({ bill, glass, total }: Reckoning): string {
  const rounded = total === bill - glass ? '' : `, rounded to ${formatFrancs(total)}`;
  return `Bill ${formatFrancs(bill)} - glass ${formatFrancs(glass)} = ${formatFrancs(bill - glass)}${rounded}`;
}

function settlementText(evening: Evening): string {
  const settlement = settle(evening);
  const { shares, stretches, coins, payments } = settlement;
  const owing = everyoneOf(evening).filter((player) => owedBy(evening, player) > 0);
  const lines = [
    sumText(settlement),
    ...(stretches.length > 1 ? stretches : []).map((stretch) =>
      indented(`${sumText(stretch)} for ${allOf(stretch.shares.map(({ player }) => player))}`),
    ),
    columns([['', 'Share'], ...shares.map(({ player, amount }) => [player, formatFrancs(amount)])]),
    ...owing.map((player) => `${player} still owes ${formatFrancs(owedBy(evening, player))} in fines`),
    evening.buyer === null
      ? 'To see who pays whom, name who bought the sausages with the move { buyer: NAME }'
      : `${evening.buyer} bought the sausages, and takes the ${formatFrancs(coins)} in the glass`,
    ...payments.map(({ from, to, amount }) => `${from} pays ${to} ${formatFrancs(amount)}`),
  ];
  return `Settlement in francs\n${indented(lines.join('\n'))}`;
}

export function storyOf(record: RamserRecord): Story {
  const lines: string[] = [];
  const first = record.start.soFar?.deal ?? 1;
  function watch(event: RamserEvent, before: RamserState): void {
    if (event.type === 'dealt' || (event.type === 'scored' && !before.mat)) {
      lines.push('', `${dealHeading(before.evening.deals + 1, first)}: ${before.evening.dealer} deals`);
    }
    lines.push(...sentences(event, before).map(indented));
  }
  const replay = accepted(attempt(() => replayRamser(record, watch)));
  lines.push(...openTrick(replay.state), '', slateText(replay), '', settlementText(replay.state.evening));
  return { lines, next: replay.next };
}
