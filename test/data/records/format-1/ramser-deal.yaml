game: ramser
version: 1
rules:
  target: 6
players: [Anna, Pizol, Säntis, Rigi]
start:
  dealer: Anna
  deal: 6
  round: 2
  strokes: { Säntis: 2, Rigi: 3 }
  stretches:
    - players: [Anna, Pizol, Säntis, Rigi]
      tricks: { Anna: 1, Pizol: 7, Säntis: 8, Rigi: 9 }
      fines: { Pizol: 0.50 }
      won:
        - { player: Pizol, name: Bratwurst, price: 6 }
        - { player: Rigi, name: Cervelat, price: 4.50 }
        - { player: Säntis, name: Landjäger, price: 3.50 }
deals:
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
  - deal: 6
    commitment: "1521739706e5a44d1aa7fe6f615b3c4958de9666ca4361ed590a8b7400a37356"
    entropy: ["71dc0cbc98e690ef2bdc8e43d2f1dc95"]
    secret: "ca32a0b52b2fb4b0c51bfe734578ab29f6cfd3397ee4f49b89a273289b9be64e"
