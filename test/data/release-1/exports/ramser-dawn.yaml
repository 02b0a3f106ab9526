game: ramser
version: 1
rules:
  target: 6
players: [Anna, Pizol, Cleo, Beat, Säntis]
start:
  players: [Anna, Pizol, Cleo, Beat]
deals:
  - hands:
      Anna: Ks 7h As Qh Ad
      Pizol: Td 8h 8s Kh Ts
      Cleo: Qs 7d 7s 9h Kd
      Beat: 9s Ah Kc Tc Jh
    blind: 8c Jc Th 8d Ac
    stock: Js 7c Qd Qc Jd 9c 9d
    moves:
      [Anna blind, Beat keep, Anna in, Pizol in, Cleo in, Beat in, Anna play 8c, Pizol play 8s,
       Cleo play Qs, Beat play Kc, Cleo play 7s, Beat play 9s, Anna play Jc, Pizol play Ts,
       Pizol play Kh, Cleo play 9h, Beat play Ah, Anna play Th, Beat play Tc, Anna play Ac,
       Pizol play 8h, Cleo play 7d, Cleo play Kd, Beat play Jh, Anna play 8d, Pizol play Td]
  - hands:
      Pizol: As Kh Ad Qd Th
      Cleo: 7c 8d Ks 9h Js
      Beat: Jh Jc Qs Kd Jd
      Anna: 9c 7s 8s 9s Tc
    blind: 7h Kc 7d 8c 8h
    stock: Ts Ac Ah Td Qc 9d Qh
    moves:
      [Pizol keep, Cleo keep, Beat blind, Anna keep, Pizol in, Cleo in, Beat in, Anna in,
       Pizol play As, Cleo play Js, Beat play 7d, Anna play 7s, Pizol play Ad, Cleo play 8d,
       Beat play 7h, Anna play 8s, Anna play 9c, Pizol play Th, Cleo play 7c, Beat play Kc,
       Beat play 8c, Anna play Tc, Pizol play Qd, Cleo play Ks, Cleo play 9h, Beat play 8h,
       Anna play 9s, Pizol play Kh]
  - hands:
      Cleo: Ac 9s Jd Ad Ks
      Beat: Th Kc 8d 9c Qh
      Anna: 8s 7d 9h 7h 7c
      Pizol: As 8c Ts Jc Tc
    blind: Qd 9d Jh Qc Td
    stock: 7s Qs Kd Kh Js 8h Ah
    moves:
      [Cleo keep, Beat blind, Pizol exchange 8c, Cleo in, Beat in, Anna in, Pizol in, Cleo play Ac,
       Beat play Qc, Anna play 7c, Pizol play Tc, Cleo play 9s, Beat play Qd, Anna play 8s,
       Pizol play Ts, Pizol play As, Cleo play Ks, Beat play 9d, Anna play 7d, Pizol play Jc,
       Cleo play Jd, Beat play Jh, Anna play 9h, Pizol play 7s, Cleo play Ad, Beat play Td,
       Anna play 7h, Pizol pick Bratwurst]
  - hands:
      Beat: 8h Ah Jh Qc 8s
      Anna: Kc Th 8d Ad 9s
      Pizol: 7c 7d Ts Kd Td
      Cleo: 7h 9c Qd Qs 9d
    blind: Js As Qh Ac 7s
    stock: Kh Tc Jd 9h Jc 8c Ks
    moves:
      [Beat blind, Cleo exchange 9d, Beat in, Anna in, Pizol in, Cleo in, Beat play Js, Anna play 9s,
       Pizol play Ts, Cleo play Qs, Cleo play 7h, Beat play Qh, Anna play Th, Pizol play 7d,
       Pizol play Kd, Cleo play Qd, Beat play As, Anna play 8d, Pizol play Td, Cleo play Kh,
       Beat play Ac, Anna play Ad, Cleo play 9c, Beat play 7s, Anna play Kc, Pizol play 7c,
       Cleo pick Cervelat]
  - hands:
      Anna: 9c 7c 7d 8s 8d
      Pizol: Kc Jd Tc Td 7h
      Cleo: Ts Kd Jh 9h Ks
      Beat: Kh As Ac Qc Th
    blind: 9d Jc 8h Ad Qd
    stock: 8c Ah 9s Qh Js 7s Qs
    moves:
      [Anna blind, Beat keep, Anna in, Pizol in, Cleo out, Beat in, Anna play 9d, Pizol play Jd,
       Beat play Ac, Beat play Qc, Anna play Jc, Pizol play Kc, Pizol play Td, Beat play Kh,
       Anna play Ad, Anna play 8h, Pizol play 7h, Beat play Th, Beat play As, Anna play Qd,
       Pizol play Tc, Beat cut, Anna ask]
  - hands:
      Pizol: Qc 8s Js Th Jd
      Cleo: Qd 9s 7c Td Ks
      Beat: Jh As Qs Kc 7h
      Anna: Kd Ah Ad 7d 8c
    blind: Tc 9c 8h Ac 9h
    stock: Kh 7s Qh Jc 9d 8d Ts
    moves:
      [Pizol blind, Anna keep, Pizol in, Cleo in, Beat in, Anna in, Pizol play Ac, Cleo play 7c,
       Beat play Kc, Anna play 8c, Pizol play 8h, Cleo play Qd, Beat play Jh, Anna play Ah,
       Anna play Kd, Pizol play 9h, Cleo play Td, Beat play 7h, Pizol play Tc, Cleo play 9s,
       Beat play As, Anna play 7d, Anna play Ad, Pizol play 9c, Cleo play Ks, Beat play Qs,
       Pizol pick Landjäger]
  - hands:
      Cleo: Kc 7d 7h 8h Qd
      Beat: 8c Qh Ts 9d 8s
      Anna: Qc As Tc 9c 9s
      Pizol: Js Qs Ad Jd Jh
    blind: Ah Ac Td 8d 7s
    stock: Jc Kh 9h 7c Kd Ks Th
    moves:
      [Cleo blind, Pizol exchange Jd, Cleo in, Beat in, Anna in, Pizol in, Cleo play Ah, Beat play Qh,
       Anna play Qc, Pizol play Jh, Anna play Tc, Pizol play Jc, Cleo play Ac, Beat play 8c,
       Cleo play Td, Beat play 9d, Anna play 9c, Pizol play Ad, Anna play As, Pizol play Js,
       Cleo play 7s, Beat play Ts, Anna play 9s, Pizol play Qs, Cleo play 8d, Beat play 8s]
  - hands:
      Beat: Ts Jh Ac 7h Qs
      Anna: Qh Ah Qd Ks 9d
      Pizol: Ad Jd 9c Qc 8h
      Cleo: Kh 9h Kd Tc Jc
    blind: 8s As 8c Kc Th
    stock: 7c 7s 7d 9s Td Js 8d
    moves:
      [Beat blind, Cleo keep, Beat in, Anna in, Pizol in, Cleo in, Beat play 8s, Anna play Ks,
       Pizol play 9c, Cleo play Tc, Cleo play Jc, Beat play 8c, Anna play Qh, Pizol play Qc,
       Pizol play Ad, Cleo play Kd, Beat play Kc, Anna play Qd, Beat play As, Anna play Ah,
       Pizol play 8h, Cleo play Kh, Beat play Th, Anna play 9d, Pizol play Jd, Cleo play 9h]
  - hands:
      Anna: Jd Ah 8h 8d 9c
      Pizol: 9h Qd 7h 7d 7c
      Cleo: 9s Js 9d Tc Jh
      Beat: 7s Th Kh Ks Qc
    blind: 8s Ac Ad Ts Jc
    stock: 8c Kc Td Kd Qh As Qs
    moves:
      [Anna blind, Beat keep, Anna in, Pizol in, Cleo in, Beat in, Anna play 8s, Pizol play 7c,
       Cleo play 9s, Beat play 7s, Pizol play 7d, Cleo play Tc, Beat play Qc, Anna play Ac,
       Anna play Ad, Pizol play Qd, Cleo play 9d, Beat play Th, Anna play Ts, Pizol play 7h,
       Cleo play Js, Beat play Ks, Beat play Kh, Anna play Jc, Pizol play 9h, Cleo play Jh,
       Anna pick Cervelat]
  - hands:
      Pizol: Qd Th 9d 7h 8h
      Cleo: 8s 9s 7s 7d Kd
      Beat: 7c Kh 9h 9c Kc
      Anna: Tc 8d Ts Ad Jh
    blind: 8c Jc Td Jd Ks
    stock: As Js Ac Ah Qh Qs Qc
    moves:
      [Pizol blind, Anna keep, Pizol in, Cleo in, Beat in, Anna in, Pizol play Jc, Cleo play 8s,
       Beat play 7c, Anna play Tc, Cleo play 9s, Beat play Kh, Anna play Ts, Pizol play Ks,
       Pizol play Jd, Cleo play Kd, Beat play 9h, Anna play 8d, Cleo play 7s, Beat play 9c,
       Anna play Ad, Pizol play 8c, Cleo play 7d, Beat play Kc, Anna play Jh, Pizol play Td,
       Cleo pick Bratwurst]
  - hands:
      Cleo: 7h Ks 8h 8d 7c
      Beat: Ad Jh 9c Jd Qh
      Anna: Qs 7s Kd Ac Kh
      Pizol: Tc Qc Kc 8s 9s
    blind: 7d As 8c Ah Td
    stock: 9h Th Jc Qd Js 9d Ts
    moves:
      [Cleo blind, Pizol exchange 8s, Cleo in, Beat in, Anna in, Pizol out, Cleo play 7d,
       Beat play Jh, Anna play Kh, Cleo play Ah, Beat play Qh, Anna play Qs, Cleo play As,
       Beat play Ad, Anna play 7s, Cleo play 8c, Beat play 9c, Anna play Ac, Anna play Kd,
       Cleo play Td, Beat play Jd]
  - hands:
      Beat: Qh Jh Qd Ah 7d
      Anna: 9s As Tc Qs 9d
      Pizol: 9c Ks Ac 7h Ad
      Cleo: Kc Js Td 8d 8s
    blind: Jd Kh Ts 8h Jc
    stock: Qc Th Kd 8c 7s 9h 7c
    moves:
      - Beat keep
      - Anna blind
      - Cleo keep
      - Beat in
      - Anna in
      - Pizol in
      - Cleo in
      - Beat play Ah
      - Anna play Kh
      - Pizol play 7h
      - Cleo play Kc
      - Cleo play Js
      - Beat play 7d
      - Anna play Ts
      - Pizol play Ks
      - Beat play Qh
      - Anna play 8h
      - Pizol play 9c
      - Cleo play Td
      - Pizol play Ac
      - Cleo play 8d
      - Beat play Jh
      - Anna play Jc
      - Pizol play Ad
      - Cleo play 8s
      - Beat play Qd
      - Anna play Jd
      - Pizol pick Landjäger
      - round:
          players: [Anna, Pizol, Säntis, Beat]
          dealer: Beat
  - hands:
      Anna: Ah 8s Qh Ad 8h
      Pizol: Ks Tc Kc 7h 7s
      Säntis: Js Qd Kh Td 7c
      Beat: 9s Jc Ac Kd 9d
    blind: Ts As Qs Th 9c
    stock: Qc 9h 7d 8c 8d Jh Jd
    moves:
      [Anna blind, Beat exchange 9d, Anna in, Pizol in, Säntis out, Beat in, Anna play Ts,
       Pizol play Ks, Beat play 9s, Pizol play Tc, Beat play Ac, Anna play 9c, Beat play Kd,
       Anna play As, Pizol play Kc, Pizol play 7s, Beat play Jc, Anna play Qs, Beat play Qc,
       Anna play Th, Pizol play 7h]
  - hands:
      Pizol: Qd Kh 7s Qc As
      Säntis: Td Kd 8h Kc 8s
      Beat: 9s Ah 7d Ad Ac
      Anna: Jh 9c 9h 7c Qs
    blind: Jd 8c 8d Jc 9d
    stock: Js Ts Qh Th 7h Tc Ks
    moves:
      [Pizol keep, Säntis blind, Anna keep, Pizol in, Säntis out, Beat in, Anna in, Pizol play As,
       Beat play 9s, Anna play Qs, Pizol play 7s, Beat play 7d, Anna play Jh, Beat play Ac,
       Anna play 9c, Pizol play Qc, Beat play Ah, Anna play 9h, Pizol play Kh, Beat play Ad,
       Anna play 7c, Pizol play Qd, Beat pick Bratwurst, { buyer: Anna }, Beat owe 0.50, dawn]
proofs:
  - deal: 1
    commitment: "bf5b9d1ec5120da97547f86ee627d999f9ad0dfc77fa21bed0543feb4753cd3b"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "365b9f6b155e85518daa24886c869a47dee2f90c7c5fe581b910d12f7daf15c2"
  - deal: 2
    commitment: "c395092277229b67adfe99ae67d452978110e016bb2329a8fe189de3ece320a9"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "9ea14cf54e006eb9379e86e2dd365093c1cd347f7c2ab633095d2b78d5419e66"
  - deal: 3
    commitment: "4b1af2a4bd76364f03cc15fc9baf4c7fa36c9f6148a34a28947279c2023da066"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "a3eab764e75079ee8c326a0a3bda477fc9e7d37a2c80c518b469f8e2e11f6fcd"
  - deal: 4
    commitment: "8bf2e788b868a9e9659e691955cd45fa84832641560be3cb7a1921b92e2d0e54"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "b9ea39b7d2ecf9a8eeeaa584204382a3e22f6722bd682168a317dc8292aade3e"
  - deal: 5
    commitment: "d016001a017e3a48d214ba12507887eb6c0e5a08f191f647a0cbe2c0e10435ec"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "812cc2b15e7216b29f9672caafa81e6c94deefe8206fb627e8121c88af32d164"
  - deal: 6
    commitment: "fdcab43a91de018455f5f90fc968fd733016bcfd42534d6b9bfb9dcc52eec5a0"
    entropy:
      ["00000000000000000000000000000000", "00000000000000000000000000000000",
       "00000000000000000000000000000000"]
    secret: "576f1e553a437abfac64fd0997855da9c97304e0225d552faed21f8360ba3a7b"
  - deal: 7
    commitment: "c2e24eae537286fdd0ee42ebc94fb0e8cfc5d212b1e06ec696cce04c15cfeedb"
    entropy:
      ["00000000000000000000000000000000", "00000000000000000000000000000000",
       "00000000000000000000000000000000"]
    secret: "bc24be9479838110502924cefef6af68f9ea43110b049cd0ce96f95851255c08"
  - deal: 8
    commitment: "1cfdd28e36656c3ab5a6d0625bfa51f8e099afe6ceabace99d08f9cab17cd188"
    entropy:
      ["00000000000000000000000000000000", "00000000000000000000000000000000",
       "00000000000000000000000000000000"]
    secret: "c39d4ca5a78787feddcd226d51fadb2db1596e4984fc929859bb2a821101db02"
  - deal: 9
    commitment: "9e575e676093dd2b8d24291f7e5386e728f2076981fb65625e831ee40420e45f"
    entropy:
      ["00000000000000000000000000000000", "00000000000000000000000000000000",
       "00000000000000000000000000000000"]
    secret: "bb4ac0abfea8ca231060a0fa22e91cd2da3266efb940cc545971a1f3c4ac97cb"
  - deal: 10
    commitment: "724fd0c8ac6b89506768763062fac34214606612a334697304531b3bd739cd81"
    entropy:
      ["00000000000000000000000000000000", "00000000000000000000000000000000",
       "00000000000000000000000000000000"]
    secret: "bf48899575e84b1ccb684449c82df4276d8c839d5ab322c4604d38c1fa7758eb"
  - deal: 11
    commitment: "102502858132c02d6be8507cbe1f6ba112a37563250e109204d8f3ad6dbad90c"
    entropy:
      ["00000000000000000000000000000000", "00000000000000000000000000000000",
       "00000000000000000000000000000000"]
    secret: "307495906841d57442871d44f6b047df08083f1abd4e7583c2d8a87a7a342491"
  - deal: 12
    commitment: "b0da65f20799dbef855f775a7f2898ec92eaac3700852c91ffba6808637e125e"
    entropy:
      ["00000000000000000000000000000000", "00000000000000000000000000000000",
       "00000000000000000000000000000000"]
    secret: "30b4c75ff7babe3bf43da59a8cc3cc5766a441fc672f215bf1b7fd951b974533"
  - deal: 13
    commitment: "764dd69d2a0c3660ab3580e20efd4c61a2fc2ffaabfe0dac2c855e851470880f"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "b5a3d567f219ff21997081b31f5e96bace8a1f1f18b0872bb81e1fc2d1b3be53"
  - deal: 14
    commitment: "f3ac027dff55f78aec36712e13bae7f7a225822032f853190b58637d8ddd20f7"
    entropy: ["00000000000000000000000000000000"]
    secret: "85d266a5e42eedc99245c36fbf662c0abdf43705f5bcf96b9695553b9cf00f0f"
