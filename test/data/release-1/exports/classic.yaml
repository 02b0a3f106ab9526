game: classic
version: 1
rules:
  decks: 1
  surrender: late
players: [Pizol, Anna, Beat K., Säntis]
bankroll: 1000
deals:
  - shuffle: true
    bets:
      - { player: Säntis, box: 2, stake: 2 }
      - { player: Pizol, box: 3, stake: 2 }
      - { player: Anna, box: 4, stake: 10.50 }
      - { player: Beat K., box: 5, stake: 10.50 }
    cards: 6d 2s Ah As 8s 5h 5c 8c 8h 9h Td 6s Qc
    moves: [Säntis double, Pizol hit, Pizol hit, Anna stand, Beat K. stand]
  - bets:
      - { player: Säntis, box: 2, stake: 2 }
      - { player: Pizol, box: 3, stake: 2 }
      - { player: Anna, box: 4, stake: 10.50 }
      - { player: Beat K., box: 5, stake: 10.50 }
    cards: 7c 5d 6h Kh 3h Kd Ac 3d Js 7s 6c 4s Qh Th 8d
    moves:
      [Säntis stand, Pizol hit, Pizol hit, Pizol stand, Anna stand, Beat K. split, Beat K. stand,
       Beat K. stand]
  - bets:
      - { player: Säntis, box: 2, stake: 2 }
      - { player: Pizol, box: 3, stake: 2 }
      - { player: Anna, box: 4, stake: 10.50 }
      - { player: Beat K., box: 5, stake: 10.50 }
    cards: 7h 5s 2d Kc 9c Ts Jd Qs 9s Jh 7d
    moves: [Säntis stand, Pizol hit, Anna stand, Beat K. stand]
  - bets:
      - { player: Säntis, box: 2, stake: 2 }
      - { player: Pizol, box: 3, stake: 2 }
      - { player: Anna, box: 4, stake: 10.50 }
    cards: Tc 2h 2c 4d 3c Qd 4c Jc Ks
    moves: [Säntis stand, Pizol stand, Anna stand]
  - leave: [Beat K.]
    shuffle: true
    bets:
      - { player: Säntis, box: 2, stake: 2 }
      - { player: Pizol, box: 3, stake: 2 }
      - { player: Anna, box: 4, stake: 10.50 }
    cards: 8c Jc Th 2c 2h 2d 7h 7d 5s Ac 3c 5d
    moves: [Säntis double, Pizol hit, Pizol stand, Anna stand]
  - leave: [Pizol]
    join: { Beat K.: 1000 }
    bets:
      - { player: Säntis, box: 2, stake: 2 }
      - { player: Anna, box: 4, stake: 10.50 }
      - { player: Beat K., box: 5, stake: 10.50 }
    cards: Ah 6c 5c Td 9h 6d 6h Qc 2s Js
    moves: [Säntis stand, Anna split, Anna stand, Anna stand, Beat K. stand]
  - bets:
      - { player: Säntis, box: 2, stake: 2 }
      - { player: Anna, box: 4, stake: 10.50 }
      - { player: Beat K., box: 5, stake: 10.50 }
    cards: Ts Ks 4d 4h 9c 6s 8d 7s 3s 4c
    moves: [Säntis stand, Anna stand, Beat K. stand]
  - bets:
      - { player: Säntis, box: 2, stake: 2 }
      - { player: Anna, box: 4, stake: 10.50 }
      - { player: Beat K., box: 5, stake: 10.50 }
    cards: Ad 8s 5h Kd 3d Qh 9s 8h Tc Qs
    moves: [Säntis hit, Säntis hit, Anna stand, Beat K. stand]
proofs:
  - deal: 1
    commitment: "ba280fe1484ad498b99321fe89fe15034e2584cd0c8c83031d455b28b9579c1a"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "a9dd075895699e8cba710c0b77ea10d30e7c559d86f7f49e51ca460036faa678"
  - deal: 5
    commitment: "1521739706e5a44d1aa7fe6f615b3c4958de9666ca4361ed590a8b7400a37356"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "ca32a0b52b2fb4b0c51bfe734578ab29f6cfd3397ee4f49b89a273289b9be64e"
