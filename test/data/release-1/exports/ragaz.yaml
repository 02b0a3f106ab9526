game: ragaz
version: 1
players: [Pizol, Anna, Beat K., Säntis]
bankroll: 1000
deals:
  - bets:
      - { player: Säntis, box: 2, stake: 10 }
      - { player: Pizol, box: 3, stake: 10 }
      - { player: Anna, box: 4, stake: 10.50, perfectPairs: 5, houseMoney: 5 }
      - { player: Beat K., box: 5, stake: 10.50, perfectPairs: 5, houseMoney: 5 }
    cards: Ad 4s 7s 8s 6c 5s Ad 5d Qh 9c 6c 8h 4c
    moves: [Säntis double, Pizol double, Anna stand, Beat K. stand]
  - bets:
      - { player: Säntis, box: 2, stake: 10 }
      - { player: Pizol, box: 3, stake: 10 }
      - { player: Anna, box: 4, stake: 10.50, perfectPairs: 5, houseMoney: 5 }
      - { player: Beat K., box: 5, stake: 10.50, perfectPairs: 5, houseMoney: 5 }
    cards: 2d 9d 2c Ad 3c Ts 5d 2s 3d Qd Jc 8c 3s 6c 3c Ah 5h
    moves: [Anna add 20, Säntis hit, Pizol stand, Anna split, Anna stand, Anna stand, Beat K. stand]
  - bets:
      - { player: Säntis, box: 2, stake: 10 }
      - { player: Pizol, box: 3, stake: 10 }
      - { player: Anna, box: 4, stake: 10.50, perfectPairs: 5, houseMoney: 5 }
      - { player: Beat K., box: 5, stake: 10.50, perfectPairs: 5, houseMoney: 5 }
    cards: 4h 3s Jc Kh 7s 5d 7d 7h Kc 3d As Td Td 5c 2d 6c 7h
    moves:
      [Beat K. add 20, Säntis hit, Säntis hit, Säntis hit, Pizol double, Anna stand, Beat K. split,
       Beat K. stand, Beat K. stand]
  - refill: { Beat K.: 46.50 }
    bets:
      - { player: Säntis, box: 2, stake: 10 }
      - { player: Pizol, box: 3, stake: 10 }
      - { player: Anna, box: 4, stake: 10.50, perfectPairs: 5, houseMoney: 5 }
    cards: Ks Jh 4c 9h Js 7s 4h 6s Td 6h Jc
    moves: [Anna add 20, Säntis stand, Pizol stand, Anna split, Anna stand, Anna stand]
  - leave: [Beat K.]
    bets:
      - { player: Säntis, box: 2, stake: 10 }
      - { player: Pizol, box: 3, stake: 10 }
      - { player: Anna, box: 4, stake: 10.50, perfectPairs: 5, houseMoney: 5 }
    cards: Qc 3c Ts 5s 5s 6d 8c Ad 2s Th
    moves: [Säntis stand, Pizol double, Anna stand]
  - leave: [Pizol]
    join: { Beat K.: 1000 }
    bets:
      - { player: Säntis, box: 2, stake: 10 }
      - { player: Anna, box: 4, stake: 10.50, perfectPairs: 5, houseMoney: 5 }
      - { player: Beat K., box: 5, stake: 10.50, perfectPairs: 5, houseMoney: 5 }
    cards: Js Js Tc Kd 5s 2h 6c 2d Qh
    moves: [Säntis hit, Säntis stand, Anna stand, Beat K. stand]
  - bets:
      - { player: Säntis, box: 2, stake: 10 }
      - { player: Anna, box: 4, stake: 10.50, perfectPairs: 5, houseMoney: 5 }
      - { player: Beat K., box: 5, stake: 10.50, perfectPairs: 5, houseMoney: 5 }
    cards: 8h 3d 4d 8d 9d 8h 5d Th
    moves: [Beat K. add 25, Säntis stand, Anna stand, Beat K. stand]
  - bets:
      - { player: Säntis, box: 2, stake: 10 }
      - { player: Anna, box: 4, stake: 10.50, perfectPairs: 5, houseMoney: 5 }
      - { player: Beat K., box: 5, stake: 10.50, perfectPairs: 5, houseMoney: 5 }
    cards: 9c Ad 3h 4d Qd Td Ks 8h 7s
    moves: [Säntis stand, Beat K. stand]
proofs:
  - deal: 1
    commitment: "76f3e9fe601a637cc1a2447860205a25c0c411ed15d522ec75b67239a921be41"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "1307f9f5f554156b14b8d25abd275b5c7ba96b06a28c6ae9b7ef4f973f554598"
  - deal: 2
    commitment: "83dcc2aaf9a4eeb6523699436e443e903c9cfe7f4b2d15be131574b11a918f37"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "c625e5eedbb4c4e587d9b73dd74eb41185dcbb876e2e91e884fc46a5059b557a"
  - deal: 3
    commitment: "da3dffbb7a7a58950f171dd8cc690f9aaaf2c4b8722478da178ac6f3c96108b5"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "3001c293de705df6586041309721b5d2f5662c2afdf67eb10e6883a9d51e0027"
  - deal: 4
    commitment: "28ba96a55f639afb7150e64a505b8cea1431efe0cfc3e0bfd974b0eb7a9255eb"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "a220ab1e50b015fdd3814f53e565b5a9e066b046564c7a653471e7290e613442"
  - deal: 5
    commitment: "38588c48ce0bfc78fb74ec0dbfc7ecf7557a5fa638868320457cb608d45a9c22"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "a4b5cff7c7d121efb6f1994ff06b2e824eeac1be58c67bc41eb20c295c46cbbe"
  - deal: 6
    commitment: "978a2a4de6cd73a88fe9348f5baaa4c0b73ed0aa5c2ea546485ced9912042614"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "81e445156c944d3a1c8ff412787c66369e2822e59fc2d70904aeb7ed32eff628"
  - deal: 7
    commitment: "a7da43666d682b82abdec259f48e7f314b6b678e08e2db7c3d6a05a1d44075fd"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "bb4e3b65b13e1612e99e92c284fbf449a2c16da87da25aac4bf15cff4b4cfea7"
  - deal: 8
    commitment: "a842266c1ad31129affee4fce036faf5a8e894e3f63b3a2a8c5bb89a62455fea"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "58416faab65b8b2db359297337f25eb6fc83fe6752f1fb6b6e6a35e5e75884f3"
