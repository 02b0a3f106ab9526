// The expert of version 0.1.0, bundled as it was released. It is a sparring partner for the arena, and is never edited.

// dist/core/lists.js
var sum = (numbers) => numbers.reduce((total, n) => total + n, 0);
var sumOf = (items, amount) => items.reduce((total, item) => total + amount(item), 0);
var changed = (items, matches, change) => items.map((item, index) => matches(item, index) ? change(item) : item);
function known(value, what) {
  if (value === void 0 || value === null)
    throw new Error(`Missing ${what}`);
  return value;
}

// dist/core/random.js
function scramble(word) {
  let x = Math.imul(word ^ word >>> 16, 2246822507);
  x = Math.imul(x ^ x >>> 13, 3266489909);
  return x ^ x >>> 16 | 0;
}
function seededRandom(seed, stream = 0) {
  let a = scramble(seed ^ 2654435769);
  let b = scramble(Math.floor(seed / 2 ** 32) ^ 608135816);
  let c = scramble(stream ^ 1779033703);
  let count = 1;
  const random = () => {
    const word = a + b + count | 0;
    count = count + 1 | 0;
    a = b ^ b >>> 9;
    b = c + (c << 3) | 0;
    c = (c << 21 | c >>> 11) + word | 0;
    return word >>> 0;
  };
  for (let warmUp = 0; warmUp < 15; warmUp++)
    random();
  return random;
}
function below(random, bound) {
  const limit = 2 ** 32 - 2 ** 32 % bound;
  for (; ; ) {
    const word = random();
    if (word < limit)
      return word % bound;
  }
}
function shuffled(random, items) {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = below(random, last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

// dist/core/game.js
var isRefusal = (verdict) => !Array.isArray(verdict);
function withConsequences(state, first, apply2, consequence) {
  const events = [];
  let now = state;
  for (let batch = first; batch.length > 0; batch = consequence(now)) {
    for (const event of batch)
      now = apply2(now, event);
    events.push(...batch);
  }
  return events;
}

// dist/core/names.js
var LONGEST_NAME = 40;
var tidyName = (name) => name.normalize("NFC").replace(/\s+/g, " ").trim();
var nameKey = (name) => tidyName(name).toUpperCase().toLowerCase().normalize("NFC");
var DISGUISING = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
var VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
var isName = (name) => typeof name === "string" && [...name].length <= LONGEST_NAME && VISIBLE.test(name) && !DISGUISING.test(name);

// dist/core/cards.js
var RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"];
var SUITS = ["d", "h", "s", "c"];
var DECK = SUITS.flatMap((suit) => RANKS.map((rank) => `${rank}${suit}`));
var CARDS = new Set(DECK);
var rankOf = (card) => card[0];
var suitOf = (card) => card[1];
function without(cards, gone) {
  const rest = [...cards];
  for (const card of gone) {
    const at = rest.indexOf(card);
    if (at >= 0)
      rest.splice(at, 1);
  }
  return rest;
}

// dist/ramser/bookkeeping.js
var withStretch = (evening, change) => ({
  ...evening,
  stretches: changed(evening.stretches, (_, index) => index === evening.stretches.length - 1, change)
});
var withAccounts = (evening, change) => withStretch(evening, (stretch) => ({ ...stretch, accounts: stretch.accounts.map(change) }));
function stretchesFor({ stretches }, players) {
  const fresh = { accounts: players.map((player) => ({ player, tricks: 0, fines: 0 })), won: [] };
  const last = stretches.at(-1);
  if (!last)
    return [fresh];
  if (last.won.length === 0 && last.accounts.every(({ tricks, fines }) => tricks === 0 && fines === 0)) {
    return [...stretches.slice(0, -1), fresh];
  }
  const same = last.accounts.length === players.length && last.accounts.every((a) => players.includes(a.player));
  return same ? stretches : [...stretches, fresh];
}
function applyToEvening(evening, event) {
  switch (event.type) {
    case "roundStarted": {
      const { round, players, dealer, larder, board } = event;
      const seats = players.map((player) => ({ player, strokes: 0 }));
      return {
        ...evening,
        round,
        seats,
        dealer,
        larder,
        board,
        reached: [],
        stretches: stretchesFor(evening, players)
      };
    }
    case "scored": {
      const taken = (player) => event.tricks.find((each) => each.player === player)?.tricks ?? 0;
      return {
        ...withAccounts(evening, (account) => ({ ...account, tricks: account.tricks + taken(account.player) })),
        seats: evening.seats.map(({ player, strokes }) => ({ player, strokes: strokes + taken(player) })),
        dealer: event.nextDealer,
        deals: evening.deals + 1,
        reached: event.reached,
        orderKnown: event.orderKnown
      };
    }
    case "fined":
      return withAccounts(evening, (a) => a.player === event.player ? { ...a, fines: a.fines + event.amount } : a);
    case "picked": {
      const { player, place, sausage, strokes } = event;
      return {
        ...withStretch(evening, (stretch) => ({ ...stretch, won: [...stretch.won, { player, ...sausage }] })),
        seats: evening.seats.map((seat) => seat.player === player ? { player, strokes } : seat),
        board: evening.board.toSpliced(place, 1),
        reached: evening.reached.filter((each) => each !== player)
      };
    }
    case "owes": {
      const { player, amount } = event;
      const others = evening.owed.filter((debt) => debt.player !== player);
      return { ...evening, owed: amount > 0 ? [...others, { player, amount }] : others };
    }
    case "buyerNamed":
      return { ...evening, buyer: event.player };
    case "dawn":
      return { ...evening, over: true };
  }
}
function applyToMat(mat, event) {
  const { player } = event;
  switch (event.type) {
    case "keptHand":
      return { ...mat, keptHand: [...mat.keptHand, player] };
    case "tookBlind":
      return { ...mat, tookBlind: player };
    case "exchanged":
    case "leftTurned":
      return { ...mat, exchanged: event.type === "exchanged" };
    case "wentIn":
      return { ...mat, playersIn: [...mat.playersIn, player] };
    case "wentOut":
      return { ...mat, playersOut: [...mat.playersOut, player] };
    case "played":
      return { ...mat, trick: [...mat.trick, { player, card: event.card }] };
    case "trickWon":
      return { ...mat, tricks: [...mat.tricks, { plays: mat.trick, winner: player }], trick: [] };
  }
}
var freshMat = ({ inTurn, turned, trump }) => ({
  inTurn,
  turned,
  trump,
  keptHand: [],
  tookBlind: null,
  exchanged: null,
  playersIn: [],
  playersOut: [],
  tricks: [],
  trick: []
});
function applyToOpen({ evening, mat }, event) {
  switch (event.type) {
    case "dealt":
      return { evening, mat: freshMat(event) };
    case "keptHand":
    case "tookBlind":
    case "exchanged":
    case "leftTurned":
    case "wentIn":
    case "wentOut":
    case "played":
    case "trickWon":
      return { evening, mat: applyToMat(known(mat, "deal"), event) };
    default:
      return { evening: applyToEvening(evening, event), mat: event.type === "scored" ? null : mat };
  }
}
function applyToHolding(holding, event, mat) {
  const { hand, discards } = holding;
  switch (event.type) {
    case "tookBlind":
      return { hand: event.cards, discards: hand };
    case "exchanged":
      return {
        hand: [...without(hand, event.cards), ...known(mat, "deal").turned],
        discards: [...discards, ...event.cards]
      };
    case "played":
      return { hand: without(hand, [event.card]), discards };
    default:
      return holding;
  }
}

// dist/ramser/cards.js
var BAELLI = "7d";
var rankIndex = (card) => RANKS.indexOf(rankOf(card));
var FOR_FOUR = DECK.filter((card) => rankIndex(card) >= RANKS.indexOf("7"));
var FOR_FIVE = DECK.filter((card) => rankIndex(card) >= RANKS.indexOf("6") && card !== "6s");
var packFor = (players) => players === 4 ? FOR_FOUR : FOR_FIVE;
var suitInPlay = (card, trump) => card === BAELLI ? trump : suitOf(card);
var isTrump = (card, trump) => suitInPlay(card, trump) === trump;
var ABOVE_PLAIN = 2 * RANKS.length;
function strength(card, trump) {
  if (card === BAELLI)
    return ABOVE_PLAIN + 2 * RANKS.indexOf("A") - 1;
  return (suitOf(card) === trump ? ABOVE_PLAIN : 0) + 2 * rankIndex(card);
}
var beats = (card, best, trump) => (isTrump(card, trump) || suitInPlay(card, trump) === suitInPlay(best, trump)) && strength(card, trump) > strength(best, trump);
var bestCard = (trick, trump) => trick.reduce((best, card) => beats(card, best, trump) ? card : best);

// dist/core/money.js
var FRANC = 100;
var MOST_MONEY = 1e8 * FRANC;
var isMoney = (value) => typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= MOST_MONEY;

// dist/core/options.js
function checkOptionNames(usual, rules) {
  if (typeof rules !== "object" || rules === null) {
    throw new TypeError(`Rules are an object with every option, not ${JSON.stringify(rules)}`);
  }
  const option = Object.keys(rules).find((name) => !Object.hasOwn(usual, name));
  return option === void 0 ? null : { code: "noSuchOption", option };
}
function fits(value, allowed) {
  if (allowed.kind === "switch")
    return typeof value === "boolean";
  if (allowed.kind === "choice")
    return typeof value === "string" && allowed.choices.includes(value);
  if (value === null)
    return allowed.kind === "whole" && allowed.nullable === true;
  if (typeof value !== "number" || !(value >= allowed.min && value <= allowed.max))
    return false;
  if (allowed.kind === "money")
    return isMoney(value) && value % allowed.step === 0;
  return allowed.kind === "share" || Number.isInteger(value);
}
function checkOptions(kinds, values) {
  const option = Object.keys(kinds).find((name) => !fits(values[name], kinds[name]));
  return option === void 0 ? null : { code: "badOption", option, allowed: kinds[option] };
}

// dist/ramser/rules.js
var TRICKS = 5;
var FEWEST_PLAYERS = 4;
var MOST_PLAYERS = 5;
var RAMSER_RULES = {
  target: 17,
  fine: 50,
  sausages: [
    { name: "Cervelat", price: 450 },
    { name: "Bratwurst", price: 600 },
    { name: "Landj\xE4ger", price: 350 },
    { name: "Saucisson", price: 900 }
  ],
  blindMustPlay: false,
  dealerMayTakeBoth: true,
  overtrumpOnTrumpLead: false,
  leadTrumpAce: false,
  keepSurplus: false
};
var SWITCH = { kind: "switch" };
var RAMSER_OPTIONS = {
  target: { kind: "whole", min: 6, max: 99 },
  fine: { kind: "money", min: 0, max: 1e3 * FRANC, step: 1 },
  blindMustPlay: SWITCH,
  dealerMayTakeBoth: SWITCH,
  overtrumpOnTrumpLead: SWITCH,
  leadTrumpAce: SWITCH,
  keepSurplus: SWITCH
};
var sausagesPerRound = (players) => players - 1;
function checkSausages(sausages, players) {
  const bad = Array.isArray(sausages) ? sausages.findIndex((each) => !isName(each?.name) || !isMoney(each.price)) : 0;
  if (bad >= 0)
    return { code: "badSausage", position: bad + 1 };
  const needed = sausagesPerRound(players);
  return sausages.length < needed ? { code: "tooFewSausages", needed, given: sausages.length } : null;
}
var checkRamserRules = (rules, players = FEWEST_PLAYERS) => checkOptionNames(RAMSER_RULES, rules) ?? checkOptions(RAMSER_OPTIONS, rules) ?? checkSausages(rules.sausages, players);

// dist/ramser/dealing.js
function packOf({ hands, blind, stock }) {
  const piles = [...hands.map(({ cards }) => cards), blind];
  return [...piles.flatMap((pile) => pile.slice(0, 3)), ...piles.flatMap((pile) => pile.slice(3)), ...stock];
}
function turnUp(stock) {
  const turned = stock.slice(0, stock[0] === BAELLI ? 2 : 1);
  return { turned, trump: suitOf(known(turned.at(-1), "turned card")) };
}
function checkDistribution(players, dealt) {
  const { hands, blind, stock } = dealt;
  const stranger = hands.find(({ player }) => !players.includes(player));
  if (stranger)
    return { code: "unknownPlayer", player: stranger.player };
  for (const player of players) {
    const size = hands.reduce((count, hand) => count + (hand.player === player ? hand.cards.length : 0), 0);
    if (size !== TRICKS)
      return { code: "handSize", player, size, needed: TRICKS };
  }
  if (hands.length !== players.length)
    return { code: "playerTwice" };
  if (blind.length !== TRICKS)
    return { code: "blindSize", size: blind.length, needed: TRICKS };
  const pack = packFor(players.length);
  const needed = pack.length - TRICKS * (players.length + 1);
  if (stock.length !== needed)
    return { code: "stockSize", size: stock.length, needed };
  const seen = /* @__PURE__ */ new Set();
  for (const card of packOf(dealt)) {
    if (!pack.includes(card))
      return { code: "cardNotInPack", card, players: players.length };
    if (seen.has(card))
      return { code: "cardTwice", card };
    seen.add(card);
  }
  return null;
}

// dist/ramser/evening.js
var playersOf = (evening) => evening.seats.map(({ player }) => player);
var everyoneOf = (evening) => [
  ...new Set(evening.stretches.flatMap(({ accounts }) => accounts.map(({ player }) => player)))
];
var strokesOf = (evening, player) => evening.seats.find((seat) => seat.player === player)?.strokes ?? 0;
var finesOf = (evening, player) => sumOf(evening.stretches, ({ accounts }) => accounts.find((account) => account.player === player)?.fines ?? 0);
function playersInTurn(evening) {
  const players = playersOf(evening);
  const first = players.indexOf(known(evening.dealer, "dealer")) + 1;
  return [...players.slice(first), ...players.slice(0, first)];
}
var roundIsFresh = (evening) => evening.seats.length === 0 || evening.board.length === sausagesPerRound(evening.seats.length) && evening.seats.every((s) => s.strokes === 0);
var mayPick = ({ reached, orderKnown }) => orderKnown ? reached.slice(0, 1) : reached;
function score(evening, tricks, winners) {
  const needs = (player) => evening.rules.target - strokesOf(evening, player);
  const reached = playersOf(evening).filter((player) => tricks.some((taken) => taken.player === player && taken.tricks >= needs(player)));
  if (winners) {
    const decidingTrick = (player) => winners.flatMap((winner, trick) => winner === player ? [trick] : [])[needs(player) - 1] ?? 0;
    reached.sort((a, b) => decidingTrick(a) - decidingTrick(b));
  }
  const nextDealer = known(playersInTurn(evening)[0], "next dealer");
  const fines = tricks.filter((taken) => taken.tricks === 0).map(({ player }) => ({ type: "fined", player, amount: evening.rules.fine, reason: "noTrick" }));
  return [{ type: "scored", tricks, reached, orderKnown: winners !== null, nextDealer }, ...fines];
}
function scoreRealDeal(evening, given) {
  const players = playersOf(evening);
  for (const { player, tricks } of given) {
    if (!players.includes(player))
      return { code: "unknownPlayer", player };
    if (!Number.isInteger(tricks) || tricks < 0 || tricks > TRICKS)
      return { code: "trickCount", player };
  }
  if (new Set(given.map(({ player }) => player)).size < given.length)
    return { code: "playerTwice" };
  const total = sumOf(given, ({ tricks }) => tricks);
  if (given.length > 0 && total !== TRICKS)
    return { code: "trickTotal", total };
  const inOrder = players.flatMap((player) => given.filter((taken) => taken.player === player).map(({ tricks }) => ({ player, tricks })));
  return score(evening, inOrder, null);
}
function layOut(round, players, dealer, larder) {
  const board = larder.slice(0, sausagesPerRound(players.length));
  return { type: "roundStarted", round, players, dealer, larder, board };
}
function startRound(evening, input) {
  const { players, sausages = evening.larder } = input;
  if (players.length < FEWEST_PLAYERS || players.length > MOST_PLAYERS) {
    return { code: "playerCount", players: players.length };
  }
  if (new Set(players).size < players.length)
    return { code: "playerTwice" };
  const dealer = input.dealer ?? players.find((player) => player === evening.dealer) ?? known(players.at(-1), "dealer");
  if (!players.includes(dealer))
    return { code: "unknownPlayer", player: dealer };
  const round = roundIsFresh(evening) ? Math.max(1, evening.round) : evening.round + 1;
  return checkSausages(sausages, players.length) ?? [{ ...layOut(round, players, dealer, sausages), byItself: false }];
}
function pickSausage(evening, player, name) {
  const { board, rules, reached } = evening;
  if (!reached.includes(player))
    return { code: "noSausageDue", player };
  if (!mayPick(evening).includes(player))
    return { code: "notYourTurn", waitingFor: known(reached[0], "winner") };
  const place = board.findIndex((sausage2) => nameKey(sausage2.name) === nameKey(name));
  const sausage = board[place];
  if (!sausage)
    return { code: "noSuchSausage", name, left: board.map((each) => each.name) };
  const strokes = rules.keepSurplus ? strokesOf(evening, player) - rules.target : 0;
  const cutUp = evening.stretches.every(({ won }) => won.length === 0);
  const picked = { type: "picked", player, place, sausage, strokes, cutUp };
  if (board.length > 1)
    return [picked];
  const next = layOut(evening.round + 1, playersOf(evening), known(evening.dealer, "dealer"), evening.larder);
  return [picked, { ...next, byItself: true }];
}
function checkPause({ over, reached: [player] }) {
  if (over)
    return { code: "eveningOver" };
  return player === void 0 ? null : { code: "pickAwaited", player };
}
function judgeEvening(evening, input) {
  if (input.type === "round")
    return checkPause(evening) ?? startRound(evening, input);
  if (evening.seats.length === 0)
    return { code: "noRoundYet" };
  switch (input.type) {
    case "tricks":
      return checkPause(evening) ?? scoreRealDeal(evening, input.tricks);
    case "dawn":
      return checkPause(evening) ?? [{ type: "dawn" }];
    case "buyer":
    case "owe": {
      const { player } = input;
      if (player !== null && !everyoneOf(evening).includes(player))
        return { code: "unknownPlayer", player };
      if (input.type === "buyer")
        return [{ type: "buyerNamed", player }];
      const fits2 = isMoney(input.amount) && input.amount <= finesOf(evening, input.player);
      if (!fits2)
        return { code: "owesTooMuch", player: input.player };
      return [{ type: "owes", player: input.player, amount: input.amount }];
    }
    default: {
      const { player } = input;
      if (!playersOf(evening).includes(player))
        return { code: "unknownPlayer", player };
      if (evening.over)
        return { code: "eveningOver" };
      if (input.type === "pick")
        return pickSausage(evening, player, input.sausage);
      return [{ type: "fined", player, amount: evening.rules.fine, reason: input.type }];
    }
  }
}

// dist/ramser/duties.js
function demands(rules, { hand, trick, tricksPlayed, trump }) {
  const trumps = (card) => isTrump(card, trump);
  const [lead] = trick;
  if (lead === void 0) {
    if (tricksPlayed === 0 && rules.leadTrumpAce)
      return [["leadTrumpAce", (card) => card === `A${trump}`]];
    return tricksPlayed === 1 ? [["leadTrump", trumps]] : [];
  }
  const best = bestCard(trick, trump);
  const overtrump = ["overtrump", (card) => trumps(card) && beats(card, best, trump)];
  if (trumps(lead))
    return rules.overtrumpOnTrumpLead ? [["followTrump", trumps], overtrump] : [["followTrump", trumps]];
  const follows = (card) => suitInPlay(card, trump) === suitInPlay(lead, trump);
  return hand.some(follows) ? [["followSuit", follows]] : [["trump", trumps], overtrump];
}
var binding = (rules, turn) => demands(rules, turn).filter(([, meets]) => turn.hand.some(meets));
var dutyBroken = (rules, turn, card) => binding(rules, turn).find(([, meets]) => !meets(card))?.[0] ?? null;
function playableCards(rules, turn) {
  const duties = binding(rules, turn);
  return turn.hand.filter((card) => duties.every(([, meets]) => meets(card)));
}

// dist/ramser/play.js
var dealerOf = (mat) => known(mat.inTurn.at(-1), "dealer");
var tricksOf = (mat, player) => mat.tricks.filter((t) => t.winner === player).length;
function questionOn(rules, mat) {
  const { inTurn, tookBlind, playersIn, tricks, trick } = mat;
  const offeredBlind = tookBlind === null ? inTurn[mat.keptHand.length] : void 0;
  if (offeredBlind !== void 0)
    return { topic: "blind", player: offeredBlind };
  const dealer = dealerOf(mat);
  if (mat.exchanged === null && (tookBlind !== dealer || rules.dealerMayTakeBoth)) {
    return { topic: "exchange", player: dealer };
  }
  const undecided = inTurn[playersIn.length + mat.playersOut.length];
  if (undecided !== void 0)
    return { topic: "inOrOut", player: undecided };
  if (playersIn.length < 2 || tricks.length === TRICKS || trick.length === playersIn.length)
    return null;
  const leader = tricks.at(-1)?.winner;
  const first = leader === void 0 ? 0 : playersIn.indexOf(leader);
  return { topic: "play", player: known(playersIn[(first + trick.length) % playersIn.length], "player") };
}
var turnOn = (mat, hand) => ({
  hand,
  trick: mat.trick.map(({ card }) => card),
  tricksPlayed: mat.tricks.length,
  trump: mat.trump
});
function discardChoices(hand, count) {
  if (count === 1)
    return hand.map((card) => [card]);
  return hand.flatMap((first, index) => hand.slice(index + 1).map((second) => [first, second]));
}
function movesFor(rules, mat, topic, hand) {
  switch (topic) {
    case "blind":
      return [{ type: "blind" }, { type: "keep" }];
    case "exchange":
      return [
        { type: "keep" },
        ...discardChoices(hand, mat.turned.length).map((cards) => ({ type: "exchange", cards }))
      ];
    case "inOrOut":
      return [{ type: "in" }, { type: "out" }];
    case "play":
      return playableCards(rules, turnOn(mat, hand)).map((card) => ({ type: "play", card }));
  }
}
function checkCard(rules, mat, hand, card) {
  if (!hand.includes(card))
    return { code: "cardNotHeld", card };
  const duty = dutyBroken(rules, turnOn(mat, hand), card);
  if (!duty)
    return null;
  const suit = duty === "followSuit" ? suitInPlay(known(mat.trick[0], "lead").card, mat.trump) : mat.trump;
  return { code: "duty", duty, card, suit };
}
function checkDiscards(mat, hand, cards) {
  if (cards.length !== mat.turned.length)
    return { code: "exchangeCount", needed: mat.turned.length };
  const [card] = without(cards, hand);
  if (card === void 0)
    return null;
  return { code: hand.includes(card) ? "cardTwice" : "cardNotHeld", card };
}
function answer(rules, mat, { topic, player }, cards, move) {
  if (topic === "blind" && move.type === "blind")
    return [{ type: "tookBlind", player, cards: cards.blind }];
  if (topic === "blind" && move.type === "keep")
    return [{ type: "keptHand", player }];
  if (topic === "exchange" && move.type === "keep")
    return [{ type: "leftTurned", player }];
  if (topic === "exchange" && move.type === "exchange") {
    return checkDiscards(mat, cards.hand, move.cards) ?? [{ type: "exchanged", player, cards: move.cards }];
  }
  if (topic === "inOrOut" && move.type === "in")
    return [{ type: "wentIn", player, forced: false }];
  if (topic === "inOrOut" && move.type === "out")
    return [{ type: "wentOut", player }];
  if (topic === "play" && move.type === "play") {
    return checkCard(rules, mat, cards.hand, move.card) ?? [{ type: "played", player, card: move.card }];
  }
  return { code: "wrongMove", topic };
}
function consequences(evening, mat) {
  const question = questionOn(evening.rules, mat);
  if (question) {
    const forced = question.topic === "inOrOut" && evening.rules.blindMustPlay && question.player === mat.tookBlind;
    return forced ? [{ type: "wentIn", player: question.player, forced }] : [];
  }
  if (mat.trick.length > 0) {
    const best = bestCard(turnOn(mat, []).trick, mat.trump);
    const winning = mat.trick.find(({ card }) => card === best);
    return [{ type: "trickWon", player: known(winning, "winner").player }];
  }
  const alone = mat.playersIn.length === 1;
  const tricks = mat.playersIn.map((player) => ({ player, tricks: alone ? TRICKS : tricksOf(mat, player) }));
  const winners = mat.tricks.map(({ winner }) => winner);
  return score(evening, tricks, winners);
}

// dist/ramser/game.js
var NO_CARDS = { hands: [], discards: [], blind: [] };
var resumeEvening = (evening) => ({ evening, mat: null, ...NO_CARDS });
function start(rules) {
  const refusal = checkRamserRules(rules);
  if (refusal)
    throw new RangeError(`These Ramser rules cannot be played: ${JSON.stringify(refusal)}`);
  return resumeEvening({
    rules,
    seats: [],
    dealer: null,
    round: 0,
    deals: 0,
    larder: rules.sausages,
    board: [],
    reached: [],
    orderKnown: true,
    stretches: [],
    owed: [],
    buyer: null,
    over: false
  });
}
function nextInRamser({ evening, mat }) {
  if (mat) {
    const question = questionOn(evening.rules, mat);
    return { kind: "moves", topic: question?.topic ?? "play", players: question ? [question.player] : [] };
  }
  if (evening.reached.length > 0)
    return { kind: "moves", topic: "pick", players: mayPick(evening) };
  if (evening.over)
    return { kind: "over" };
  return { kind: evening.seats.length === 0 ? "round" : "deal" };
}
var cardsOf = (held, viewer) => held.find(({ player }) => player === viewer)?.cards ?? [];
function see(event, viewer) {
  switch (event.type) {
    case "dealt": {
      const { inTurn, turned, trump } = event;
      return { type: "dealt", inTurn, turned, trump, hand: cardsOf(event.hands, viewer) };
    }
    case "tookBlind":
    case "exchanged":
      return { type: event.type, player: event.player, cards: event.player === viewer ? event.cards : [] };
    default:
      return event;
  }
}
function follow(view, seen) {
  const { viewer } = view;
  const { evening, mat } = applyToOpen(view, seen);
  if (seen.type === "dealt")
    return { viewer, evening, mat, hand: seen.hand, discards: [] };
  if (!mat)
    return { viewer, evening, mat, hand: [], discards: [] };
  const { hand, discards } = "player" in seen && seen.player === viewer ? applyToHolding(view, seen, mat) : view;
  return { viewer, evening, mat, hand, discards };
}
function apply(state, event) {
  const { evening, mat } = applyToOpen(state, see(event, null));
  if (!mat)
    return resumeEvening(evening);
  if (event.type === "dealt") {
    const discards2 = event.hands.map(({ player: player2 }) => ({ player: player2, cards: [] }));
    return { evening, mat, hands: event.hands, discards: discards2, blind: event.blind };
  }
  const { hands, discards, blind } = state;
  if (event.type !== "tookBlind" && event.type !== "exchanged" && event.type !== "played") {
    return { evening, mat, hands, discards, blind };
  }
  const { player } = event;
  const after = applyToHolding({ hand: cardsOf(hands, player), discards: cardsOf(discards, player) }, event, mat);
  const replaced = (held, cards) => held.map((each) => each.player === player ? { player, cards } : each);
  return {
    evening,
    mat,
    hands: replaced(hands, after.hand),
    discards: replaced(discards, after.discards),
    blind: event.type === "tookBlind" ? [] : blind
  };
}
function deal(evening, dealt) {
  if (evening.seats.length === 0)
    return { code: "noRoundYet" };
  const refusal = checkPause(evening) ?? checkDistribution(playersOf(evening), dealt);
  if (refusal)
    return refusal;
  const inTurn = playersInTurn(evening);
  const hands = inTurn.map((player) => ({ player, cards: cardsOf(dealt.hands, player) }));
  return [{ type: "dealt", inTurn, ...turnUp(dealt.stock), hands, blind: dealt.blind, stock: dealt.stock }];
}
function judge({ evening, mat, hands, blind }, input) {
  switch (input.type) {
    case "deal":
      return mat ? { code: "dealInPlay" } : deal(evening, input);
    case "round":
    case "tricks":
    case "dawn":
      return mat ? { code: "dealInPlay" } : judgeEvening(evening, input);
    case "cut":
    case "ask":
    case "pick":
    case "owe":
    case "buyer":
      return judgeEvening(evening, input);
    default: {
      const { player } = input;
      if (!evening.seats.some((seat) => seat.player === player))
        return { code: "unknownPlayer", player };
      if (!mat)
        return checkPause(evening) ?? { code: "noDealInPlay" };
      const question = known(questionOn(evening.rules, mat), "question");
      if (question.player !== player)
        return { code: "notYourTurn", waitingFor: question.player };
      return answer(evening.rules, mat, question, { hand: cardsOf(hands, player), blind }, input);
    }
  }
}
function decide(state, input) {
  const verdict = judge(state, input);
  if (isRefusal(verdict))
    return verdict;
  return withConsequences(state, verdict, (open, event) => applyToOpen(open, see(event, null)), ({ evening, mat }) => mat ? consequences(evening, mat) : []);
}
function legal(view) {
  const { viewer, evening, mat, hand } = view;
  const next = nextInRamser(view);
  if (viewer === null || next.kind !== "moves" || !next.players.includes(viewer))
    return [];
  if (next.topic !== "pick")
    return movesFor(evening.rules, known(mat, "deal"), next.topic, hand);
  return evening.board.filter(({ name }, place) => evening.board.findIndex((other) => nameKey(other.name) === nameKey(name)) === place).map(({ name }) => ({ type: "pick", sausage: name }));
}
var ramser = {
  start,
  next: nextInRamser,
  legal,
  decide,
  apply,
  view: ({ evening, mat, hands, discards }, viewer) => ({
    viewer,
    evening,
    mat,
    hand: cardsOf(hands, viewer),
    discards: cardsOf(discards, viewer)
  }),
  see,
  follow
};

// dist/bots/ramser/question.js
function topicOf(view) {
  const next = nextInRamser(view);
  if (view.viewer !== null && next.kind === "moves" && next.players.includes(view.viewer))
    return next.topic;
  throw new RangeError(`There is no move to choose: ${view.viewer ?? "a watcher"} is not being asked`);
}
function checkSeed(seed) {
  if (!Number.isSafeInteger(seed))
    throw new RangeError(`The seed must be a whole number, not ${seed}`);
}
var playsOn = (mat) => [...mat.tricks.flatMap(({ plays }) => plays), ...mat.trick];
var dearestSausage = ({ board }) => ({
  type: "pick",
  sausage: board.reduce((dearest, sausage) => sausage.price > dearest.price ? sausage : dearest).name
});
var cardsOf2 = (move) => move.type === "exchange" ? move.cards : move.type === "play" ? [move.card] : [];
function cheapestFirst(view) {
  const { mat } = view;
  const price = (move) => mat ? sumOf(cardsOf2(move), (card) => strength(card, mat.trump)) : 0;
  return ramser.legal(view).toSorted((a, b) => price(a) - price(b));
}

// dist/bots/ramser/baseline.js
var GOOD_HAND = 7;
var TRUMP_POINTS = { A: 10, K: 7, Q: 5, J: 4 };
var PLAIN_POINTS = { A: 3, K: 1 };
function cardPoints(card, trump) {
  if (card === BAELLI)
    return 9;
  return suitOf(card) === trump ? TRUMP_POINTS[rankOf(card)] ?? 3 : PLAIN_POINTS[rankOf(card)] ?? 0;
}

// dist/bots/ramser/masks.js
var NO_CARD = -1;
var FIRST_TRUMP = 27;
var BAELLI_CODE = FIRST_TRUMP + 8;
var TRUMP_ACE = FIRST_TRUMP + 9;
var SIX = RANKS.indexOf("6");
var PLAIN_SUITS = 3;
var FIRST_SUIT = 19173961;
function codeOf(card, trump) {
  if (card === BAELLI)
    return BAELLI_CODE;
  const rank = RANKS.indexOf(rankOf(card)) - SIX;
  const fromTrump = SUITS.indexOf(suitOf(card)) - SUITS.indexOf(trump);
  if (fromTrump === 0)
    return rankOf(card) === "A" ? TRUMP_ACE : FIRST_TRUMP + rank;
  return rank * PLAIN_SUITS + SUITS.indexOf(suitOf(card)) - (fromTrump > 0 ? 1 : 0);
}
var ifPlain = (card) => card - FIRST_TRUMP >> 31;
var plainBit = (card) => 1 << card & ifPlain(card);
var trumpBit = (card) => 1 << card - FIRST_TRUMP & ~ifPlain(card);
var suitMask = (card) => FIRST_SUIT << card % PLAIN_SUITS;
var highestBit = (mask) => 31 - Math.clz32(mask);
var lowestBit = (mask) => highestBit(mask & ~(mask - 1));
var ifEmpty = (mask) => mask - 1 >> 31;
var lowestCard = (plain, trumps) => (ifEmpty(plain) & FIRST_TRUMP) + lowestBit(plain | ifEmpty(plain) & trumps);
var highestCard = (plain, trumps) => (~ifEmpty(trumps) & FIRST_TRUMP) + highestBit(trumps | ifEmpty(trumps) & plain);
function countBits(mask) {
  const pairs = mask - (mask >> 1 & 1431655765);
  const nibbles = (pairs & 858993459) + (pairs >> 2 & 858993459);
  return Math.imul(nibbles + (nibbles >> 4) & 252645135, 16843009) >> 24;
}
function masksOf(cards, trump) {
  let plain = 0;
  let trumps = 0;
  for (const card of cards) {
    const code = codeOf(card, trump);
    plain |= plainBit(code);
    trumps |= trumpBit(code);
  }
  return { plain, trumps };
}

// dist/bots/ramser/kernel.js
var Moment = class {
  leadTrumpAce;
  overtrumpOnTrumpLead;
  /** How many players are in. */
  playing = 0;
  tricksPlayed = 0;
  cardsInTrick = 0;
  lead = NO_CARD;
  best = NO_CARD;
  bestSeat = 0;
  /** The pack's trumps that have not been played. */
  liveTrumps = 0;
  /** The seat that won each trick, in three bits each, the first trick lowest. */
  winners = 0;
  constructor(rules) {
    this.leadTrumpAce = rules.leadTrumpAce;
    this.overtrumpOnTrumpLead = rules.overtrumpOnTrumpLead;
  }
  become(other) {
    this.playing = other.playing;
    this.tricksPlayed = other.tricksPlayed;
    this.cardsInTrick = other.cardsInTrick;
    this.lead = other.lead;
    this.best = other.best;
    this.bestSeat = other.bestSeat;
    this.liveTrumps = other.liveTrumps;
    this.winners = other.winners;
    return this;
  }
  /** Returns whether the card completes the trick, which `bestSeat` has then won. */
  play(seat, card) {
    const { best } = this;
    if (this.cardsInTrick === 0)
      this.lead = card;
    const takes = (best - card & 0 - (trumpBit(card) | plainBit(card) & suitMask(this.lead))) >> 31;
    this.best ^= (best ^ card) & takes;
    this.bestSeat ^= (this.bestSeat ^ seat) & takes;
    this.liveTrumps &= ~trumpBit(card);
    if (++this.cardsInTrick < this.playing)
      return false;
    this.winners |= this.bestSeat << 3 * this.tricksPlayed++;
    this.cardsInTrick = 0;
    this.lead = NO_CARD;
    this.best = NO_CARD;
    return true;
  }
};
var trumpsOver = (best, trumps) => best < FIRST_TRUMP ? trumps : trumps & -2 << best - FIRST_TRUMP;
var mustLeadAce = (now, trumps) => now.leadTrumpAce && now.tricksPlayed === 0 && trumps >= trumpBit(TRUMP_ACE);
function legalPlain(now, plain, trumps) {
  const { lead } = now;
  if (lead === NO_CARD)
    return trumps !== 0 && (now.tricksPlayed === 1 || mustLeadAce(now, trumps)) ? 0 : plain;
  const following = lead < FIRST_TRUMP ? plain & suitMask(lead) : 0;
  return following !== 0 || trumps !== 0 ? following : plain;
}
function legalTrumps(now, plain, trumps) {
  const { lead } = now;
  if (lead === NO_CARD)
    return mustLeadAce(now, trumps) ? trumpBit(TRUMP_ACE) : trumps;
  if (lead >= FIRST_TRUMP && !now.overtrumpOnTrumpLead)
    return trumps;
  if (lead < FIRST_TRUMP && (plain & suitMask(lead)) !== 0)
    return 0;
  return trumpsOver(now.best, trumps) || trumps;
}
function habitualCard(now, plain, trumps) {
  const { lead, best } = now;
  if (lead === NO_CARD) {
    if (trumps !== 0 && highestBit(trumps) === highestBit(now.liveTrumps))
      return highestCard(0, trumps);
    if (plain !== 0)
      return highestBit(plain);
    return now.tricksPlayed === 1 ? lowestCard(0, trumps) : highestCard(0, trumps);
  }
  const last = now.cardsInTrick === now.playing - 1;
  if (trumps !== 0) {
    const winners2 = trumpsOver(best, trumps);
    if (winners2 === 0)
      return lowestCard(0, trumps);
    return last || lead < FIRST_TRUMP ? lowestCard(0, winners2) : highestCard(0, winners2);
  }
  const winners = best < FIRST_TRUMP ? plain & suitMask(lead) & -2 << best : 0;
  if (winners === 0)
    return lowestBit(plain);
  return last ? lowestBit(winners) : highestBit(winners);
}
var FIRST_KING = FIRST_TRUMP - 6;
var pointsTable = (bits, bitOf) => {
  const cards = packFor(MOST_PLAYERS).map((card) => ({ bit: bitOf(codeOf(card, "h")), points: cardPoints(card, "h") }));
  return Uint8Array.from({ length: 1 << bits }, (_, mask) => sumOf(cards, (c) => mask & c.bit ? c.points : 0));
};
var TRUMP_POINTS2 = pointsTable(TRUMP_ACE - FIRST_TRUMP + 1, trumpBit);
var PLAIN_POINTS2 = pointsTable(FIRST_TRUMP - FIRST_KING, (card) => plainBit(card) >> FIRST_KING);
var pointsOf = (plain, trumps) => (TRUMP_POINTS2[trumps] ?? 0) + (PLAIN_POINTS2[plain >> FIRST_KING] ?? 0);

// dist/bots/ramser/position.js
var NOBODY = -1;
function positionOf({ evening: { rules }, mat: open, hand, discards }) {
  const mat = known(open, "deal");
  const { inTurn, trump, turned, playersIn } = mat;
  const { topic, player } = known(questionOn(rules, mat), "question");
  const seatOf = (each) => inTurn.indexOf(each);
  const pack = packFor(inTurn.length);
  const played = playsOn(mat);
  const seen = /* @__PURE__ */ new Set([...hand, ...discards, ...turned, ...played.map(({ card }) => card)]);
  const now = new Moment(rules);
  now.playing = playersIn.length;
  now.liveTrumps = masksOf(pack, trump).trumps;
  const plays = played.map((each) => {
    const play = { seat: seatOf(each.player), card: codeOf(each.card, trump), before: new Moment(rules).become(now) };
    now.play(play.seat, play.card);
    return play;
  });
  return {
    rules,
    topic,
    players: inTurn.length,
    me: seatOf(player),
    hand: masksOf(hand, trump),
    turned: masksOf(turned, trump),
    turnedCount: turned.length,
    unseen: pack.filter((card) => !seen.has(card)).map((card) => codeOf(card, trump)),
    kept: mat.keptHand.length,
    blindTaker: mat.tookBlind === null ? NOBODY : seatOf(mat.tookBlind),
    exchanged: mat.exchanged === true,
    declared: playersIn.length + mat.playersOut.length,
    seatsIn: playersIn.reduce((mask, each) => mask | 1 << seatOf(each), 0),
    plays,
    now
  };
}
function choiceOf(view, move) {
  const { plain, trumps } = masksOf(cardsOf2(move), known(view.mat, "deal").trump);
  return { yes: move.type !== "keep" && move.type !== "out", plain, trumps };
}
var BLIND = 5;
var DEALER_DISCARDS = 6;
var STOCK = 7;
var emptyPiles = () => ({ plain: new Int32Array(STOCK + 1), trumps: new Int32Array(STOCK + 1) });

// dist/bots/ramser/race.js
var SPREAD = 0.36;
var LUCK = Array.from({ length: 9 }, (_, index) => SPREAD * Math.log((index + 0.5) / (8.5 - index)));
var arrivesBy = (time, strokes) => 1 / (1 + Math.exp((Math.sqrt(strokes) - time) / SPREAD));
function fewerThan(limit, time, rivalsNeed, lap) {
  let chances = [1];
  for (const need of rivalsNeed) {
    const next = new Array(limit).fill(0);
    let atLeast = 1;
    for (let own = 0; own < limit; own++) {
      const more = arrivesBy(time, need + own * lap);
      for (let others = 0; own + others < limit; others++) {
        next[own + others] = (next[own + others] ?? 0) + (atLeast - more) * (chances[others] ?? 0);
      }
      atLeast = more;
    }
    chances = next;
  }
  return chances.reduce((total, chance) => total + chance);
}
function sausagesToCome(need, rivalsNeed, left, lap) {
  let expected = 0;
  for (let own = 0; own < Math.min(left, 2); own++) {
    for (const luck of LUCK)
      expected += fewerThan(left - own, Math.sqrt(need + own * lap) + luck, rivalsNeed, lap);
  }
  return expected / LUCK.length;
}

// dist/bots/ramser/stakes.js
var outcomeOf = (seatsIn, winners) => seatsIn << 3 * TRICKS | winners;
var seatsInOf = (outcome) => outcome >> 3 * TRICKS;
var winnerOf = (outcome, trick) => outcome >> 3 * trick & 7;
var tricksIn = (outcome) => outcome === 0 ? 0 : TRICKS;
var fineInStrokes = (rules) => rules.fine / RAMSER_RULES.fine;
var PRIDE = 0.1;
var Stakes = class {
  /** Whether anyone can reach the target in this deal. */
  forSausage;
  value = 0;
  tricks = 0;
  fined = false;
  winsSausage = false;
  me;
  rules;
  fine;
  needs;
  left;
  sausagesBefore;
  prospects = /* @__PURE__ */ new Map();
  races = /* @__PURE__ */ new Map();
  constructor({ evening, mat }, me) {
    this.me = me;
    this.rules = evening.rules;
    this.fine = fineInStrokes(evening.rules);
    this.needs = known(mat, "deal").inTurn.map((player) => evening.rules.target - strokesOf(evening, player));
    this.left = evening.board.length;
    this.forSausage = this.needs.some((need) => need <= TRICKS);
    this.sausagesBefore = this.forSausage ? this.race(this.needs, this.left) : 0;
  }
  judge(outcome) {
    const { me } = this;
    const players = this.needs.length;
    let tricks = 0;
    let fined = seatsInOf(outcome);
    for (let trick = 0; trick < tricksIn(outcome); trick++) {
      const winner = winnerOf(outcome, trick);
      fined &= ~(1 << winner);
      tricks += 1 << winner >> me & 1;
    }
    this.tricks = tricks;
    this.fined = (fined >> me & 1) === 1;
    const fines = this.fine * ((this.fined ? 1 : 0) - countBits(fined) / players);
    const strokes = tricks - tricksIn(outcome) / players;
    this.value = strokes - fines;
    if (!this.forSausage)
      return;
    const { wins, sausages } = this.prospects.get(outcome) ?? this.prospectAfter(outcome);
    this.winsSausage = wins;
    this.value = this.rules.target * (sausages - this.sausagesBefore) + PRIDE * strokes - fines;
  }
  prospectAfter(outcome) {
    const { target, keepSurplus } = this.rules;
    const needs = [...this.needs];
    const reached = [];
    for (let trick = 0; trick < tricksIn(outcome); trick++) {
      const winner = winnerOf(outcome, trick);
      needs[winner] = (needs[winner] ?? 0) - 1;
      if (needs[winner] === 0)
        reached.push(winner);
    }
    const wins = reached.slice(0, this.left).includes(this.me);
    const wiped = needs.map((need) => need > 0 ? need : target + (keepSurplus ? need : 0));
    const prospect = { wins, sausages: (wins ? 1 : 0) + this.race(wiped, this.left - reached.length) };
    this.prospects.set(outcome, prospect);
    return prospect;
  }
  race(needs, left) {
    const key = `${left} ${needs}`;
    const lap = this.rules.target + (this.rules.keepSurplus ? 0 : 1);
    const expected = this.races.get(key) ?? sausagesToCome(needs[this.me] ?? 0, needs.toSpliced(this.me, 1), left, lap);
    this.races.set(key, expected);
    return expected;
  }
};

// dist/bots/ramser/rollout.js
var STANDARDS = Int32Array.of(GOOD_HAND - 1, GOOD_HAND, GOOD_HAND, GOOD_HAND + 1);
var EVERY_TRICK = 4681;
function ownStandards({ players, me, rules }) {
  const toCome = 0.7 * (players - 1 - me);
  const caution = 3 * Math.log2(fineInStrokes(rules));
  return Int32Array.from({ length: players }, (_, before) => before + toCome === 0 ? 0 : Math.max(0, Math.min(12, Math.round(1.5 + 1.7 * (before + toCome) + caution))));
}
var Rollout = class {
  position;
  ownStandards;
  plain = new Int32Array(MOST_PLAYERS);
  trumps = new Int32Array(MOST_PLAYERS);
  now;
  constructor(position) {
    this.position = position;
    this.ownStandards = ownStandards(position);
    this.now = new Moment(position.rules);
  }
  /** `tempers` holds two bits for each seat: 0 for a bold player, 1 or 2 for the baseline, 3 for a wary one. */
  play(piles, choice, tempers) {
    const { topic, players, me, rules } = this.position;
    for (let seat = 0; seat < players; seat++) {
      this.plain[seat] = piles.plain[seat] ?? 0;
      this.trumps[seat] = piles.trumps[seat] ?? 0;
    }
    if (topic === "play")
      return this.playTricks(this.position.seatsIn, me, lowestCard(choice.plain, choice.trumps));
    const taker = topic === "blind" ? this.offerBlind(piles, choice.yes, tempers) : this.position.blindTaker;
    if (topic === "blind" && (taker !== players - 1 || rules.dealerMayTakeBoth))
      this.exchangeLowest();
    if (topic === "exchange" && choice.yes)
      this.exchange(choice.plain, choice.trumps);
    const seatsIn = this.declare(rules.blindMustPlay ? taker : NOBODY, choice.yes, tempers);
    if (seatsIn === 0)
      return outcomeOf(0, 0);
    const first = lowestBit(seatsIn);
    return seatsIn === 1 << first ? outcomeOf(seatsIn, first * EVERY_TRICK) : this.playTricks(seatsIn, first, NO_CARD);
  }
  points(seat) {
    return pointsOf(this.plain[seat] ?? 0, this.trumps[seat] ?? 0);
  }
  likesHand(seat, tempers) {
    return this.points(seat) >= (STANDARDS[tempers >> 2 * seat & 3] ?? GOOD_HAND);
  }
  offerBlind(piles, taken, tempers) {
    const { players, me } = this.position;
    for (let seat = me; seat < players; seat++) {
      if (seat === me ? !taken : this.likesHand(seat, tempers))
        continue;
      this.plain[seat] = piles.plain[BLIND] ?? 0;
      this.trumps[seat] = piles.trumps[BLIND] ?? 0;
      return seat;
    }
    return NOBODY;
  }
  exchangeLowest() {
    const dealer = this.position.players - 1;
    const plain = this.plain[dealer] ?? 0;
    const trumps = this.trumps[dealer] ?? 0;
    const first = lowestCard(plain, trumps);
    const second = this.position.turnedCount === 1 ? first : lowestCard(plain ^ plainBit(first), trumps ^ trumpBit(first));
    this.exchange(plainBit(first) | plainBit(second), trumpBit(first) | trumpBit(second));
  }
  exchange(plain, trumps) {
    const dealer = this.position.players - 1;
    this.plain[dealer] = (this.plain[dealer] ?? 0) ^ plain;
    this.trumps[dealer] = (this.trumps[dealer] ?? 0) ^ trumps | this.position.turned.trumps;
  }
  declare(forced, yes, tempers) {
    const { topic, players, me, declared, rules } = this.position;
    let { seatsIn } = this.position;
    for (let seat = declared; seat < players; seat++) {
      let goesIn;
      if (seat === forced)
        goesIn = true;
      else if (seat !== me) {
        goesIn = rules.fine === 0 || seat === players - 1 && seatsIn === 0 || this.likesHand(seat, tempers);
      } else
        goesIn = topic === "inOrOut" ? yes : this.points(me) >= (this.ownStandards[countBits(seatsIn)] ?? 0);
      if (goesIn)
        seatsIn |= 1 << seat;
    }
    return seatsIn;
  }
  playTricks(seatsIn, firstSeat, firstCard) {
    const { plain, trumps } = this;
    const now = this.now.become(this.position.now);
    now.playing = countBits(seatsIn);
    let seat = firstSeat;
    for (let card = firstCard; now.tricksPlayed < TRICKS; card = NO_CARD) {
      const heldPlain = plain[seat] ?? 0;
      const heldTrumps = trumps[seat] ?? 0;
      if (card === NO_CARD) {
        card = now.tricksPlayed === TRICKS - 1 ? lowestCard(heldPlain, heldTrumps) : habitualCard(now, legalPlain(now, heldPlain, heldTrumps), legalTrumps(now, heldPlain, heldTrumps));
      }
      plain[seat] = heldPlain ^ plainBit(card);
      trumps[seat] = heldTrumps ^ trumpBit(card);
      seat = now.play(seat, card) ? now.bestSeat : lowestBit(seatsIn & -2 << seat || seatsIn);
    }
    return outcomeOf(seatsIn, now.winners);
  }
};

// dist/bots/ramser/reading.js
var surpriseAt = (chance) => Math.round(-16 * Math.log(chance));
var WHIM = 0.03;
var DOUBT = 0.8;
var OWN_WAY = 0.3;
var ODD_DISCARD = surpriseAt(0.05);
var trusts = (points) => WHIM + (1 - 2 * WHIM) / (1 + Math.exp((GOOD_HAND - 0.5 - points) / DOUBT));
var table = (chance) => Int32Array.from({ length: 40 }, (_, index) => surpriseAt(chance(index)));
var TRUSTED = table(trusts);
var DISTRUSTED = table((points) => 1 - trusts(points));
var USUAL_CARD = table((cards) => 1 - OWN_WAY + OWN_WAY / cards);
var UNUSUAL_CARD = table((cards) => OWN_WAY / cards);
function conductOf(position, seat) {
  const { rules, seatsIn } = position;
  const dealer = seat === position.players - 1;
  const tookBlind = seat === position.blindTaker;
  const noChoice = tookBlind && rules.blindMustPlay || dealer && seatsIn === 1 << seat || rules.fine === 0;
  return {
    seat,
    kept: seat < position.kept,
    tookBlind,
    exchanged: dealer && position.exchanged,
    wentIn: seat >= position.declared || noChoice ? null : (seatsIn >> seat & 1) === 1,
    plays: position.plays.filter((play) => play.seat === seat).reverse()
  };
}
function surpriseOf(conduct, piles, { turned }) {
  let plain = piles.plain[conduct.seat] ?? 0;
  let trumps = piles.trumps[conduct.seat] ?? 0;
  let surprise = 0;
  const { plays } = conduct;
  for (let index = 0; index < plays.length; index++) {
    const { card, before } = plays[index];
    plain |= plainBit(card);
    trumps |= trumpBit(card);
    const mayPlain = legalPlain(before, plain, trumps);
    const mayTrumps = legalTrumps(before, plain, trumps);
    const choices = countBits(mayPlain) + countBits(mayTrumps);
    if (choices === 1)
      continue;
    surprise += (habitualCard(before, mayPlain, mayTrumps) === card ? USUAL_CARD : UNUSUAL_CARD)[choices] ?? 0;
  }
  if (conduct.wentIn !== null)
    surprise += (conduct.wentIn ? TRUSTED : DISTRUSTED)[pointsOf(plain, trumps)] ?? 0;
  if (conduct.exchanged) {
    const plainAway = piles.plain[DEALER_DISCARDS] ?? 0;
    const trumpsAway = piles.trumps[DEALER_DISCARDS] ?? 0;
    trumps &= ~turned.trumps;
    if (highestCard(plainAway, trumpsAway) > lowestCard(plain, trumps))
      surprise += ODD_DISCARD;
    plain |= plainAway;
    trumps |= trumpsAway;
  }
  if (conduct.kept)
    surprise += TRUSTED[pointsOf(plain, trumps)] ?? 0;
  if (conduct.tookBlind)
    surprise += DISTRUSTED[pointsOf(piles.plain[BLIND] ?? 0, piles.trumps[BLIND] ?? 0)] ?? 0;
  return surprise;
}

// dist/bots/ramser/sampler.js
var SWAPS_TO_SETTLE = 300;
var SWAPS_A_SAMPLE = 12;
var TOLERANCE = Int32Array.from({ length: 4096 }, (_, bits) => Math.max(0, surpriseAt((bits + 0.5) / 4096)));
function rulesOut({ card, before }, other) {
  const plain = plainBit(card) | plainBit(other);
  const trumps = trumpBit(card) | trumpBit(other);
  const asPlain = legalPlain(before, plain, trumps) & plainBit(card);
  return asPlain === 0 && (legalTrumps(before, plain, trumps) & trumpBit(card)) === 0;
}
var Sampler = class {
  /** The current sample. */
  piles = emptyPiles();
  position;
  random;
  /** The cards whose place is known. */
  fixed = emptyPiles();
  /** There is a slot for each unseen card. These give its pile, and the card that lies in it. */
  pileOf;
  cardIn;
  /** By card: a bit for each pile in which it cannot be. */
  barred = new Int32Array(64);
  /** By pile: the seat whose moves tell something about it. */
  ownerOf = new Int32Array(STOCK + 1).fill(NOBODY);
  conducts;
  surprises = new Int32Array(STOCK + 1);
  constructor(position, random) {
    const { players, me, plays, unseen, blindTaker, exchanged } = position;
    const dealer = players - 1;
    this.position = position;
    this.random = random;
    this.conducts = Array.from({ length: players }, (_, seat) => conductOf(position, seat));
    if (exchanged)
      this.fixed.trumps[dealer] = position.turned.trumps & position.now.liveTrumps;
    this.fixed.plain[me] = position.hand.plain;
    this.fixed.trumps[me] = position.hand.trumps;
    const slots = [];
    const addPile = (pile, size, owner) => {
      for (let slot = 0; slot < size; slot++)
        slots.push(pile);
      this.ownerOf[pile] = owner;
    };
    for (const { seat, plays: own } of this.conducts) {
      if (seat !== me)
        addPile(seat, TRICKS - own.length - countBits(this.fixed.trumps[seat] ?? 0), seat);
    }
    if (blindTaker !== me)
      addPile(BLIND, TRICKS, blindTaker);
    if (exchanged && dealer !== me)
      addPile(DEALER_DISCARDS, position.turnedCount, dealer);
    addPile(STOCK, unseen.length - slots.length, NOBODY);
    this.pileOf = Int32Array.from(slots);
    this.cardIn = new Int32Array(slots.length);
    for (const card of unseen) {
      this.barred[card] = plays.reduce((seats, play) => rulesOut(play, card) ? seats | 1 << play.seat : seats, 0);
    }
  }
  /** Starts afresh, so that the samples to come are independent of those before. */
  restart() {
    this.cardIn.fill(NO_CARD);
    for (const card of shuffled(this.random, this.position.unseen)) {
      if (!this.place(card, { slots: 0 }))
        throw new RangeError("No deal fits this view");
    }
    this.piles.plain.set(this.fixed.plain);
    this.piles.trumps.set(this.fixed.trumps);
    this.cardIn.forEach((card, slot) => {
      this.toggle(this.pileOf[slot] ?? STOCK, plainBit(card), trumpBit(card));
    });
    for (const { seat } of this.conducts)
      this.surprises[seat] = this.surpriseOf(seat);
    this.swap(SWAPS_TO_SETTLE);
  }
  next() {
    this.swap(SWAPS_A_SAMPLE);
  }
  /** Finds a slot for a card, moving others on if need be: bipartite matching, which succeeds if any deal fits. */
  place(card, tried) {
    const { cardIn, pileOf } = this;
    const fits2 = (slot2) => !this.isBarred(card, pileOf[slot2] ?? STOCK);
    let slot = cardIn.findIndex((held, each) => held === NO_CARD && fits2(each));
    for (let each = 0; slot < 0 && each < cardIn.length; each++) {
      if (!fits2(each) || tried.slots >> each & 1)
        continue;
      tried.slots |= 1 << each;
      if (this.place(cardIn[each] ?? NO_CARD, tried))
        slot = each;
    }
    if (slot >= 0)
      cardIn[slot] = card;
    return slot >= 0;
  }
  isBarred(card, pile) {
    return ((this.barred[card] ?? 0) >> pile & 1) !== 0;
  }
  toggle(pile, plain, trumps) {
    this.piles.plain[pile] = (this.piles.plain[pile] ?? 0) ^ plain;
    this.piles.trumps[pile] = (this.piles.trumps[pile] ?? 0) ^ trumps;
  }
  surpriseOf(seat) {
    return surpriseOf(this.conducts[seat], this.piles, this.position);
  }
  swap(times) {
    const { cardIn, pileOf, ownerOf, surprises, random } = this;
    const slots = cardIn.length;
    for (let time = 0; time < times; time++) {
      const bits = random() | 0;
      const slotA = (bits & 1023) * slots >> 10;
      const slotB = (bits >> 10 & 1023) * slots >> 10;
      const pileA = pileOf[slotA] ?? STOCK;
      const pileB = pileOf[slotB] ?? STOCK;
      const cardA = cardIn[slotA] ?? NO_CARD;
      const cardB = cardIn[slotB] ?? NO_CARD;
      if (pileA === pileB || this.isBarred(cardA, pileB) || this.isBarred(cardB, pileA))
        continue;
      const plain = plainBit(cardA) | plainBit(cardB);
      const trumps = trumpBit(cardA) | trumpBit(cardB);
      this.toggle(pileA, plain, trumps);
      this.toggle(pileB, plain, trumps);
      const ownerA = ownerOf[pileA] ?? NOBODY;
      const ownerB = ownerOf[pileB] === ownerA ? NOBODY : ownerOf[pileB] ?? NOBODY;
      const moreA = ownerA === NOBODY ? 0 : this.surpriseOf(ownerA) - (surprises[ownerA] ?? 0);
      const moreB = ownerB === NOBODY ? 0 : this.surpriseOf(ownerB) - (surprises[ownerB] ?? 0);
      if (moreA + moreB > (TOLERANCE[bits >>> 20] ?? 0)) {
        this.toggle(pileA, plain, trumps);
        this.toggle(pileB, plain, trumps);
        continue;
      }
      cardIn[slotA] = cardB;
      cardIn[slotB] = cardA;
      if (moreA !== 0)
        surprises[ownerA] = (surprises[ownerA] ?? 0) + moreA;
      if (moreB !== 0)
        surprises[ownerB] = (surprises[ownerB] ?? 0) + moreB;
    }
  }
};

// dist/bots/ramser/search.js
var Trial = class {
  move;
  choice;
  /** The mean value in each batch. */
  batches = [];
  batchValue = 0;
  tricks = 0;
  fines = 0;
  sausages = 0;
  constructor(move, choice) {
    this.move = move;
    this.choice = choice;
  }
};
function estimate(batches) {
  const mean = sum(batches) / batches.length;
  const squares = sum(batches.map((batch) => (batch - mean) ** 2));
  return { mean, error: Math.sqrt(squares / (batches.length - 1) / batches.length) };
}
var gapBetween = (better, worse) => estimate(better.batches.map((batch, index) => batch - (worse.batches[index] ?? 0)));
var bestFirst = (trials) => trials.toSorted((a, b) => sum(b.batches) - sum(a.batches));
function checkSearch(seed, samples) {
  checkSeed(seed);
  if (!Number.isSafeInteger(samples) || samples < 1) {
    throw new RangeError(`The number of samples must be a whole number from 1, not ${samples}`);
  }
}
var Search = class {
  trials;
  stakes;
  random;
  sampler;
  rollout;
  constructor(view, moves, seed) {
    const position = positionOf(view);
    this.trials = moves.map((move) => new Trial(move, choiceOf(view, move)));
    this.stakes = new Stakes(view, position.me);
    this.random = seededRandom(seed);
    this.sampler = new Sampler(position, this.random);
    this.rollout = new Rollout(position);
  }
  /** Neighbouring samples resemble each other, so errors are measured between batches, which are independent. */
  runBatch(trials, size) {
    const { sampler, rollout, stakes } = this;
    sampler.restart();
    for (let sample = 0; sample < size; sample++) {
      sampler.next();
      const tempers = this.random() & 1023;
      for (const trial of trials) {
        stakes.judge(rollout.play(sampler.piles, trial.choice, tempers));
        trial.batchValue += stakes.value;
        trial.tricks += stakes.tricks;
        if (stakes.fined)
          trial.fines++;
        if (stakes.winsSausage)
          trial.sausages++;
      }
    }
    for (const trial of trials) {
      trial.batches.push(trial.batchValue / size);
      trial.batchValue = 0;
    }
  }
};
var FEWEST_BATCHES = 4;
var LARGEST_BATCH = 60;
function stillInRace(leader, trial) {
  const { mean, error } = gapBetween(leader, trial);
  return trial === leader || mean < (2.5 + 8 / trial.batches.length) * error;
}
function searchMove(view, moves, seed, samples) {
  const search = new Search(view, moves, seed);
  const batches = Math.ceil(samples / LARGEST_BATCH);
  let contenders = search.trials;
  for (let batch = 1; batch <= batches && contenders.length > 1; batch++) {
    search.runBatch(contenders, Math.ceil(samples / batches));
    if (batch < FEWEST_BATCHES)
      continue;
    const leader = known(bestFirst(contenders)[0], "move");
    contenders = contenders.filter((trial) => stillInRace(leader, trial));
  }
  return known(bestFirst(contenders)[0], "move").move;
}

// dist/bots/ramser/bot.js
var EXPERT_SAMPLES = 1200;
function ramserBot(view, seed, samples = EXPERT_SAMPLES) {
  checkSearch(seed, samples);
  if (topicOf(view) === "pick")
    return dearestSausage(view.evening);
  const moves = cheapestFirst(view);
  return moves.length === 1 ? known(moves[0], "move") : searchMove(view, moves, seed, samples);
}
export {
  ramserBot as default
};
