import { handAt, purseOf, stakeOf } from '../../blackjack/felt.ts';
import { type BlackjackTypes, blackjack } from '../../blackjack/game.ts';
import { isNatural } from '../../blackjack/hand.ts';
import { questionFor } from '../../blackjack/next.ts';
import { shuffleDue } from '../../blackjack/shoe.ts';
import type { BlackjackState } from '../../blackjack/state.ts';
import { isCard } from '../../core/cards.ts';
import type { Player } from '../../core/game.ts';
import type { Rappen } from '../../core/money.ts';
import { fail, LIMITS, refuse, within } from '../errors.ts';
import { BLACKJACK_NOTATION } from '../notation/verbs.ts';
import type { BlackjackDeal, BlackjackRecord, Funds } from '../record.ts';
import type { BlackjackSetup } from '../setup.ts';
import { type NextTurn, type Referee, referee, type Watcher } from './referee.ts';
import { dealNamed, resumeNamedShoe } from './suitless.ts';

export interface BlackjackReplay extends BlackjackSetup {
  readonly players: readonly Player[];
  readonly state: BlackjackState;
  /** Over the finished deals, also of those who have left. */
  readonly net: ReadonlyMap<Player, Rappen>;
  readonly next: NextTurn | null;
}

type Table = Referee<BlackjackTypes>;

function nextTurn(state: BlackjackState): NextTurn | null {
  const next = blackjack.next(state);
  const player = next.kind === 'moves' ? next.questions[0]?.player : undefined;
  if (player === undefined) return null;
  return { player, legal: blackjack.legal(blackjack.view(state, player)).map(({ type }) => type) };
}

/** A record has no seats, and a player who has been winning may come with more than the engine lets anyone bring. */
function seat(table: Table, { player, balance }: Funds): void {
  if (purseOf(table.state.felt, player)) refuse({ by: 'blackjack', refusal: { code: 'alreadySeated', player } });
  table.enact({ type: 'joined', player, seat: null, balance });
}

/** A record that never says where the shoe was shuffled is not `counted`: each of its deals has a full shoe. */
function prepareShoe(table: Table, { shuffle }: BlackjackDeal, counted: boolean): void {
  const { felt } = table.state;
  const goesWithoutSaying = felt.rules.penetration === 0 || (felt.shoe.left === 0 && felt.shoe.discards.length === 0);
  const wanted = shuffle ?? (!counted || goesWithoutSaying);
  if (!wanted && shuffleDue(felt)) fail({ code: 'shuffleDue' });
  // One that is due follows by itself when the bets close.
  if (wanted && !shuffleDue(felt)) table.play({ type: 'shuffle' });
}

function placeBets(table: Table, { bets }: BlackjackDeal): void {
  for (const [index, { input, line }] of bets.entries()) {
    within({ bet: index + 1, line }, () => {
      const { player, box } = input;
      if (stakeOf(table.state.felt, player, box)) fail({ code: 'secondBet', player, box });
      table.play({ type: 'bet', ...input });
    });
  }
}

/** Insurance comes to even money only on a blackjack that pays 3:2. */
function checkEvenMoney({ felt }: BlackjackState, player: Player): void {
  const question = questionFor(felt, player);
  if (question?.topic !== 'insurance') return;
  if (felt.rules.blackjackPays !== '3:2' || !isNatural(handAt(felt, question).cards)) fail({ code: 'noEvenMoney' });
}

function playMove(table: Table, step: BlackjackDeal['moves'][number]): void {
  if (table.state.felt.phase === 'betting') fail({ code: 'dealOver' });
  if (step.input.evenMoney) checkEvenMoney(table.state, step.input.player);
  table.play(table.meant(step, BLACKJACK_NOTATION.make));
}

/** Whether every card of a record has its suit. */
export const hasAllSuits = ({ start, deals }: BlackjackRecord): boolean =>
  (start.discards ?? []).every(isCard) && deals.every(({ cards }) => cards.every(isCard));

function playOut(table: Table, { cards, cardsLine, moves }: BlackjackDeal, suited: boolean): void {
  const draw = (card: BlackjackDeal['cards'][number]): void =>
    suited && isCard(card) ? table.play({ type: 'card', card }) : dealNamed(table, card);
  let drawn = 0;
  const drawCards = (): void =>
    within({ at: 'cards', line: cardsLine }, () => {
      for (let due = blackjack.next(table.state).kind; ; due = blackjack.next(table.state).kind) {
        if (due === 'bets' || due === 'moves') return;
        if (drawn > LIMITS.cardsInDeal) fail({ code: 'tooMany', what: 'cardsInDeal' });
        if (due === 'shuffle') table.play({ type: 'shuffle' });
        else draw(cards[drawn++] ?? fail({ code: 'cardsRunOut', given: cards.length }));
      }
    });
  table.play({ type: 'deal' });
  drawCards();
  for (const [index, step] of moves.entries()) {
    const { input, line, or } = step;
    within(
      () => ({ line, move: index + 1, at: or?.text ?? `${input.player} ${BLACKJACK_NOTATION.make(input)}` }),
      () => playMove(table, step),
    );
    drawCards();
  }
}

function openDeal(table: Table, deal: BlackjackDeal, counted: boolean): void {
  for (const player of deal.leave) table.play({ type: 'leave', player });
  for (const funds of deal.join) seat(table, funds);
  for (const refill of deal.refill) table.play({ type: 'refill', ...refill });
  prepareShoe(table, deal, counted);
  placeBets(table, deal);
}

export function replayBlackjack(record: BlackjackRecord, watch?: Watcher<BlackjackTypes>): BlackjackReplay {
  const { game, rules, players, start, deals } = record;
  const net = new Map(players.map((player) => [player, 0]));
  const keepScore: Watcher<BlackjackTypes> = (event, before) => {
    for (const each of event.type === 'dealEnded' ? event.nets : []) {
      net.set(each.player, (net.get(each.player) ?? 0) + each.net);
    }
    watch?.(event, before);
  };
  const empty = blackjack.start(rules);
  const opening = { ...empty, felt: { ...empty.felt, deal: start.deal } };
  const table = referee(blackjack, opening, keepScore, (refusal) => refuse({ by: 'blackjack', refusal }));
  within({ line: start.line, at: 'start' }, () => {
    for (const funds of start.funds) seat(table, funds);
    if (start.discards) resumeNamedShoe(table, start.discards);
  });
  const suited = hasAllSuits(record);
  const counted = start.discards !== null || deals.some(({ shuffle }) => shuffle !== null);
  for (const [index, deal] of deals.entries()) {
    within({ line: deal.line, deal: index + 1 }, () => {
      openDeal(table, deal, counted);
      playOut(table, deal, suited);
      const waiting = index < deals.length - 1 && nextTurn(table.state);
      if (waiting) fail({ code: 'movesRunOut', ...waiting }, deal.moves.at(-1));
    });
  }
  return { game, rules, players, state: table.state, net, next: nextTurn(table.state) };
}
