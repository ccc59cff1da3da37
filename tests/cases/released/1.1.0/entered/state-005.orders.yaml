format: 1
kind: orders
game: entered
turn: 5
board: sha256:98718fdd5a22ecc96215ce31f2e74cf443a8ebb8043227924702250c3efc28e1
planner: 2
players:
  Red:
    personality: classic
    status: headless
    reason: It has lost its head, and never attacks again.
    orders: []
  Blue:
    personality: classic
    status: headless
    reason: It has lost its head, and never attacks again.
    orders: []
collisions: []
