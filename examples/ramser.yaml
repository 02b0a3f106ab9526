# One deal of Ramser, card by card. Hearts are trump, and Dani holds the Bälli.
game: ramser
players: [Anna, Beat, Cleo, Dani] # in playing order; the last one deals first
deals:
  - hands:
      Anna: Ah Kh 9c 8c 7s
      Beat: Qh Ac Kc Ts 9s
      Cleo: Jd Td 9d Js 8s
      Dani: 7d Jh As Ks 7c
    blind: Ad Kd Qd Qs Qc
    stock: Th 9h 8h 7h 8d Jc Tc # top card first
    moves:
      [Anna keep, Beat keep, Cleo blind, Dani exchange 7c,
       Anna in, Beat in, Cleo out, Dani in,
       Anna play Ah, Beat play Qh, Dani play Th,
       Anna play Kh, Beat play 9s, Dani play 7d,
       Dani play As, Anna play 7s, Beat play Ts,
       Cleo ask,
       Dani play Ks, Anna play 8c, Beat play Kc,
       Dani play Jh, Anna play 9c, Beat play Ac]
