format: 1
kind: record
game: heads
turn: 4
board: sha256:e9a2195a46f2b5f27a83e7595548c7c558ec8d67d68cdb96e2a3249991be9c70
next_board: sha256:d8ac36e251b34c824ece311226e21f77b0f5667b7639de8de050e10cb29f80ea
order_of_play: [Grey, Jade, Ada, Sand, Teal, Green, Red, Plum, Rust, Bo, Blue, Gold]
orders:
  Ada:
  - {do: fire, from: 3, to: 33, missiles: 10}
  - {do: fire, from: 4, to: 45, missiles: 10}
  - {do: attack, from: 3, to: 33, armies: 43}
  - {do: attack, from: 33, to: 11, armies: 35, all: true, if_captured: true}
  - {do: attack, from: 16, to: 27, armies: 24}
  - {do: transform, province: 28, population: 28}
  - {do: transform, province: 24, population: 24}
  - {do: transform, province: 18, population: 16}
  - {do: move, from: 28, to: 24, armies: 11}
  - {do: move, from: 16, to: 4, armies: 3}
  - {do: move, from: 3, to: 24, armies: 2}
  - {do: aim, province: 28, at: effectiveness}
  - {do: aim, province: 3, at: effectiveness}
  - {do: aim, province: 16, at: missiles}
  - {do: aim, province: 18, at: missiles}
  - {do: aim, province: 33, at: missiles, if_captured: true}
  - {do: aim, province: 11, at: missiles, if_captured: true}
  - {do: aim, province: 27, at: missiles, if_captured: true}
  Bo:
  - {do: fire, from: 47, to: 39, missiles: 16}
  - {do: attack, from: 35, to: 27, armies: 1}
  - {do: attack, from: 35, to: 42, armies: 14}
  - {do: attack, from: 47, to: 39, armies: 19}
  - {do: transform, province: 47, population: 148}
  - {do: transform, province: 42, population: 0, all: true, if_captured: true}
  - {do: transform, province: 21, population: 24}
  - {do: move, from: 39, to: 47, armies: 14, if_captured: true}
  - {do: move, from: 21, to: 35, armies: 6}
  - {do: move, from: 42, to: 35, armies: 13, if_captured: true}
  - {do: aim, province: 50, at: effectiveness}
  - {do: aim, province: 21, at: missiles}
  - {do: aim, province: 27, at: missiles, if_captured: true}
  - {do: aim, province: 42, at: missiles, if_captured: true}
  - {do: aim, province: 39, at: missiles, if_captured: true}
  Red: []
  Green:
  - {do: attack, from: 29, to: 24, armies: 50, all: true}
  - {do: transform, province: 24, population: 48, if_captured: true}
  - {do: transform, province: 24, population: 48, if_captured: true}
  - {do: move, from: 24, to: 29, armies: 5, if_captured: true}
  - {do: aim, province: 24, at: missiles, if_captured: true}
  Blue: []
  Gold: []
  Grey: []
  Teal:
  - {do: attack, from: 8, to: 6, armies: 55, all: true}
  - {do: transform, province: 6, population: 48, if_captured: true}
  - {do: transform, province: 6, population: 48, if_captured: true}
  - {do: move, from: 6, to: 8, armies: 5, if_captured: true}
  - {do: aim, province: 6, at: missiles, if_captured: true}
  Plum: []
  Rust:
  - {do: attack, from: 31, to: 6, armies: 45, all: true}
  - {do: transform, province: 6, population: 48, if_captured: true}
  - {do: transform, province: 6, population: 48, if_captured: true}
  - {do: move, from: 6, to: 31, armies: 5, if_captured: true}
  - {do: aim, province: 6, at: missiles, if_captured: true}
  Jade:
  - {do: attack, from: 25, to: 32, armies: 45, all: true}
  - {do: transform, province: 32, population: 48, if_captured: true}
  - {do: transform, province: 32, population: 48, if_captured: true}
  - {do: move, from: 32, to: 25, armies: 5, if_captured: true}
  - {do: aim, province: 32, at: missiles, if_captured: true}
  Sand: []
events:
- {event: absent, side: Ada, player: Ada, stand_in: seize}
- {event: absent, side: Bo, player: Bo, stand_in: seize}
- {event: fire, player: Ada, from: 3, to: 33, defender: Red, missiles: 10, hits: 2}
- {event: fire, player: Ada, from: 4, to: 45, defender: Sand, missiles: 10, hits: 1}
- {event: fire, player: Bo, from: 47, to: 39, defender: Plum, missiles: 16, hits: 4}
- {event: battle, player: Jade, from: 25, to: 32, defender: Rust, attackers: 45, defenders: 5, odds: 0.999962678, captured: true, survivors: 37}
- {event: battle, player: Ada, from: 3, to: 33, defender: Red, attackers: 43, defenders: 3, odds: 0.999998797, captured: true, survivors: 43}
- {event: battle, player: Ada, from: 33, to: 11, defender: Teal, attackers: 43, defenders: 5, odds: 0.99999291, captured: true, survivors: 42}
- {event: battle, player: Ada, from: 16, to: 27, defender: Sand, attackers: 24, defenders: 0, odds: 1.0, captured: true, survivors: 24}
- {event: headless, player: Sand, province: 27, cause: lost-head}
- {event: battle, player: Teal, from: 8, to: 6, defender: null, attackers: 55, defenders: 13, odds: 0.999999536, captured: true, survivors: 49}
- {event: battle, player: Green, from: 29, to: 24, defender: Ada, attackers: 50, defenders: 0, odds: 1.0, captured: true, survivors: 50}
- {event: battle, player: Rust, from: 31, to: 6, defender: Teal, attackers: 45, defenders: 49, odds: 0.000141272, captured: false, survivors: 15}
- {event: headless, player: Rust, province: 6, cause: lost-battle}
- {event: battle, player: Bo, from: 35, to: 27, defender: Ada, attackers: 1, defenders: 24, odds: 0.00000004, captured: false, survivors: 24}
- {event: battle, player: Bo, from: 35, to: 42, defender: Green, attackers: 14, defenders: 5, odds: 0.984725974, captured: true, survivors: 2}
- {event: battle, player: Bo, from: 47, to: 39, defender: Plum, attackers: 19, defenders: 1, odds: 0.999952363, captured: true, survivors: 17}
- {event: transform, player: Jade, province: 32, population: 48, armies: 12}
- {event: transform, player: Jade, province: 32, population: 48, armies: 12}
- {event: transform, player: Ada, province: 28, population: 28, armies: 7}
- {event: void, player: Ada, order: transform 24 in 24, reason: not-own, why: Ada does not own 24}
- {event: transform, player: Ada, province: 18, population: 16, armies: 4}
- {event: transform, player: Teal, province: 6, population: 48, armies: 12}
- {event: transform, player: Teal, province: 6, population: 48, armies: 12}
- {event: transform, player: Green, province: 24, population: 24, armies: 6}
- {event: void, player: Green, order: "if captured, transform 48 in 24", reason: no-population, why: it takes 4 population to make an army}
- {event: void, player: Rust, order: "if captured, transform 48 in 6", reason: not-captured, why: Rust did not capture 6 this turn}
- {event: void, player: Rust, order: "if captured, transform 48 in 6", reason: not-captured, why: Rust did not capture 6 this turn}
- {event: transform, player: Bo, province: 47, population: 148, armies: 37}
- {event: transform, player: Bo, province: 42, population: 28, armies: 7}
- {event: transform, player: Bo, province: 21, population: 24, armies: 6}
- {event: move, player: Jade, from: 32, to: 25, armies: 5}
- {event: void, player: Ada, order: move 11 from 28 to 24, reason: destination-not-own, why: Ada does not own 24}
- {event: move, player: Ada, from: 16, to: 4, armies: 3}
- {event: void, player: Ada, order: move 2 from 3 to 24, reason: destination-not-own, why: Ada does not own 24}
- {event: move, player: Teal, from: 6, to: 8, armies: 5}
- {event: move, player: Green, from: 24, to: 29, armies: 5}
- {event: void, player: Rust, order: "if captured, move 5 from 6 to 31", reason: not-captured, why: Rust did not capture 6 this turn}
- {event: move, player: Bo, from: 39, to: 47, armies: 14}
- {event: move, player: Bo, from: 21, to: 35, armies: 6}
- {event: move, player: Bo, from: 42, to: 35, armies: 9}
- {event: aim, player: Jade, province: 32, at: missiles}
- {event: aim, player: Ada, province: 28, at: effectiveness}
- {event: aim, player: Ada, province: 3, at: effectiveness}
- {event: aim, player: Ada, province: 16, at: missiles}
- {event: aim, player: Ada, province: 18, at: missiles}
- {event: aim, player: Ada, province: 33, at: missiles}
- {event: aim, player: Ada, province: 11, at: missiles}
- {event: aim, player: Ada, province: 27, at: missiles}
- {event: aim, player: Teal, province: 6, at: missiles}
- {event: aim, player: Green, province: 24, at: missiles}
- {event: void, player: Rust, order: "if captured, aim 6 at missiles", reason: not-captured, why: Rust did not capture 6 this turn}
- {event: aim, player: Bo, province: 50, at: effectiveness}
- {event: aim, player: Bo, province: 21, at: missiles}
- {event: void, player: Bo, order: "if captured, aim 27 at missiles", reason: not-captured, why: Bo did not capture 27 this turn}
- {event: aim, player: Bo, province: 42, at: missiles}
- {event: aim, player: Bo, province: 39, at: missiles}
- {event: eliminated, player: Red, by: Ada, province: 33, cause: last-province}
- {event: end, winner: null, why: level on points at the turn limit}
