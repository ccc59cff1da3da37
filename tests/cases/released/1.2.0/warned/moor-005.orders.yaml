format: 1
kind: orders
game: moor
turn: 5
board: sha256:8689e40824c0bd53a7c4c2031b262dbc615029f36cbb2613ddfbdfa295e3a6fc
planner: 3
players:
  Red:
    personality: classic
    status: cornered
    reason: It owns every neighbour of its head, 4, and wakes if it loses 5 or 6.
    character: null
    orders: []
collisions: []
