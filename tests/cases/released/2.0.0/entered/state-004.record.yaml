format: 1
kind: record
game: frost
turn: 4
board: sha256:5f49564b3bb76a2b424f39606d0ef2def973d362e5349505f5ed9f3afb3b8a12
next_board: sha256:c9ac1f053dd135b7cf103005bb215a7a90a051599d7b54c231dbd0d996eb33e0
order_of_play: [Red, Blue, Teal, Grey, Ada, Gold]
orders:
  Ada:
  - {do: attack, from: 1, to: 3, armies: 25}
  - {do: transform, province: 1, population: 48}
  Red:
  - {do: attack, from: 4, to: 2, armies: 31, all: true}
  - {do: transform, province: 2, population: 48, if_captured: true}
  - {do: transform, province: 2, population: 48, if_captured: true}
  - {do: move, from: 2, to: 4, armies: 5, if_captured: true}
  - {do: aim, province: 2, at: missiles, if_captured: true}
  Blue:
  - {do: attack, from: 6, to: 2, armies: 10, all: true}
  - {do: transform, province: 2, population: 48, if_captured: true}
  - {do: transform, province: 2, population: 48, if_captured: true}
  - {do: move, from: 2, to: 6, armies: 5, if_captured: true}
  - {do: aim, province: 2, at: missiles, if_captured: true}
  Gold: []
  Teal:
  - {do: attack, from: 12, to: 11, armies: 21}
  - {do: transform, province: 11, population: 120, if_captured: true}
  - {do: transform, province: 12, population: 40}
  - {do: move, from: 11, to: 12, armies: 25, if_captured: true}
  - {do: aim, province: 11, at: missiles, if_captured: true}
  Grey:
  - {do: attack, from: 13, to: 3, armies: 35}
  - {do: attack, from: 3, to: 10, armies: 21, all: true, if_captured: true}
  - {do: attack, from: 10, to: 11, armies: 13, all: true, if_captured: true}
  - {do: transform, province: 10, population: 72, if_captured: true}
  - {do: transform, province: 14, population: 80}
  - {do: transform, province: 11, population: 120, if_captured: true}
  - {do: move, from: 14, to: 13, armies: 28}
  - {do: move, from: 11, to: 10, armies: 34, if_captured: true}
  - {do: move, from: 10, to: 3, armies: 52, if_captured: true}
  - {do: aim, province: 3, at: missiles, if_captured: true}
  - {do: aim, province: 10, at: missiles, if_captured: true}
  - {do: aim, province: 11, at: missiles, if_captured: true}
events:
- {event: battle, player: Red, from: 4, to: 2, defender: null, attackers: 31, defenders: 13, odds: 0.999995444, captured: true, survivors: 24}
- {event: battle, player: Blue, from: 6, to: 2, defender: Red, attackers: 10, defenders: 24, odds: 0.004223367, captured: false, survivors: 19, back: 3}
- {event: headless, player: Blue, province: 2, cause: lost-battle}
- {event: battle, player: Teal, from: 12, to: 11, defender: null, attackers: 21, defenders: 13, odds: 0.997392543, captured: true, survivors: 3}
- {event: battle, player: Grey, from: 13, to: 3, defender: Ada, attackers: 35, defenders: 12, odds: 0.998678214, captured: true, survivors: 18}
- {event: battle, player: Ada, from: 1, to: 3, defender: Grey, attackers: 25, defenders: 18, odds: 0.860691283, captured: true, survivors: 20}
- {event: transform, player: Ada, province: 1, population: 48, armies: 12}
- {event: transform, player: Red, province: 2, population: 48, armies: 12}
- {event: transform, player: Red, province: 2, population: 48, armies: 12}
- {event: void, player: Blue, order: "if captured, transform 48 in 2", reason: not-captured, why: Blue did not capture 2 this turn}
- {event: void, player: Blue, order: "if captured, transform 48 in 2", reason: not-captured, why: Blue did not capture 2 this turn}
- {event: transform, player: Teal, province: 11, population: 120, armies: 30}
- {event: transform, player: Teal, province: 12, population: 40, armies: 10}
- {event: void, player: Grey, order: "if captured, transform 72 in 10", reason: not-captured, why: Grey did not capture 10 this turn}
- {event: transform, player: Grey, province: 14, population: 80, armies: 20}
- {event: void, player: Grey, order: "if captured, transform 120 in 11", reason: not-captured, why: Grey did not capture 11 this turn}
- {event: move, player: Red, from: 2, to: 4, armies: 5}
- {event: void, player: Blue, order: "if captured, move 5 from 2 to 6", reason: not-captured, why: Blue did not capture 2 this turn}
- {event: move, player: Teal, from: 11, to: 12, armies: 25}
- {event: move, player: Grey, from: 14, to: 13, armies: 28}
- {event: void, player: Grey, order: "if captured, move 34 from 11 to 10", reason: not-captured, why: Grey did not capture 11 this turn}
- {event: void, player: Grey, order: "if captured, move 52 from 10 to 3", reason: not-captured, why: Grey did not capture 10 this turn}
- {event: aim, player: Red, province: 2, at: missiles}
- {event: void, player: Blue, order: "if captured, aim 2 at missiles", reason: not-captured, why: Blue did not capture 2 this turn}
- {event: aim, player: Teal, province: 11, at: missiles}
- {event: void, player: Grey, order: "if captured, aim 3 at missiles", reason: not-own, why: Grey does not own 3}
- {event: void, player: Grey, order: "if captured, aim 10 at missiles", reason: not-captured, why: Grey did not capture 10 this turn}
- {event: void, player: Grey, order: "if captured, aim 11 at missiles", reason: not-captured, why: Grey did not capture 11 this turn}
results:
  spreadsheet: false
  battles:
  - {player: Red, result: took, to: 2, left: 24}
  - {player: Blue, result: failed, to: 2, left: 19, back: 3}
  - {player: Teal, result: took, to: 11, left: 3}
  - {player: Grey, result: took, to: 3, left: 18}
  - {player: Grey, result: not-made, to: 10, left: 0}
  - {player: Ada, result: took, to: 3, left: 20, from: 1, armies: 25}
  provinces:
    10: {population: 40, defence: 0.5}
  players: {}
  typed:
    1: "Red took 2, 24 left            # the survivors, before it transforms or moves any"
    2: "Blue failed at 2, 19 left, 3 back    # the defenders who are left"
    3: Teal took 11, 3 left
    4: Grey took 3, 18 left
    5: Grey did not attack 10
    6: Ada took 3 from 1 with 25, 20 left
    7: "Ada: transform 48 in 1"
    8: "10: population 40, defence 0.5"
  version: 2
