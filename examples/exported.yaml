# Two deals as a table exported them, with the proofs that `spieltisch verify` checks.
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
proofs:
  - deal: 1
    commitment: "76f3e9fe601a637cc1a2447860205a25c0c411ed15d522ec75b67239a921be41"
    entropy: ["d4c624702a043a0f84835b747960aa29"]
    secret: "1307f9f5f554156b14b8d25abd275b5c7ba96b06a28c6ae9b7ef4f973f554598"
  - deal: 2
    commitment: "ba280fe1484ad498b99321fe89fe15034e2584cd0c8c83031d455b28b9579c1a"
    entropy: ["53610686ae7e4e0c0fc52e0bcece6c53", "1d48f343c8e894f12152b01ac018a175"]
    secret: "a9dd075895699e8cba710c0b77ea10d30e7c559d86f7f49e51ca460036faa678"
