format: 1
kind: record
game: moor
turn: 3
board: sha256:c88f1b9c2eec6fd2c175677b1dea21af745e7b7de23775ce7d57e6d1e7095250
next_board: sha256:0f0dd69aa1b0159bff1a3ae7f6ab21c011db646addf9c112423c994ceb4d9fe8
order_of_play: [Ada, Red, Ada 2]
orders:
  Ada:
  - {do: attack, from: 1, to: 3, armies: 2}
  Ada 2: []
  Red:
  - {do: attack, from: 5, to: 4, armies: 40, all: true}
  - {do: transform, province: 4, population: 48, if_captured: true}
  - {do: transform, province: 4, population: 48, if_captured: true}
  - {do: move, from: 4, to: 5, armies: 5, if_captured: true}
  - {do: aim, province: 4, at: missiles, if_captured: true}
events:
- {event: battle, player: Ada, from: 1, to: 3, defender: null, attackers: 2, defenders: 8, odds: 0.139951477, captured: false, survivors: 8}
- {event: battle, player: Red, from: 5, to: 4, defender: null, attackers: 40, defenders: 5, odds: 0.999999999, captured: true, survivors: 35}
- {event: void, player: Red, order: "if captured, transform 48 in 4", reason: no-population, why: it takes 4 population to make an army}
- {event: void, player: Red, order: "if captured, transform 48 in 4", reason: no-population, why: it takes 4 population to make an army}
- {event: move, player: Red, from: 4, to: 5, armies: 5}
- {event: aim, player: Red, province: 4, at: missiles}
results:
  spreadsheet: false
  battles:
  - {player: Ada, result: failed, to: 3, left: 8, armies: 2}
  - {player: Red, result: took, to: 4, left: 35}
  provinces: {}
  players: {}
  typed:
    1: Ada failed at 3 with 2, 8 left
    2: Red took 4, 35 left
  version: 2
