format: 1
kind: record
game: thaw
turn: 2
board: sha256:aa0085ca212fac5bda52a0499c0b0e6169e6101d97ea9a15c374bf844ad7b9a9
next_board: sha256:e25a7aeba98ee1cebf2cb2f984b7627f3cceebaf3b3cf7092ba7df494e71e08d
order_of_play: [Bo, Ada, Green, Blue, Red]
orders:
  Ada:
  - {do: transform, province: 3, population: 8}
  - {do: transform, province: 19, population: 8}
  Bo:
  - {do: transform, province: 13, population: 8}
  Red:
  - {do: attack, from: 18, to: 10, armies: 27}
  - {do: attack, from: 10, to: 16, armies: 22, all: true, if_captured: true}
  - {do: attack, from: 16, to: 6, armies: 13, all: true, if_captured: true}
  - {do: transform, province: 16, population: 120, if_captured: true}
  - {do: transform, province: 6, population: 92, if_captured: true}
  - {do: transform, province: 10, population: 112, if_captured: true}
  - {do: move, from: 11, to: 7, armies: 20}
  - {do: aim, province: 10, at: missiles, if_captured: true}
  - {do: aim, province: 16, at: missiles, if_captured: true}
  - {do: aim, province: 6, at: missiles, if_captured: true}
  Green:
  - {do: attack, from: 17, to: 15, armies: 60}
  - {do: attack, from: 15, to: 6, armies: 55, all: true, if_captured: true}
  - {do: attack, from: 6, to: 16, armies: 50, all: true, if_captured: true}
  - {do: transform, province: 16, population: 120, if_captured: true}
  - {do: transform, province: 6, population: 92, if_captured: true}
  - {do: transform, province: 15, population: 112, if_captured: true}
  - {do: move, from: 15, to: 17, armies: 28, if_captured: true}
  - {do: aim, province: 15, at: missiles, if_captured: true}
  - {do: aim, province: 6, at: missiles, if_captured: true}
  - {do: aim, province: 16, at: missiles, if_captured: true}
  Blue:
  - {do: attack, from: 1, to: 5, armies: 15, all: true}
  - {do: transform, province: 5, population: 48, if_captured: true}
  - {do: transform, province: 5, population: 48, if_captured: true}
  - {do: move, from: 5, to: 1, armies: 5, if_captured: true}
  - {do: aim, province: 5, at: missiles, if_captured: true}
events:
- {event: absent, side: Ada, player: Ada, stand_in: seize}
- {event: absent, side: Bo, player: Bo, stand_in: seize}
- {event: battle, player: Green, from: 17, to: 15, defender: null, attackers: 60, defenders: 9, odds: 0.999999999, captured: true, survivors: 57}
- {event: battle, player: Green, from: 15, to: 6, defender: null, attackers: 57, defenders: 9, odds: 0.999999999, captured: true, survivors: 52}
- {event: battle, player: Green, from: 6, to: 16, defender: null, attackers: 52, defenders: 9, odds: 0.999999997, captured: true, survivors: 44}
- {event: battle, player: Blue, from: 1, to: 5, defender: null, attackers: 15, defenders: 9, odds: 0.997622648, captured: true, survivors: 9}
- {event: battle, player: Red, from: 18, to: 10, defender: null, attackers: 27, defenders: 9, odds: 0.99999803, captured: true, survivors: 23}
- {event: battle, player: Red, from: 10, to: 16, defender: Green, attackers: 23, defenders: 44, odds: 0.0000005, captured: false, survivors: 33}
- {event: void, player: Red, order: "if captured, attack 6 from 16 with all 13", reason: not-captured, why: Red did not capture 16 this turn}
- {event: transform, player: Bo, province: 13, population: 8, armies: 2}
- {event: transform, player: Ada, province: 3, population: 8, armies: 2}
- {event: transform, player: Ada, province: 19, population: 8, armies: 2}
- {event: transform, player: Green, province: 16, population: 120, armies: 30}
- {event: transform, player: Green, province: 6, population: 92, armies: 23}
- {event: transform, player: Green, province: 15, population: 112, armies: 28}
- {event: transform, player: Blue, province: 5, population: 48, armies: 12}
- {event: transform, player: Blue, province: 5, population: 16, armies: 4}
- {event: void, player: Red, order: "if captured, transform 120 in 16", reason: not-captured, why: Red did not capture 16 this turn}
- {event: void, player: Red, order: "if captured, transform 92 in 6", reason: not-captured, why: Red did not capture 6 this turn}
- {event: transform, player: Red, province: 10, population: 112, armies: 28}
- {event: move, player: Green, from: 15, to: 17, armies: 28}
- {event: move, player: Blue, from: 5, to: 1, armies: 5}
- {event: move, player: Red, from: 11, to: 7, armies: 20}
- {event: aim, player: Green, province: 15, at: missiles}
- {event: aim, player: Green, province: 6, at: missiles}
- {event: aim, player: Green, province: 16, at: missiles}
- {event: aim, player: Blue, province: 5, at: missiles}
- {event: aim, player: Red, province: 10, at: missiles}
- {event: void, player: Red, order: "if captured, aim 16 at missiles", reason: not-captured, why: Red did not capture 16 this turn}
- {event: void, player: Red, order: "if captured, aim 6 at missiles", reason: not-captured, why: Red did not capture 6 this turn}
