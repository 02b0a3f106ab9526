# A short evening with real cards: only the tricks are written down. Jürg comes for the second round.
game: ramser
rules: { target: 6 }
players: [Anna, Beat, Cleo, Dani, Jürg]
start:
  players: [Anna, Beat, Cleo, Dani]
deals:
  - tricks: { Anna: 3, Beat: 0, Dani: 2 } # Cleo was out
  - tricks: {} # thrown in
    moves: [Cleo cut]
  - tricks: { Anna: 1, Beat: 4 }
  - tricks: { Anna: 2, Beat: 3, Cleo: 0 } # both reach 6, and Beat was first
    moves: [Beat pick Bratwurst, Anna pick Cervelat]
  - tricks: { Cleo: 1, Dani: 4 }
    moves:
      - Dani pick Landjäger
      - round: { players: [Anna, Beat, Cleo, Dani, Jürg] }
  - tricks: { Jürg: 5 }
  - tricks: { Anna: 0, Cleo: 3, Jürg: 2 }
    moves: [Jürg pick Saucisson, Beat ask, Beat owe 0.50, { buyer: Anna }, dawn]
