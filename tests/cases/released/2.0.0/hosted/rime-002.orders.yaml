format: 1
kind: orders
game: rime
turn: 2
board: sha256:0182e2c6beed8e9b1264c05389c8c18448042581c7f2b8b76c31d1445806dd8a
planner: 4
players:
  Red:
    personality: seize
    status: holding
    reason: a truce
    overridden: true
    because: a truce
    character: null
    orders: []
collisions: []
