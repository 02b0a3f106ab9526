game: ramser
version: 1
rules:
  target: 6
players: [Anna, Pizol, Säntis, Rigi]
deals:
  - hands:
      Anna: Kc Qd 9c 8s 9h
      Pizol: Ac 7d Js Tc Qs
      Säntis: Td 9d 8h Kh Jd
      Rigi: Ts Qc Ks 8d 8c
    blind: 7s Jh As Qh Ad
    stock: 9s Kd Jc Th 7c Ah 7h
    moves:
      [Anna blind, Rigi exchange 8d, Anna out, Pizol in, Säntis out, Rigi in, Pizol play Js,
       Rigi play Ks, Rigi play 9s, Pizol play Qs, Pizol play 7d, Rigi play Ts, Pizol play Ac,
       Rigi play 8c, Pizol play Tc, Rigi play Qc]
  - hands:
      Pizol: 8s Th Ac Qd Tc
      Säntis: 9d Ad 9s Qc Kd
      Rigi: Ah Kh 8d Ks 9c
      Anna: 8c 9h Qh Js Jh
    blind: 8h 7c Kc As 7h
    stock: Ts 7d 7s Jd Qs Td Jc
    moves:
      [Pizol blind, Anna keep, Pizol in, Säntis in, Rigi in, Anna out, Pizol play 8h, Säntis play 9s,
       Rigi play Kh, Säntis play Kd, Rigi play 8d, Pizol play As, Pizol play 7h, Säntis play 9d,
       Rigi play Ah, Rigi play Ks, Pizol play 7c, Säntis play Ad, Rigi play 9c, Pizol play Kc,
       Säntis play Qc]
  - hands:
      Säntis: 8h 8c Ts As Js
      Rigi: 9d 7d 7c 8d Th
      Anna: 7h Ad Jc Kc 9s
      Pizol: Jd Qd Td Kd Qs
    blind: Kh 8s Qc 9c Qh
    stock: Ks Jh 9h Tc Ac Ah 7s
    moves:
      [Säntis keep, Rigi blind, Pizol exchange Td, Säntis in, Rigi out, Anna in, Pizol in,
       Säntis play 8h, Anna play 7h, Pizol play Qs, Pizol play Ks, Säntis play As, Anna play 9s,
       Säntis play 8c, Anna play Kc, Pizol play Jd, Anna play Ad, Pizol play Qd, Säntis play Ts,
       Säntis play Js, Anna play Jc, Pizol play Kd, Pizol pick Bratwurst]
  - hands:
      Rigi: 9d 7h Qh Qd Tc
      Anna: Kc Kd Jh Qc Jc
      Pizol: Ad Ts Th Kh Qs
      Säntis: Ks Ac 7s As Td
    blind: 8h 9s 8s 7c 7d
    stock: 8d 9c 8c Js Ah Jd 9h
    moves:
      [Rigi keep, Anna blind, Säntis exchange 7s, Rigi in, Anna out, Pizol in, Säntis in,
       Rigi play 7h, Pizol play Kh, Säntis play 8d, Säntis play Td, Rigi play Qd, Pizol play Ad,
       Pizol play Ts, Säntis play Ks, Rigi play 9d, Rigi play Qh, Pizol play Th, Säntis play As,
       Rigi play Tc, Pizol play Qs, Säntis play Ac, Rigi pick Cervelat, Säntis pick Landjäger]
  - hands:
      Anna: 7s Ac Qd 7d Ks
      Pizol: 7c 8d 8h As Js
      Säntis: Ah Kc Jh Ts 9d
      Rigi: 7h Ad 8s Jc Td
    blind: 9c Qc Jd 9s Qs
    stock: Kd Tc Th 8c 9h Qh Kh
    moves:
      [Anna blind, Rigi exchange 8s, Anna out, Pizol in, Säntis in, Rigi in, Pizol play 8d,
       Säntis play 9d, Rigi play Td, Rigi play Ad, Pizol play 7c, Säntis play Ts, Rigi play Kd,
       Pizol play 8h, Säntis play Jh, Rigi play Jc, Pizol play Js, Säntis play Kc, Säntis play Ah,
       Rigi play 7h, Pizol play As]
  - hands:
      Pizol: Qh 7d Ks 9h Jc
      Säntis: Js Kh Jd 8c Jh
      Rigi: Ts 7s Ah Th Qd
      Anna: Tc 7c 7h 9d 8s
    blind: Kd 8d As Ad Kc
    stock: 9c Qs Ac 9s 8h Qc Td
    moves:
      [Pizol keep, Säntis blind, Anna keep, Pizol in, Säntis in, Rigi in, Anna out, Pizol play Ks,
       Säntis play As, Rigi play 7s, Säntis play Kc, Rigi play Ts, Pizol play 7d, Pizol play 9h,
       Säntis play 8d, Rigi play Th, Rigi play Ah, Pizol play Qh, Säntis play Kd, Rigi play Qd,
       Pizol play Jc, Säntis play Ad]
proofs:
  - deal: 1
    commitment: "76f3e9fe601a637cc1a2447860205a25c0c411ed15d522ec75b67239a921be41"
    entropy: ["d4c624702a043a0f84835b747960aa29"]
    secret: "1307f9f5f554156b14b8d25abd275b5c7ba96b06a28c6ae9b7ef4f973f554598"
  - deal: 2
    commitment: "ba280fe1484ad498b99321fe89fe15034e2584cd0c8c83031d455b28b9579c1a"
    entropy: ["53610686ae7e4e0c0fc52e0bcece6c53"]
    secret: "a9dd075895699e8cba710c0b77ea10d30e7c559d86f7f49e51ca460036faa678"
  - deal: 3
    commitment: "7d88b0999070571c6610481422e58194c4556c21b84ce3779d9c03a6e2c3df01"
    entropy: ["9e78ddd90d4c022f72c0ba8f83e167f0"]
    secret: "2c2d50df5541803d3685bdfa128501ac0ec0c4b0bbdcb6e38f8aa7b5b680f103"
  - deal: 4
    commitment: "bf5b9d1ec5120da97547f86ee627d999f9ad0dfc77fa21bed0543feb4753cd3b"
    entropy: ["14c60d2d78454be6cbdc8363fe12cfa9"]
    secret: "365b9f6b155e85518daa24886c869a47dee2f90c7c5fe581b910d12f7daf15c2"
  - deal: 5
    commitment: "f1f610238f7d898f3d2b8c79cf0c1c6286b65b7340b272423621ec0a65feec9f"
    entropy: ["d8c3f453c725c1c04ab47850f31ef87a"]
    secret: "4b625ab3695aa9373111ed43d189ca4f60e88d7459f24d46891dd63e39e913ac"
  - deal: 6
    commitment: "1521739706e5a44d1aa7fe6f615b3c4958de9666ca4361ed590a8b7400a37356"
    entropy: ["71dc0cbc98e690ef2bdc8e43d2f1dc95"]
    secret: "ca32a0b52b2fb4b0c51bfe734578ab29f6cfd3397ee4f49b89a273289b9be64e"
