# Classic blackjack with late surrender, counted through one shoe.
game: classic
rules: { decks: 2, surrender: late }
players: [Cleo]
bankroll: 100
deals:
  - shuffle: true
    bets:
      - { player: Cleo, box: 4, stake: 10 }
    cards: 6h 5c 5d Kc 9s 8h # the dealer's hole card is the fourth
    moves: [Cleo double]
  - bets:
      - { player: Cleo, box: 4, stake: 20 }
    cards: Th Qs 6c 7d
    moves: [Cleo surrender]
