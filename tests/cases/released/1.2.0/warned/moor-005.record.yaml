format: 1
kind: record
game: moor
turn: 5
board: sha256:8689e40824c0bd53a7c4c2031b262dbc615029f36cbb2613ddfbdfa295e3a6fc
next_board: sha256:8bce449ce9b9cd6638d2a365e8aa1b6500a0c83425c0c96f07c74681d305374a
order_of_play: [Red, Ada 2, Ada]
orders:
  Ada: []
  Ada 2: []
  Red: []
events:
- {event: absent, side: Ada, player: Ada, stand_in: null}
- {event: absent, side: Ada, player: Ada 2, stand_in: null}
