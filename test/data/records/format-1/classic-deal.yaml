game: classic
version: 1
rules:
  decks: 1
  penetration: 0.9
players: [Tödi, Rigi, Pizol, Anna, Säntis, Pilatus, Jürg]
bankroll: { Tödi: 1003, Rigi: 998, Pizol: 1002, Anna: 1000, Säntis: 998, Pilatus: 1003, Jürg: 1000 }
start:
  deal: 2
  discards: Jd As Kh 5c Ks 9h 3c 7s Qc Kc Kd Qh 6s 8c Td Ac 7c Tc
deals:
  - bets:
      - { player: Tödi, box: 1, stake: 2 }
      - { player: Rigi, box: 2, stake: 2 }
      - { player: Pizol, box: 3, stake: 2 }
      - { player: Anna, box: 4, stake: 25.50 }
      - { player: Säntis, box: 5, stake: 2 }
      - { player: Pilatus, box: 6, stake: 2 }
      - { player: Jürg, box: 7, stake: 25.50 }
    cards: Th 7h 9c 3s 2c Jh 4h 5h 6h Qd 8h 9d Js 2h 8d Ad Qs 5d
    moves: [Tödi stand, Rigi stand, Pizol stand, Anna hit, Säntis stand, Pilatus stand, Jürg stand]
proofs:
  - deal: 1
    commitment: "76f3e9fe601a637cc1a2447860205a25c0c411ed15d522ec75b67239a921be41"
    entropy: ["d4c624702a043a0f84835b747960aa29"]
    secret: "1307f9f5f554156b14b8d25abd275b5c7ba96b06a28c6ae9b7ef4f973f554598"
