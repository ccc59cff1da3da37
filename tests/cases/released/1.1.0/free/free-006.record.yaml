format: 1
kind: record
game: free
turn: 6
board: sha256:bf79b0763ee7aa91171925e860ad0bdfa61ce0006e05734134024d15f55c66e7
next_board: sha256:5095298fed342417e3e3747c71c762947650b6cd9884968d69ac30919de2885b
order_of_play: [Blue, Teal, Red, Robot 11, Ada 2, Bo 2, Rust, Jade, Gold, Sand, Grey, Green, Ada, Bo, Plum]
orders:
  Ada: []
  Ada 2:
  - {do: fire, from: 24, to: 27, missiles: 10}
  - {do: attack, from: 47, to: 34, armies: 7}
  - {do: attack, from: 45, to: 1, armies: 28}
  - {do: attack, from: 62, to: 2, armies: 2}
  - {do: transform, province: 34, population: 0, all: true, if_captured: true}
  - {do: transform, province: 2, population: 0, all: true, if_captured: true}
  - {do: transform, province: 45, population: 44}
  - {do: aim, province: 45, at: effectiveness}
  - {do: aim, province: 34, at: missiles, if_captured: true}
  - {do: aim, province: 1, at: missiles, if_captured: true}
  - {do: aim, province: 2, at: missiles, if_captured: true}
  Bo:
  - {do: fire, from: 29, to: 55, missiles: 15}
  - {do: attack, from: 32, to: 19, armies: 11}
  - {do: attack, from: 19, to: 14, armies: 11, all: true, if_captured: true}
  - {do: attack, from: 15, to: 12, armies: 5}
  - {do: transform, province: 10, population: 24}
  - {do: transform, province: 32, population: 16}
  - {do: transform, province: 14, population: 0, all: true, if_captured: true}
  - {do: move, from: 12, to: 15, armies: 5, if_captured: true}
  - {do: aim, province: 29, at: effectiveness}
  - {do: aim, province: 32, at: effectiveness}
  - {do: aim, province: 19, at: defence, if_captured: true}
  - {do: aim, province: 14, at: defence, if_captured: true}
  - {do: aim, province: 12, at: defence, if_captured: true}
  Bo 2:
  - {do: attack, from: 27, to: 24, armies: 45}
  - {do: attack, from: 24, to: 34, armies: 31, all: true, if_captured: true}
  - {do: transform, province: 34, population: 0, all: true, if_captured: true}
  - {do: transform, province: 24, population: 0, all: true, if_captured: true}
  - {do: transform, province: 6, population: 16}
  - {do: move, from: 6, to: 27, armies: 5}
  - {do: move, from: 24, to: 27, armies: 4, if_captured: true}
  - {do: aim, province: 27, at: effectiveness}
  - {do: aim, province: 24, at: missiles, if_captured: true}
  - {do: aim, province: 34, at: missiles, if_captured: true}
  Red:
  - {do: attack, from: 38, to: 51, armies: 45}
  - {do: attack, from: 51, to: 44, armies: 45, all: true, if_captured: true}
  - {do: attack, from: 44, to: 49, armies: 45, all: true, if_captured: true}
  - {do: transform, province: 49, population: 20, if_captured: true}
  - {do: transform, province: 40, population: 28}
  - {do: transform, province: 44, population: 24, if_captured: true}
  - {do: move, from: 63, to: 1, armies: 15}
  - {do: move, from: 1, to: 40, armies: 28}
  - {do: aim, province: 51, at: missiles, if_captured: true}
  - {do: aim, province: 44, at: missiles, if_captured: true}
  - {do: aim, province: 49, at: missiles, if_captured: true}
  Green:
  - {do: attack, from: 60, to: 21, armies: 4}
  - {do: transform, province: 21, population: 16, if_captured: true}
  - {do: transform, province: 46, population: 28}
  - {do: transform, province: 9, population: 16}
  - {do: aim, province: 21, at: missiles, if_captured: true}
  Blue:
  - {do: transform, province: 3, population: 8}
  - {do: transform, province: 23, population: 20}
  - {do: transform, province: 31, population: 8}
  - {do: move, from: 23, to: 3, armies: 5}
  Gold:
  - {do: attack, from: 28, to: 9, armies: 2}
  - {do: attack, from: 28, to: 51, armies: 1}
  - {do: attack, from: 51, to: 44, armies: 1, all: true, if_captured: true}
  - {do: transform, province: 44, population: 24, if_captured: true}
  - {do: transform, province: 21, population: 16}
  - {do: transform, province: 51, population: 16, if_captured: true}
  - {do: move, from: 25, to: 12, armies: 12}
  - {do: aim, province: 9, at: missiles, if_captured: true}
  - {do: aim, province: 51, at: missiles, if_captured: true}
  - {do: aim, province: 44, at: missiles, if_captured: true}
  Grey:
  - {do: attack, from: 37, to: 42, armies: 5}
  - {do: transform, province: 4, population: 8}
  - {do: transform, province: 48, population: 8}
  - {do: transform, province: 37, population: 8}
  - {do: move, from: 42, to: 37, armies: 5, if_captured: true}
  - {do: aim, province: 42, at: missiles, if_captured: true}
  Teal:
  - {do: transform, province: 50, population: 16}
  - {do: transform, province: 52, population: 8}
  Plum:
  - {do: attack, from: 64, to: 14, armies: 7}
  - {do: attack, from: 64, to: 16, armies: 15}
  - {do: attack, from: 39, to: 23, armies: 6}
  - {do: transform, province: 14, population: 40, if_captured: true}
  - {do: transform, province: 56, population: 8}
  - {do: transform, province: 64, population: 16}
  - {do: move, from: 14, to: 64, armies: 15, if_captured: true}
  - {do: aim, province: 14, at: missiles, if_captured: true}
  - {do: aim, province: 16, at: missiles, if_captured: true}
  - {do: aim, province: 23, at: missiles, if_captured: true}
  Rust:
  - {do: attack, from: 36, to: 29, armies: 7}
  - {do: transform, province: 16, population: 16}
  - {do: transform, province: 29, population: 24, if_captured: true}
  - {do: transform, province: 44, population: 24}
  - {do: aim, province: 29, at: missiles, if_captured: true}
  Jade: []
  Sand:
  - {do: attack, from: 59, to: 53, armies: 9}
  - {do: transform, province: 59, population: 8}
  - {do: transform, province: 53, population: 8, if_captured: true}
  - {do: aim, province: 53, at: missiles, if_captured: true}
  Robot 11:
  - {do: attack, from: 20, to: 53, armies: 8, all: true}
  - {do: transform, province: 53, population: 48, if_captured: true}
  - {do: transform, province: 53, population: 48, if_captured: true}
  - {do: move, from: 53, to: 20, armies: 5, if_captured: true}
  - {do: aim, province: 53, at: missiles, if_captured: true}
events:
- {event: absent, side: Ada, player: Ada 2, stand_in: auto}
- {event: absent, side: Bo, player: Bo, stand_in: cautious}
- {event: absent, side: Bo, player: Bo 2, stand_in: maneuver}
- {event: fire, player: Ada 2, from: 24, to: 27, defender: Bo 2, missiles: 10, hits: 4}
- {event: fire, player: Bo, from: 29, to: 55, defender: Rust, missiles: 15, hits: 1}
- {event: battle, player: Red, from: 38, to: 51, defender: Rust, attackers: 45, defenders: 0, odds: 1.0, captured: true, survivors: 45}
- {event: battle, player: Red, from: 51, to: 44, defender: Rust, attackers: 45, defenders: 0, odds: 1.0, captured: true, survivors: 45}
- {event: battle, player: Red, from: 44, to: 49, defender: Robot 11, attackers: 45, defenders: 5, odds: 0.999998629, captured: true, survivors: 42}
- {event: battle, player: Robot 11, from: 20, to: 53, defender: null, attackers: 8, defenders: 4, odds: 0.820584225, captured: true, survivors: 4}
- {event: battle, player: Ada 2, from: 47, to: 34, defender: Grey, attackers: 7, defenders: 0, odds: 1.0, captured: true, survivors: 7}
- {event: battle, player: Ada 2, from: 45, to: 1, defender: Red, attackers: 28, defenders: 13, odds: 0.998393436, captured: true, survivors: 15}
- {event: battle, player: Ada 2, from: 62, to: 2, defender: Grey, attackers: 2, defenders: 0, odds: 1.0, captured: true, survivors: 2}
- {event: battle, player: Bo 2, from: 27, to: 24, defender: Ada 2, attackers: 45, defenders: 7, odds: 0.999834609, captured: true, survivors: 34}
- {event: battle, player: Bo 2, from: 24, to: 34, defender: Ada 2, attackers: 34, defenders: 7, odds: 0.997911201, captured: true, survivors: 24}
- {event: battle, player: Rust, from: 36, to: 29, defender: Bo, attackers: 7, defenders: 0, odds: 1.0, captured: true, survivors: 7}
- {event: battle, player: Gold, from: 28, to: 9, defender: Green, attackers: 2, defenders: 2, odds: 0.345315507, captured: false, survivors: 1}
- {event: battle, player: Gold, from: 28, to: 51, defender: Red, attackers: 1, defenders: 0, odds: 1.0, captured: true, survivors: 1}
- {event: battle, player: Gold, from: 51, to: 44, defender: Red, attackers: 1, defenders: 0, odds: 1.0, captured: true, survivors: 1}
- {event: battle, player: Sand, from: 59, to: 53, defender: Robot 11, attackers: 9, defenders: 4, odds: 0.558127808, captured: false, survivors: 1}
- {event: battle, player: Grey, from: 37, to: 42, defender: Plum, attackers: 5, defenders: 0, odds: 1.0, captured: true, survivors: 5}
- {event: battle, player: Green, from: 60, to: 21, defender: Gold, attackers: 4, defenders: 1, odds: 0.963657619, captured: true, survivors: 4}
- {event: battle, player: Bo, from: 32, to: 19, defender: Grey, attackers: 11, defenders: 0, odds: 1.0, captured: true, survivors: 11}
- {event: battle, player: Bo, from: 19, to: 14, defender: Grey, attackers: 11, defenders: 1, odds: 0.997884819, captured: true, survivors: 11}
- {event: battle, player: Bo, from: 15, to: 12, defender: Gold, attackers: 5, defenders: 0, odds: 1.0, captured: true, survivors: 5}
- {event: battle, player: Plum, from: 64, to: 14, defender: Bo, attackers: 7, defenders: 11, odds: 0.01090423, captured: false, survivors: 6}
- {event: battle, player: Plum, from: 64, to: 16, defender: Rust, attackers: 15, defenders: 14, odds: 0.473725868, captured: true, survivors: 3}
- {event: battle, player: Plum, from: 39, to: 23, defender: Blue, attackers: 6, defenders: 0, odds: 1.0, captured: true, survivors: 6}
- {event: transform, player: Blue, province: 3, population: 8, armies: 2}
- {event: void, player: Blue, order: transform 20 in 23, reason: not-own, why: Blue does not own 23}
- {event: transform, player: Blue, province: 31, population: 8, armies: 2}
- {event: transform, player: Teal, province: 50, population: 16, armies: 4}
- {event: transform, player: Teal, province: 52, population: 8, armies: 2}
- {event: transform, player: Red, province: 49, population: 20, armies: 5}
- {event: transform, player: Red, province: 40, population: 28, armies: 7}
- {event: void, player: Red, order: "if captured, transform 24 in 44", reason: not-own, why: Red does not own 44}
- {event: transform, player: Robot 11, province: 53, population: 8, armies: 2}
- {event: void, player: Robot 11, order: "if captured, transform 48 in 53", reason: no-population, why: it takes 4 population to make an army}
- {event: void, player: Ada 2, order: "if captured, transform all in 34", reason: not-own, why: Ada 2 does not own 34}
- {event: transform, player: Ada 2, province: 2, population: 16, armies: 4}
- {event: transform, player: Ada 2, province: 45, population: 44, armies: 11}
- {event: transform, player: Bo 2, province: 34, population: 24, armies: 6}
- {event: transform, player: Bo 2, province: 24, population: 24, armies: 6}
- {event: transform, player: Bo 2, province: 6, population: 16, armies: 4}
- {event: void, player: Rust, order: transform 16 in 16, reason: not-own, why: Rust does not own 16}
- {event: transform, player: Rust, province: 29, population: 24, armies: 6}
- {event: void, player: Rust, order: transform 24 in 44, reason: not-own, why: Rust does not own 44}
- {event: transform, player: Gold, province: 44, population: 24, armies: 6}
- {event: void, player: Gold, order: transform 16 in 21, reason: not-own, why: Gold does not own 21}
- {event: transform, player: Gold, province: 51, population: 16, armies: 4}
- {event: transform, player: Sand, province: 59, population: 8, armies: 2}
- {event: void, player: Sand, order: "if captured, transform 8 in 53", reason: not-captured, why: Sand did not capture 53 this turn}
- {event: transform, player: Grey, province: 4, population: 8, armies: 2}
- {event: transform, player: Grey, province: 48, population: 8, armies: 2}
- {event: transform, player: Grey, province: 37, population: 8, armies: 2}
- {event: transform, player: Green, province: 21, population: 16, armies: 4}
- {event: transform, player: Green, province: 46, population: 28, armies: 7}
- {event: transform, player: Green, province: 9, population: 16, armies: 4}
- {event: transform, player: Bo, province: 10, population: 24, armies: 6}
- {event: transform, player: Bo, province: 32, population: 16, armies: 4}
- {event: transform, player: Bo, province: 14, population: 40, armies: 10}
- {event: void, player: Plum, order: "if captured, transform 40 in 14", reason: not-captured, why: Plum did not capture 14 this turn}
- {event: transform, player: Plum, province: 56, population: 8, armies: 2}
- {event: transform, player: Plum, province: 64, population: 16, armies: 4}
- {event: void, player: Blue, order: move 5 from 23 to 3, reason: not-own, why: Blue does not own 23}
- {event: void, player: Red, order: move 15 from 63 to 1, reason: destination-not-own, why: Red does not own 1}
- {event: void, player: Red, order: move 28 from 1 to 40, reason: not-own, why: Red does not own 1}
- {event: move, player: Robot 11, from: 53, to: 20, armies: 3}
- {event: move, player: Bo 2, from: 6, to: 27, armies: 5}
- {event: move, player: Bo 2, from: 24, to: 27, armies: 4}
- {event: void, player: Gold, order: move 12 from 25 to 12, reason: destination-not-own, why: Gold does not own 12}
- {event: move, player: Grey, from: 42, to: 37, armies: 5}
- {event: move, player: Bo, from: 12, to: 15, armies: 5}
- {event: void, player: Plum, order: "if captured, move 15 from 14 to 64", reason: not-captured, why: Plum did not capture 14 this turn}
- {event: void, player: Red, order: "if captured, aim 51 at missiles", reason: not-own, why: Red does not own 51}
- {event: void, player: Red, order: "if captured, aim 44 at missiles", reason: not-own, why: Red does not own 44}
- {event: aim, player: Red, province: 49, at: missiles}
- {event: aim, player: Robot 11, province: 53, at: missiles}
- {event: aim, player: Ada 2, province: 45, at: effectiveness}
- {event: void, player: Ada 2, order: "if captured, aim 34 at missiles", reason: not-own, why: Ada 2 does not own 34}
- {event: aim, player: Ada 2, province: 1, at: missiles}
- {event: aim, player: Ada 2, province: 2, at: missiles}
- {event: aim, player: Bo 2, province: 27, at: effectiveness}
- {event: aim, player: Bo 2, province: 24, at: missiles}
- {event: aim, player: Bo 2, province: 34, at: missiles}
- {event: aim, player: Rust, province: 29, at: missiles}
- {event: void, player: Gold, order: "if captured, aim 9 at missiles", reason: not-captured, why: Gold did not capture 9 this turn}
- {event: aim, player: Gold, province: 51, at: missiles}
- {event: aim, player: Gold, province: 44, at: missiles}
- {event: void, player: Sand, order: "if captured, aim 53 at missiles", reason: not-captured, why: Sand did not capture 53 this turn}
- {event: aim, player: Grey, province: 42, at: missiles}
- {event: aim, player: Green, province: 21, at: missiles}
- {event: void, player: Bo, order: aim 29 at effectiveness, reason: not-own, why: Bo does not own 29}
- {event: aim, player: Bo, province: 32, at: effectiveness}
- {event: aim, player: Bo, province: 19, at: defence}
- {event: aim, player: Bo, province: 14, at: defence}
- {event: aim, player: Bo, province: 12, at: defence}
- {event: void, player: Plum, order: "if captured, aim 14 at missiles", reason: not-captured, why: Plum did not capture 14 this turn}
- {event: aim, player: Plum, province: 16, at: missiles}
- {event: aim, player: Plum, province: 23, at: missiles}
