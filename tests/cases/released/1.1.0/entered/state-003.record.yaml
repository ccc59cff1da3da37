format: 1
kind: record
game: entered
turn: 3
board: sha256:aaf3d089322e3eed994bb715e23a0ea3667fdf2fd412e49ff5930e0b0615a8fb
next_board: sha256:c2bdac17ba801b9cbc6d68ba190ac7449900bf8b4d5377b09a3eca332ae6c159
order_of_play: [Ada, Bo, Red, Blue, Ada 2, Cy, Di]
orders:
  Ada:
  - {do: attack, from: 1, to: 7, armies: 10}
  - {do: transform, province: 3, population: 100}
  Ada 2: []
  Bo:
  - {do: attack, from: 5, to: 6, armies: 10}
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
- {event: battle, player: Ada, from: 1, to: 7, defender: Di, attackers: 10, defenders: 1, odds: 0.999023438, captured: true, survivors: 9}
- {event: battle, player: Bo, from: 5, to: 6, defender: Di, attackers: 10, defenders: 1, odds: 0.999023438, captured: true, survivors: 8}
- {event: void, player: Ada, order: transform 100 in 3, reason: not-own, why: Ada does not own 3}
- {event: void, player: Red, order: "if captured, transform 48 in 10", reason: not-captured, why: Red did not capture 10 this turn}
- {event: void, player: Red, order: "if captured, transform 48 in 10", reason: not-captured, why: Red did not capture 10 this turn}
- {event: void, player: Blue, order: "if captured, transform 48 in 10", reason: not-captured, why: Blue did not capture 10 this turn}
- {event: void, player: Blue, order: "if captured, transform 48 in 10", reason: not-captured, why: Blue did not capture 10 this turn}
- {event: void, player: Red, order: "if captured, move 5 from 10 to 9", reason: not-captured, why: Red did not capture 10 this turn}
- {event: void, player: Blue, order: "if captured, move 5 from 10 to 11", reason: not-captured, why: Blue did not capture 10 this turn}
- {event: void, player: Red, order: "if captured, aim 10 at missiles", reason: not-captured, why: Red did not capture 10 this turn}
- {event: void, player: Blue, order: "if captured, aim 10 at missiles", reason: not-captured, why: Blue did not capture 10 this turn}
- {event: eliminated, player: Di, by: Bo, province: 6, cause: last-province}
results:
  spreadsheet: false
  battles:
  - {player: Ada, result: took, to: 7, left: 9, from: 1, armies: 10}
  - {player: Bo, result: took, to: 6, left: 8, armies: 10}
  - {player: Red, result: not-made, to: 10, left: 0}
  - {player: Blue, result: not-made, to: 10, left: 0}
  provinces:
    7: {population: 40}
    5: {armies: 25}
    1: {missiles: 0}
  players:
    Red: {personality: classic}
  typed:
    1: Ada took 7 from 1 with 10, 9 left
    2: Bo took 6 with 10, 8 left
    3: "7: population 40"
    4: "Ada: transform 100 in 3"
    5: Red did not attack 10
    6: Blue did not attack 10
    7: "5: armies +25"
    8: "1: missiles 0"
    9: "Red: personality classic"
