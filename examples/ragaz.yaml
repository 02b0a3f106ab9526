# Bad Ragaz Black Jack: both side bets, a co-player, a split, a double and insurance.
game: ragaz
players: [Anna, Beat]
bankroll: 200
deals:
  - bets: # the first bet on a box is its owner's
      - { player: Anna, box: 1, stake: 10, perfectPairs: 5, houseMoney: 5 }
      - { player: Beat, box: 1, stake: 20 }
    cards: 8h 6s 8d Ts 3c Kd 9h Qc
    moves: [Anna add 7.50, Anna split, Beat decline, Anna stand, Anna double]
  - bets:
      - { player: Anna, box: 3, stake: 20 }
      - { player: Beat, box: 5, stake: 12.50 }
    cards: As Tc Ad Kh 6d 9c 7s
    moves: [Anna decline, Beat insure, Beat hit]
