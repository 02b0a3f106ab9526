game: ramser
version: 1
rules:
  target: 6
players: [Anna, Pizol, Cleo, Beat, Säntis]
start:
  players: [Anna, Pizol, Cleo, Beat]
deals:
  - hands:
      Anna: Jh 7d 7s Jd Qc
      Pizol: 8s Qd Kc Kh 8c
      Cleo: Kd Ah Ks 9d Ac
      Beat: Qs Tc 7h As Th
    blind: 8d Td Ad Qh 9h
    stock: 9s Jc Js 9c 8h Ts 7c
    moves:
      [Anna blind, Beat keep, Anna in, Pizol out, Cleo in, Beat in, Anna play 8d, Cleo play Kd,
       Beat play Qs, Beat play As, Anna play Td, Cleo play Ks, Beat play Tc, Anna play Ad,
       Cleo play Ac, Cleo play Ah, Beat play 7h, Anna play Qh, Cleo play 9d, Beat play Th,
       Anna play 9h]
  - hands:
      Pizol: Qs Ts Tc 8d Qd
      Cleo: Ad Ks Qh 7d 9c
      Beat: 8c Th As Kh Kd
      Anna: 9s Js Jc Qc Ac
    blind: 8s 9d 8h Jh 7s
    stock: Ah Jd Td Kc 9h 7h 7c
    moves:
      [Pizol blind, Anna keep, Pizol in, Cleo in, Beat in, Anna in, Pizol play 9d, Cleo play Ad,
       Beat play Kd, Anna play 9s, Cleo play Qh, Beat play Th, Anna play Js, Pizol play 8h,
       Cleo play Ks, Beat play As, Anna play Jc, Pizol play 7s, Beat play 8c, Anna play Qc,
       Pizol play Jh, Cleo play 9c, Pizol play 8s, Cleo play 7d, Beat play Kh, Anna play Ac,
       Cleo pick Bratwurst]
  - hands:
      Cleo: Td Ad 7h Ks Ts
      Beat: 7c 9c 7d Ah Jh
      Anna: Kd Qh Tc 9d 8d
      Pizol: 8h Qd 8c 8s Qs
    blind: Jd 9s 7s 9h Ac
    stock: Js Kc Kh Jc Th Qc As
    moves:
      [Cleo keep, Beat blind, Pizol exchange 8h, Cleo in, Beat in, Anna in, Pizol in, Cleo play Ad,
       Beat play Jd, Anna play Kd, Pizol play Qd, Cleo play Ts, Beat play 9s, Anna play Qh,
       Pizol play Js, Pizol play 8c, Cleo play Ks, Beat play Ac, Anna play Tc, Cleo play Td,
       Beat play 7s, Anna play 9d, Pizol play 8s, Pizol play Qs, Cleo play 7h, Beat play 9h,
       Anna play 8d]
  - hands:
      Beat: Kc Jc 8h Jh 9h
      Anna: Tc Ad Jd 8d 9c
      Pizol: Qd Js Qs 9d 8s
      Cleo: 7c Ks Qc As Kh
    blind: Ac 7d 9s Ah 7h
    stock: Th Ts 7s Td Kd 8c Qh
    moves:
      [Beat blind, Cleo exchange 7c, Beat in, Anna in, Pizol out, Cleo in, Beat play Ac, Anna play Tc,
       Cleo play Qc, Beat play 7d, Anna play Ad, Cleo play Th, Beat play 9s, Anna play Jd,
       Cleo play Ks, Cleo play As, Beat play Ah, Anna play 8d, Beat play 7h, Anna play 9c,
       Cleo play Kh, Beat pick Cervelat]
  - hands:
      Anna: Jc 9h 9s Td 8d
      Pizol: Ts Kc Js 8c Ad
      Cleo: 8s As Qd 9c Qs
      Beat: 7h 7c Ac 9d Jd
    blind: Th Tc Kh 7s Qc
    stock: Qh Ks Ah Kd Jh 8h 7d
    moves:
      [Anna blind, Beat keep, Anna in, Pizol out, Cleo out, Beat in, Anna play Th, Beat play 7h,
       Anna play Kh, Beat play 7c, Anna play Tc, Beat play Ac, Beat play 9d, Anna play 7s,
       Beat play Jd, Anna play Qc, Beat cut, Anna ask]
  - hands:
      Pizol: Qc Qd Qs 9h Jc
      Cleo: Ks As Ah 7d Kh
      Beat: Tc 9s 7c Th Kd
      Anna: Ts Jd Td 8s Qh
    blind: 8h 9d 9c Js 7s
    stock: Ad Ac 8d 8c Kc 7h Jh
    moves:
      [Pizol blind, Anna keep, Pizol out, Cleo in, Beat in, Anna in, Cleo play Ks, Beat play 9s,
       Anna play Ts, Cleo play 7d, Beat play Kd, Anna play Jd, Cleo play As, Beat play Tc,
       Anna play 8s, Cleo play Ah, Beat play Th, Anna play Qh, Cleo play Kh, Beat play 7c,
       Anna play Td, Cleo pick Landjäger]
  - hands:
      Cleo: Ad 7h Qh Jc Qc
      Beat: 7d Kh Td 8d Qs
      Anna: Qd Ts 9c Kd Js
      Pizol: 9d As Kc Ks Tc
    blind: 8h 8c Jd Ah Th
    stock: 8s 7c Jh 9h 9s Ac 7s
    moves:
      [Cleo blind, Pizol exchange 9d, Cleo in, Beat in, Anna in, Pizol in, Cleo play 8h, Beat play Kh,
       Anna play Ts, Pizol play Ks, Pizol play As, Cleo play 8c, Beat play 7d, Anna play Js,
       Pizol play Kc, Cleo play Jd, Beat play Qs, Anna play 9c, Beat play Td, Anna play Qd,
       Pizol play 8s, Cleo play Ah, Pizol play Tc, Cleo play Th, Beat play 8d, Anna play Kd]
  - hands:
      Beat: Ac 9c Kh Js 8d
      Anna: Ad 9d Jc 7h 7c
      Pizol: Ts 7d Qh Kc 9s
      Cleo: Jd 9h Tc Ks 7s
    blind: Ah Td Qc Qs Jh
    stock: 8h Th Kd Qd 8s As 8c
    moves:
      [Beat blind, Cleo keep, Beat in, Anna in, Pizol in, Cleo in, Beat play Ah, Anna play 7h,
       Pizol play Qh, Cleo play 9h, Beat play Jh, Anna play Ad, Pizol play 7d, Cleo play Jd,
       Pizol play Kc, Cleo play Tc, Beat play Qc, Anna play Jc, Pizol play Ts, Cleo play Ks,
       Beat play Qs, Anna play 9d, Cleo play 7s, Beat play Td, Anna play 7c, Pizol play 9s,
       Pizol pick Bratwurst]
  - hands:
      Anna: 7d 8c 9s Qc Js
      Pizol: Tc Kd As Ac Qs
      Cleo: 9h Ad Kh 7s Td
      Beat: 8s Ks Jd 8d Ah
    blind: Jc Ts 7c Qd 7h
    stock: 9c 9d 8h Kc Jh Th Qh
    moves:
      [Anna blind, Beat keep, Anna in, Pizol in, Cleo in, Beat in, Anna play Jc, Pizol play Ac,
       Cleo play 9h, Beat play 8s, Pizol play Tc, Cleo play Ad, Beat play Ks, Anna play 7c,
       Pizol play As, Cleo play 7s, Beat play Jd, Anna play Ts, Pizol play Kd, Cleo play Td,
       Beat play 8d, Anna play Qd, Pizol play Qs, Cleo play Kh, Beat play Ah, Anna play 7h]
  - hands:
      Pizol: Kd 7d 9d 9h Jh
      Cleo: Td Ah Tc Qc 7c
      Beat: 9s Jd Kc 8c 7s
      Anna: Ts 8h 8s As Ac
    blind: 7h Qs 8d Qh Jc
    stock: Ks 9c Qd Ad Kh Js Th
    moves:
      [Pizol keep, Cleo blind, Anna keep, Pizol in, Cleo in, Beat in, Anna in, Pizol play Kd,
       Cleo play 8d, Beat play Jd, Anna play Ts, Anna play 8s, Pizol play 7d, Cleo play Qs,
       Beat play 9s, Pizol play Jh, Cleo play 7h, Beat play 7s, Anna play 8h, Beat play Kc,
       Anna play Ac, Pizol play 9d, Cleo play Jc, Anna play As, Pizol play 9h, Cleo play Qh,
       Beat play 8c, Pizol pick Cervelat]
  - hands:
      Cleo: Td Th Jc Ah Qs
      Beat: 9c 8h Ts 7c Qh
      Anna: Ac Js 7h 9h As
      Pizol: 8d Kh 9d Ad 8s
    blind: Qd Jd Kd Jh Tc
    stock: 9s 7s Qc Kc 8c 7d Ks
    moves:
      [Cleo blind, Pizol exchange 8d, Cleo in, Beat in, Anna in, Pizol in, Cleo play Qd, Beat play Ts,
       Anna play Js, Pizol play 9d, Anna play As, Pizol play 8s, Cleo play Jd, Beat play 9c,
       Anna play Ac, Pizol play 9s, Cleo play Tc, Beat play 7c, Pizol play Ad, Cleo play Kd,
       Beat play 8h, Anna play 7h, Pizol play Kh, Cleo play Jh, Beat play Qh, Anna play 9h]
  - hands:
      Beat: 8h Ac 7s As 7d
      Anna: Js Td Qh 9s Ks
      Pizol: 8c Ad Qs Tc Jh
      Cleo: 7h 9c 9h Th 8d
    blind: Ts Qd Ah 8s 7c
    stock: Kh Kc Jc Qc 9d Kd Jd
    moves:
      - Beat keep
      - Anna blind
      - Cleo keep
      - Beat in
      - Anna in
      - Pizol in
      - Cleo in
      - Beat play Ac
      - Anna play 7c
      - Pizol play 8c
      - Cleo play 9c
      - Beat play 8h
      - Anna play Ah
      - Pizol play Jh
      - Cleo play 7h
      - Anna play Ts
      - Pizol play Qs
      - Cleo play 9h
      - Beat play 7s
      - Cleo play Th
      - Beat play 7d
      - Anna play Qd
      - Pizol play Tc
      - Beat play As
      - Anna play 8s
      - Pizol play Ad
      - Cleo play 8d
      - Anna pick Landjäger
      - round:
          players: [Anna, Pizol, Säntis, Beat]
          dealer: Beat
  - hands:
      Anna: Jh 7d Qs Ac 9s
      Pizol: Jc Ad Kc Kh 9h
      Säntis: 9c 8h Qh Ks 8d
      Beat: Qc 8c 8s Js Th
    blind: 7c 9d 7h Kd Ts
    stock: 7s Td Qd Tc Ah As Jd
    moves:
      [Anna blind, Beat exchange 8c, Anna in, Pizol out, Säntis in, Beat in, Anna play 7c,
       Säntis play 9c, Beat play Qc, Beat play 7s, Anna play Ts, Säntis play Ks, Säntis play Qh,
       Beat play Th, Anna play 7h, Säntis play 8h, Beat play 8s, Anna play 9d, Beat play Js,
       Anna play Kd, Säntis play 8d]
  - hands:
      Pizol: Kd Td Js Ah 9s
      Säntis: Th 7c 8s 8c Qh
      Beat: As Ts 8d Ks Ad
      Anna: Kc 7s Ac 9h Jh
    blind: 7d 9d 7h Kh Jd
    stock: 9c 8h Qd Tc Qs Jc Qc
    moves:
      [Pizol blind, Anna keep, Pizol in, Säntis out, Beat in, Anna in, Pizol play Kh, Beat play 8d,
       Anna play 9h, Pizol play 7d, Beat play Ts, Anna play Kc, Pizol play Jd, Beat play Ad,
       Anna play Ac, Anna play 7s, Pizol play 7h, Beat play Ks, Beat play As, Anna play Jh,
       Pizol play 9d, { buyer: Anna }, Beat owe 0.50]
proofs:
  - deal: 1
    commitment: "7d88b0999070571c6610481422e58194c4556c21b84ce3779d9c03a6e2c3df01"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "2c2d50df5541803d3685bdfa128501ac0ec0c4b0bbdcb6e38f8aa7b5b680f103"
  - deal: 2
    commitment: "f1f610238f7d898f3d2b8c79cf0c1c6286b65b7340b272423621ec0a65feec9f"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "4b625ab3695aa9373111ed43d189ca4f60e88d7459f24d46891dd63e39e913ac"
  - deal: 3
    commitment: "7db4b7d32b3a6d0c3e775fb3838e95a5f4050e5b1e9fbd64bacfcfefdeb1ed41"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "251399c3cd6fafa9404a3b2a20336b631d344c5e14c55ce4f254097ea236107c"
  - deal: 4
    commitment: "074658ce35da8ae6a46832a1632fb6cb5b17ec5f222d0417e535d9081ff9f014"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "ff4b0c06b09469132256154f943d9a6522e0d0515aa82c42532e202a46cfb4dc"
  - deal: 5
    commitment: "ad9fa9dc5479464ba61c130e593955c213574563ba95a10506f4ff814aad3241"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "91a44a5535e8768fdc95dd2bca788be5b112b60a7f0f9dae975e5a2afb8e00aa"
  - deal: 6
    commitment: "25076d3f93ed5a642f121b85df83ceec0b4c6c053ae65b2b9ee5c05cb29a3089"
    entropy:
      ["00000000000000000000000000000000", "00000000000000000000000000000000",
       "00000000000000000000000000000000"]
    secret: "9ed5fb629f07bbe5f76447ff6f0a781c5fcfe19f934c97debf0cb37e24d07563"
  - deal: 7
    commitment: "eebace7a7c3f8d2f239141a367a5ed3c4ca0d31dd32a37cf0eb31a527e289d3e"
    entropy:
      ["00000000000000000000000000000000", "00000000000000000000000000000000",
       "00000000000000000000000000000000"]
    secret: "2f629f134c75db53c417ae006a30157f938a18a761d9a68af350664506476d2d"
  - deal: 8
    commitment: "02f46cffdc13c25b8beff56f303ac7c3171547d6bf845c2800cb7d0d9dfbfe03"
    entropy:
      ["00000000000000000000000000000000", "00000000000000000000000000000000",
       "00000000000000000000000000000000"]
    secret: "8234009b635c74b601457429d819a797df092f4b5a1a47a62e9ca0dceb74260d"
  - deal: 9
    commitment: "eea0278b28f9a0c0c12853c5721cf0a1ddbcdf216128e1b320170472224cab13"
    entropy:
      ["00000000000000000000000000000000", "00000000000000000000000000000000",
       "00000000000000000000000000000000"]
    secret: "cebebb0dbafd2cd62160df003d91941ffe3a7be56f3551bd2a443375b2329e34"
  - deal: 10
    commitment: "0a923d1e13dfcd6e968cb0045879760868fcb3297d2c3e3f5cc36d463c5bdf94"
    entropy:
      ["00000000000000000000000000000000", "00000000000000000000000000000000",
       "00000000000000000000000000000000"]
    secret: "d4af80c34eb2566219a362a188156a48b9bd0859f57f9eb1d37dc690832e0e20"
  - deal: 11
    commitment: "6dea40d0ef75fbd64fe5000f21c315569a4770cc13c1550db3d559b100d84de3"
    entropy:
      ["00000000000000000000000000000000", "00000000000000000000000000000000",
       "00000000000000000000000000000000"]
    secret: "fa944a884c37abf557e211517d58b24dea9df5c6b8c273f67bac2af83144ecf2"
  - deal: 12
    commitment: "d548ed098f893513b0a911fbd7c822c6c774736e6b91863c5f0e0e7f109e05de"
    entropy:
      ["00000000000000000000000000000000", "00000000000000000000000000000000",
       "00000000000000000000000000000000"]
    secret: "46e49ffd4b7b9871e5e1117cf1219003e861c37d0553288e879f7eba02774a80"
  - deal: 13
    commitment: "ebcc461041880a5992e42fb808057fdcc373aa51d17b76c52f7da9402f2b35ec"
    entropy: ["00000000000000000000000000000000", "00000000000000000000000000000000"]
    secret: "e5bcec51baf5720d85418540edfbb6ba4c8550f4b1f21f633c82d1bf60349bf1"
  - deal: 14
    commitment: "39bf675e863010ad15a0b8f3ed8e59e0f47d69a3f1edd25c1875a97bf685113a"
    entropy: ["00000000000000000000000000000000"]
    secret: "5bf23d532f2c69897c72229dc8f74da6577bdd290cba40a6b095b6846c3ae1ab"
