game: classic
version: 1
rules:
  decks: 1
  penetration: 0.9
players: [Tödi, Rigi, Pizol, Anna, Säntis, Pilatus, Jürg]
bankroll: 1000
deals:
  - shuffle: true
    bets:
      - { player: Tödi, box: 1, stake: 2 }
      - { player: Rigi, box: 2, stake: 2 }
      - { player: Pizol, box: 3, stake: 2 }
      - { player: Anna, box: 4, stake: 25.50 }
      - { player: Säntis, box: 5, stake: 2 }
      - { player: Pilatus, box: 6, stake: 2 }
    cards: Jd Kh 9h Qc Qh Td 7c As 5c 3c Kc 6s Ac Tc Ks 7s Kd 8c
    moves: [Rigi hit, Pizol hit, Pizol stand, Anna hit, Säntis hit]
  - join: { Jürg: 1000 }
    refill: { Anna: 25.50 }
    bets:
      - { player: Tödi, box: 1, stake: 2 }
      - { player: Rigi, box: 2, stake: 2 }
      - { player: Pizol, box: 3, stake: 2 }
      - { player: Anna, box: 4, stake: 25.50 }
      - { player: Säntis, box: 5, stake: 2 }
      - { player: Pilatus, box: 6, stake: 2 }
      - { player: Jürg, box: 7, stake: 25.50 }
    cards: Th 7h 9c 3s 2c Jh 4h 5h 6h Qd 8h 9d Js 2h 8d Ad Qs 5d
    moves: [Tödi stand, Rigi stand, Pizol stand, Anna hit, Säntis stand, Pilatus stand, Jürg stand]
  - refill: { Anna: 25.50 }
    bets:
      - { player: Tödi, box: 1, stake: 2 }
      - { player: Rigi, box: 2, stake: 2 }
      - { player: Pizol, box: 3, stake: 2 }
      - { player: Anna, box: 4, stake: 25.50 }
      - { player: Säntis, box: 5, stake: 2 }
      - { player: Pilatus, box: 6, stake: 2 }
      - { player: Jürg, box: 7, stake: 25.50 }
    cards: 9s 4c 3d 3h 2d 5s 2s 7d 8s 4d Jc 6c 4s Ts Ah 6d 6s As 5d Ks Kd Jd 7c Th Kc 5h
    moves:
      [Tödi stand, Rigi hit, Rigi hit, Rigi hit, Rigi stand, Pizol hit, Anna hit, Anna stand,
       Säntis hit, Säntis hit, Pilatus hit, Jürg hit, Jürg stand]
  - leave: [Jürg]
    shuffle: true
    bets:
      - { player: Tödi, box: 1, stake: 2 }
      - { player: Rigi, box: 2, stake: 2 }
      - { player: Pizol, box: 3, stake: 2 }
      - { player: Anna, box: 4, stake: 25.50 }
      - { player: Säntis, box: 5, stake: 2 }
      - { player: Pilatus, box: 6, stake: 2 }
    cards: Th 5h 3c 6c 7s Qd Kd Ah Qs Qh Jc As Ks 9h Ts 8d 8h 8c Ac
    moves: [Rigi hit, Pizol hit, Anna hit, Säntis hit, Säntis hit, Säntis stand, Pilatus stand]
  - bets:
      - { player: Tödi, box: 1, stake: 2 }
      - { player: Rigi, box: 2, stake: 2 }
      - { player: Pizol, box: 3, stake: 2 }
      - { player: Anna, box: 4, stake: 25.50 }
      - { player: Säntis, box: 5, stake: 2 }
      - { player: Pilatus, box: 6, stake: 2 }
    cards: 7h Ad 2c 2s Qc 4s 2d 6h 9d 4h 5d 2h 4d 4c 3d Jd 6d 8s 9c Jh 5c
    moves:
      [Tödi stand, Rigi stand, Pizol hit, Pizol hit, Pizol stand, Anna hit, Anna stand, Säntis hit,
       Säntis stand, Pilatus hit, Pilatus stand]
  - refill: { Anna: 25.50 }
    bets:
      - { player: Tödi, box: 1, stake: 2 }
      - { player: Rigi, box: 2, stake: 2 }
      - { player: Pizol, box: 3, stake: 2 }
      - { player: Anna, box: 4, stake: 25.50 }
      - { player: Säntis, box: 5, stake: 2 }
      - { player: Pilatus, box: 6, stake: 2 }
    cards: 5s 3h Js 7d Kc 7c 3s Kh Tc Td 9s 6s As 2c 4d 5h Jc
    moves: [Tödi stand, Rigi stand, Pizol stand, Anna hit, Anna stand, Säntis stand, Pilatus stand]
  - shuffle: true
    bets:
      - { player: Tödi, box: 1, stake: 2 }
      - { player: Rigi, box: 2, stake: 2 }
      - { player: Pizol, box: 3, stake: 2 }
      - { player: Anna, box: 4, stake: 25.50 }
      - { player: Säntis, box: 5, stake: 2 }
      - { player: Pilatus, box: 6, stake: 2 }
    cards: Qd Js 6s 5h Ts Th As 3c 8d Ad 9s 2s 2c 5c 4d 7h 7s Td 9h 3d
    moves:
      [Tödi decline, Rigi decline, Pizol decline, Säntis decline, Pilatus decline, Anna insure 12.75,
       Tödi hit, Tödi stand, Rigi stand, Pizol hit, Pizol hit, Anna stand, Säntis hit, Pilatus hit]
proofs:
  - deal: 1
    commitment: "76f3e9fe601a637cc1a2447860205a25c0c411ed15d522ec75b67239a921be41"
    entropy: ["d4c624702a043a0f84835b747960aa29"]
    secret: "1307f9f5f554156b14b8d25abd275b5c7ba96b06a28c6ae9b7ef4f973f554598"
  - deal: 3
    commitment: "ba280fe1484ad498b99321fe89fe15034e2584cd0c8c83031d455b28b9579c1a"
    entropy: ["9e78ddd90d4c022f72c0ba8f83e167f0", "7139c601867e2a04e3bf770c38804847"]
    secret: "a9dd075895699e8cba710c0b77ea10d30e7c559d86f7f49e51ca460036faa678"
  - deal: 4
    commitment: "7d88b0999070571c6610481422e58194c4556c21b84ce3779d9c03a6e2c3df01"
    entropy: ["14c60d2d78454be6cbdc8363fe12cfa9"]
    secret: "2c2d50df5541803d3685bdfa128501ac0ec0c4b0bbdcb6e38f8aa7b5b680f103"
  - deal: 6
    commitment: "bf5b9d1ec5120da97547f86ee627d999f9ad0dfc77fa21bed0543feb4753cd3b"
    entropy: ["71dc0cbc98e690ef2bdc8e43d2f1dc95"]
    secret: "365b9f6b155e85518daa24886c869a47dee2f90c7c5fe581b910d12f7daf15c2"
  - deal: 7
    commitment: "f1f610238f7d898f3d2b8c79cf0c1c6286b65b7340b272423621ec0a65feec9f"
    entropy: ["1cfabee61593dd91b47a76c435c75db1"]
    secret: null
