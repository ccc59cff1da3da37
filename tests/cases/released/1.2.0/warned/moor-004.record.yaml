format: 1
kind: record
game: moor
turn: 4
board: sha256:0f0dd69aa1b0159bff1a3ae7f6ab21c011db646addf9c112423c994ceb4d9fe8
next_board: sha256:571926432ab421f170670c2caa0dfee7268d9d34b7211a0aae27b750f1b84eb1
order_of_play: [Ada, Ada 2, Red]
orders:
  Ada: []
  Ada 2: []
  Red:
  - {do: attack, from: 4, to: 6, armies: 30, all: true}
  - {do: transform, province: 6, population: 48, if_captured: true}
  - {do: transform, province: 6, population: 48, if_captured: true}
  - {do: move, from: 6, to: 4, armies: 5, if_captured: true}
  - {do: aim, province: 6, at: missiles, if_captured: true}
events: []
results:
  spreadsheet: true
  battles: []
  provinces:
    6: {owner: Red}
  players: {}
  typed:
    1: Results of turn 2
    2: province,owner,troops
    3: "6,Red,50"
  version: 2
