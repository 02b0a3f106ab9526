# Anna is in, and Beat has one trump and two high clubs. `spieltisch advise` says whether he should play.
game: ramser
players: [Anna, Beat, Cleo, Dani]
deals:
  - hands:
      Anna: Ah Kh 9c 8c 7s
      Beat: Qh Ac Kc Ts 9s
      Cleo: Jd Td 9d Js 8s
      Dani: 7d Jh As Ks 7c
    blind: Ad Kd Qd Qs Qc
    stock: Th 9h 8h 7h 8d Jc Tc
    moves: [Anna keep, Beat keep, Cleo blind, Dani exchange 7c, Anna in]
