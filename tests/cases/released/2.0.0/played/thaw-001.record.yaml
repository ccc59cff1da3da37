format: 1
kind: record
game: thaw
turn: 1
board: sha256:27394f2e6963f6b6aefabf7ee0ce153f72341d532894a1dbe1bf19cebc40b8dc
next_board: sha256:aa0085ca212fac5bda52a0499c0b0e6169e6101d97ea9a15c374bf844ad7b9a9
order_of_play: [Bo, Ada, Red, Blue, Green]
orders:
  Ada:
  - {do: attack, from: 3, to: 11, armies: 17}
  - {do: attack, from: 11, to: 2, armies: 13, all: true, if_captured: true}
  - {do: attack, from: 2, to: 19, armies: 9, all: true, if_captured: true}
  - {do: transform, province: 3, population: 100}
  - {do: transform, province: 2, population: 0, all: true, if_captured: true}
  - {do: transform, province: 11, population: 0, all: true, if_captured: true}
  - {do: transform, province: 19, population: 0, all: true, if_captured: true}
  - {do: aim, province: 3, at: effectiveness}
  - {do: aim, province: 11, at: effectiveness, if_captured: true}
  - {do: aim, province: 2, at: effectiveness, if_captured: true}
  - {do: aim, province: 19, at: effectiveness, if_captured: true}
  Bo:
  - {do: attack, from: 13, to: 1, armies: 17}
  - {do: transform, province: 1, population: 0, all: true, if_captured: true}
  - {do: transform, province: 13, population: 100}
  - {do: move, from: 13, to: 1, armies: 28, all: true}
  - {do: aim, province: 13, at: effectiveness}
  - {do: aim, province: 1, at: effectiveness, if_captured: true}
  Red:
  - {do: attack, from: 18, to: 2, armies: 18}
  - {do: attack, from: 2, to: 11, armies: 14, all: true, if_captured: true}
  - {do: attack, from: 11, to: 7, armies: 10, all: true, if_captured: true}
  - {do: transform, province: 18, population: 100}
  - {do: transform, province: 7, population: 72, if_captured: true}
  - {do: transform, province: 11, population: 84, if_captured: true}
  - {do: aim, province: 18, at: missiles}
  - {do: aim, province: 2, at: missiles, if_captured: true}
  - {do: aim, province: 11, at: missiles, if_captured: true}
  - {do: aim, province: 7, at: missiles, if_captured: true}
  Green:
  - {do: attack, from: 17, to: 8, armies: 17}
  - {do: attack, from: 8, to: 14, armies: 13, all: true, if_captured: true}
  - {do: transform, province: 17, population: 100}
  - {do: transform, province: 8, population: 56, if_captured: true}
  - {do: transform, province: 14, population: 68, if_captured: true}
  - {do: move, from: 14, to: 8, armies: 26, if_captured: true}
  - {do: move, from: 8, to: 17, armies: 39, if_captured: true}
  - {do: aim, province: 17, at: missiles}
  - {do: aim, province: 8, at: missiles, if_captured: true}
  - {do: aim, province: 14, at: missiles, if_captured: true}
  Blue:
  - {do: aim, province: 4, at: missiles}
  - {do: attack, from: 4, to: 1, armies: 20, all: true}
  - {do: transform, province: 1, population: 48, if_captured: true}
  - {do: transform, province: 1, population: 48, if_captured: true}
  - {do: move, from: 1, to: 4, armies: 5, if_captured: true}
  - {do: aim, province: 1, at: missiles, if_captured: true}
events:
- {event: absent, side: Ada, player: Ada, stand_in: seize}
- {event: absent, side: Bo, player: Bo, stand_in: seize}
- {event: battle, player: Bo, from: 13, to: 1, defender: null, attackers: 17, defenders: 7, odds: 0.99991009, captured: true, survivors: 16}
- {event: battle, player: Ada, from: 3, to: 11, defender: null, attackers: 17, defenders: 7, odds: 0.999783302, captured: true, survivors: 15}
- {event: battle, player: Ada, from: 11, to: 2, defender: null, attackers: 15, defenders: 7, odds: 0.997906279, captured: true, survivors: 12}
- {event: battle, player: Ada, from: 2, to: 19, defender: null, attackers: 12, defenders: 7, odds: 0.984742114, captured: true, survivors: 4}
- {event: battle, player: Red, from: 18, to: 2, defender: Ada, attackers: 18, defenders: 0, odds: 1.0, captured: true, survivors: 18}
- {event: battle, player: Red, from: 2, to: 11, defender: Ada, attackers: 18, defenders: 0, odds: 1.0, captured: true, survivors: 18}
- {event: battle, player: Red, from: 11, to: 7, defender: null, attackers: 18, defenders: 7, odds: 0.999848862, captured: true, survivors: 14}
- {event: battle, player: Blue, from: 4, to: 1, defender: Bo, attackers: 20, defenders: 16, odds: 0.769111988, captured: true, survivors: 1}
- {event: battle, player: Green, from: 17, to: 8, defender: null, attackers: 17, defenders: 7, odds: 0.999783302, captured: true, survivors: 12}
- {event: battle, player: Green, from: 8, to: 14, defender: null, attackers: 12, defenders: 7, odds: 0.995265641, captured: true, survivors: 12}
- {event: void, player: Bo, order: "if captured, transform all in 1", reason: not-own, why: Bo does not own 1}
- {event: transform, player: Bo, province: 13, population: 100, armies: 25}
- {event: transform, player: Ada, province: 3, population: 100, armies: 25}
- {event: void, player: Ada, order: "if captured, transform all in 2", reason: not-own, why: Ada does not own 2}
- {event: void, player: Ada, order: "if captured, transform all in 11", reason: not-own, why: Ada does not own 11}
- {event: transform, player: Ada, province: 19, population: 80, armies: 20}
- {event: transform, player: Red, province: 18, population: 100, armies: 25}
- {event: transform, player: Red, province: 7, population: 72, armies: 18}
- {event: transform, player: Red, province: 11, population: 84, armies: 21}
- {event: transform, player: Blue, province: 1, population: 48, armies: 12}
- {event: transform, player: Blue, province: 1, population: 28, armies: 7}
- {event: transform, player: Green, province: 17, population: 100, armies: 25}
- {event: transform, player: Green, province: 8, population: 56, armies: 14}
- {event: transform, player: Green, province: 14, population: 68, armies: 17}
- {event: void, player: Bo, order: move all 28 from 13 to 1, reason: destination-not-own, why: Bo does not own 1}
- {event: move, player: Blue, from: 1, to: 4, armies: 5}
- {event: move, player: Green, from: 14, to: 8, armies: 26}
- {event: move, player: Green, from: 8, to: 17, armies: 39}
- {event: aim, player: Bo, province: 13, at: effectiveness}
- {event: void, player: Bo, order: "if captured, aim 1 at effectiveness", reason: not-own, why: Bo does not own 1}
- {event: aim, player: Ada, province: 3, at: effectiveness}
- {event: void, player: Ada, order: "if captured, aim 11 at effectiveness", reason: not-own, why: Ada does not own 11}
- {event: void, player: Ada, order: "if captured, aim 2 at effectiveness", reason: not-own, why: Ada does not own 2}
- {event: aim, player: Ada, province: 19, at: effectiveness}
- {event: aim, player: Red, province: 18, at: missiles}
- {event: aim, player: Red, province: 2, at: missiles}
- {event: aim, player: Red, province: 11, at: missiles}
- {event: aim, player: Red, province: 7, at: missiles}
- {event: aim, player: Blue, province: 4, at: missiles}
- {event: aim, player: Blue, province: 1, at: missiles}
- {event: aim, player: Green, province: 17, at: missiles}
- {event: aim, player: Green, province: 8, at: missiles}
- {event: aim, player: Green, province: 14, at: missiles}
