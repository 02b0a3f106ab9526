/** What the games, their moves and their results are called. */

export default {
  games: {
    ragaz: 'Bad Ragaz Black Jack',
    classic: 'Classic blackjack',
    ramser: 'Ramser',
  },
  blackjackMoves: {
    bet: 'Bet',
    withdraw: 'Take back',
    add: 'Add to stake',
    cash: 'Cash',
    insure: 'Insure',
    decline: 'Decline',
    follow: 'Follow',
    hit: 'Hit',
    stand: 'Stand',
    double: 'Double',
    split: 'Split',
    surrender: 'Surrender',
  },
  outcomes: {
    blackjack: 'Blackjack',
    win: 'Win',
    standOff: 'Stand-off',
    lose: 'Loss',
    bust: 'Bust',
    surrender: 'Surrendered',
    refund: 'Refunded',
  },
  sideBetLines: {
    mixedPair: 'Mixed pair',
    colouredPair: 'Coloured pair',
    perfectPair: 'Perfect pair',
    straight: 'Straight',
    pair: 'Pair',
    straightFlush: 'Straight flush',
    royalFlush: 'Royal flush',
  },
  ramserMoves: {
    blind: 'Take the Blind',
    keep: 'Keep',
    exchange: 'Exchange',
    in: 'In',
    out: 'Out',
    play: 'Play',
    pick: 'Pick a sausage',
    cut: 'Cut',
    ask: 'Ask',
  },
  /** Why somebody pays the Füfzgi. */
  fines: {
    noTrick: 'no trick',
    cut: 'cutting the pack',
    ask: 'a question',
  },
};
