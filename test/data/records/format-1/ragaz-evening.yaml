game: ragaz
version: 1
players: [Pizol, Anna, Jürg]
bankroll: 1000
deals:
  - bets:
      - { player: Pizol, box: 3, stake: 10 }
      - { player: Anna, box: 4, stake: 25.50 }
    cards: 2c 6d 7d 9c 4h Kd Qc 3s Kc
    moves: [Pizol double, Anna hit, Anna stand]
  - join: { Jürg: 1000 }
    bets:
      - { player: Pizol, box: 3, stake: 10 }
      - { player: Anna, box: 4, stake: 25.50 }
      - { player: Jürg, box: 5, stake: 25.50 }
    cards: 9h 4c 9c 3c 5h 5d 9s Qh Kd 7s 3s 5c
    moves: [Pizol stand, Anna hit, Anna stand, Jürg double]
  - bets:
      - { player: Pizol, box: 3, stake: 10 }
      - { player: Anna, box: 4, stake: 25.50 }
      - { player: Jürg, box: 5, stake: 25.50 }
    cards: Td 9c Ts Th 5d 9c 5d Ks 7d Ks
    moves: [Pizol hit, Anna hit, Jürg stand]
  - leave: [Jürg]
    bets:
      - { player: Pizol, box: 3, stake: 10 }
      - { player: Anna, box: 4, stake: 25.50 }
    cards: Ac 2s Ts 8d Qs Ah 2s 9d
    moves: [Pizol stand, Anna hit, Anna stand]
  - refill: { Anna: 25.50 }
    bets:
      - { player: Pizol, box: 3, stake: 10 }
      - { player: Anna, box: 4, stake: 25.50 }
    cards: 6s Qs Qs 8s 7h Qh Ah 3c 5s
    moves: [Pizol hit, Anna hit, Anna stand]
proofs:
  - deal: 1
    commitment: "76f3e9fe601a637cc1a2447860205a25c0c411ed15d522ec75b67239a921be41"
    entropy: ["d4c624702a043a0f84835b747960aa29"]
    secret: "1307f9f5f554156b14b8d25abd275b5c7ba96b06a28c6ae9b7ef4f973f554598"
  - deal: 2
    commitment: "ba280fe1484ad498b99321fe89fe15034e2584cd0c8c83031d455b28b9579c1a"
    entropy: ["53610686ae7e4e0c0fc52e0bcece6c53", "1d48f343c8e894f12152b01ac018a175"]
    secret: "a9dd075895699e8cba710c0b77ea10d30e7c559d86f7f49e51ca460036faa678"
  - deal: 3
    commitment: "7d88b0999070571c6610481422e58194c4556c21b84ce3779d9c03a6e2c3df01"
    entropy: ["9e78ddd90d4c022f72c0ba8f83e167f0", "7139c601867e2a04e3bf770c38804847"]
    secret: "2c2d50df5541803d3685bdfa128501ac0ec0c4b0bbdcb6e38f8aa7b5b680f103"
  - deal: 4
    commitment: "bf5b9d1ec5120da97547f86ee627d999f9ad0dfc77fa21bed0543feb4753cd3b"
    entropy: ["14c60d2d78454be6cbdc8363fe12cfa9"]
    secret: "365b9f6b155e85518daa24886c869a47dee2f90c7c5fe581b910d12f7daf15c2"
  - deal: 5
    commitment: "f1f610238f7d898f3d2b8c79cf0c1c6286b65b7340b272423621ec0a65feec9f"
    entropy: ["d8c3f453c725c1c04ab47850f31ef87a"]
    secret: "4b625ab3695aa9373111ed43d189ca4f60e88d7459f24d46891dd63e39e913ac"
