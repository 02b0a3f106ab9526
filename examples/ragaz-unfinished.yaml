# Anna has a soft 18 against a nine. `spieltisch advise` says what she should do.
game: ragaz
players: [Anna]
deals:
  - bets:
      - { player: Anna, box: 1, stake: 20 }
    cards: Ah 9s 7c
