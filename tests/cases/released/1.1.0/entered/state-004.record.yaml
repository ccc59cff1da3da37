format: 1
kind: record
game: entered
turn: 4
board: sha256:c2bdac17ba801b9cbc6d68ba190ac7449900bf8b4d5377b09a3eca332ae6c159
next_board: sha256:98718fdd5a22ecc96215ce31f2e74cf443a8ebb8043227924702250c3efc28e1
order_of_play: [Blue, Ada, Ada 2, Bo, Cy, Di, Red]
orders:
  Ada:
  - {do: attack, from: 3, to: 8, armies: 10}
  Ada 2: []
  Bo: []
  Cy: []
  Di: []
  Red:
  - {do: attack, from: 9, to: 10, armies: 31, all: true}
  - {do: transform, province: 10, population: 48, if_captured: true}
  - {do: transform, province: 10, population: 48, if_captured: true}
  - {do: move, from: 10, to: 9, armies: 5, if_captured: true}
  - {do: aim, province: 10, at: missiles, if_captured: true}
  Blue:
  - {do: attack, from: 11, to: 10, armies: 10, all: true}
  - {do: transform, province: 10, population: 48, if_captured: true}
  - {do: transform, province: 10, population: 48, if_captured: true}
  - {do: move, from: 10, to: 11, armies: 5, if_captured: true}
  - {do: aim, province: 10, at: missiles, if_captured: true}
events:
- {event: battle, player: Blue, from: 11, to: 10, defender: null, attackers: 10, defenders: 15, odds: 0.730586507, captured: false, survivors: 19}
- {event: headless, player: Blue, province: 10, cause: lost-battle}
- {event: battle, player: Ada, from: 3, to: 8, defender: null, attackers: 10, defenders: 5, odds: 0.994950483, captured: true, survivors: 6}
- {event: eliminated, player: Cy, by: Ada, province: 2, cause: last-province}
results:
  spreadsheet: true
  battles:
  - {player: Blue, result: failed, to: 10, left: 19}
  - {player: Ada, result: took, to: 8, left: 6, from: 3, armies: 10}
  provinces:
    4: {owner: Bo, armies: 5}
    2: {owner: Ada, armies: 5}
    10: {owner: Red, armies: 19}
    9: {armies: 0}
  players:
    Cy: {eliminated_by: Bo}
    Red: {head: 1}
  typed:
    1: province;owner;armies
    2: "4;Bo;5"
    3: "2;Ada;5"
    4: "10;Red;19"
    5: "9;;0"
    6: Blue failed at 10, 19 left
    7: Ada took 8 from 3 with 10, 6 left
    8: "Cy: eliminated_by Bo"
    9: "Red: head 1"
