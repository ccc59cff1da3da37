format: 1
kind: record
game: heads
turn: 3
board: sha256:ede8025aea2b90c9e17eaf8925205ddc82c6c33b4450b19a864de0d3fb1e5298
next_board: sha256:e9a2195a46f2b5f27a83e7595548c7c558ec8d67d68cdb96e2a3249991be9c70
order_of_play: [Rust, Plum, Gold, Blue, Teal, Green, Sand, Red, Grey, Ada, Bo, Jade]
orders:
  Ada:
  - {do: attack, from: 28, to: 3, armies: 35}
  - {do: attack, from: 16, to: 4, armies: 20}
  - {do: transform, province: 3, population: 0, all: true, if_captured: true}
  - {do: transform, province: 4, population: 0, all: true, if_captured: true}
  - {do: transform, province: 16, population: 16}
  - {do: move, from: 24, to: 16, armies: 22}
  - {do: move, from: 16, to: 27, armies: 27}
  - {do: move, from: 18, to: 27, armies: 23}
  - {do: aim, province: 18, at: effectiveness}
  - {do: aim, province: 24, at: missiles}
  - {do: aim, province: 3, at: missiles, if_captured: true}
  - {do: aim, province: 4, at: missiles, if_captured: true}
  Bo:
  - {do: attack, from: 35, to: 27, armies: 29}
  - {do: attack, from: 27, to: 16, armies: 29, all: true, if_captured: true}
  - {do: attack, from: 37, to: 47, armies: 29}
  - {do: transform, province: 16, population: 0, all: true, if_captured: true}
  - {do: transform, province: 15, population: 16}
  - {do: transform, province: 50, population: 20}
  - {do: move, from: 50, to: 15, armies: 9}
  - {do: move, from: 15, to: 21, armies: 10}
  - {do: move, from: 21, to: 35, armies: 15}
  - {do: aim, province: 27, at: missiles, if_captured: true}
  - {do: aim, province: 16, at: missiles, if_captured: true}
  - {do: aim, province: 47, at: missiles, if_captured: true}
  Red: []
  Green:
  - {do: attack, from: 42, to: 29, armies: 53, all: true}
  - {do: transform, province: 29, population: 48, if_captured: true}
  - {do: transform, province: 29, population: 48, if_captured: true}
  - {do: move, from: 29, to: 42, armies: 5, if_captured: true}
  - {do: aim, province: 29, at: missiles, if_captured: true}
  Blue: []
  Gold: []
  Grey:
  - {do: attack, from: 9, to: 22, armies: 27, all: true}
  - {do: transform, province: 22, population: 48, if_captured: true}
  - {do: transform, province: 22, population: 48, if_captured: true}
  - {do: move, from: 22, to: 9, armies: 5, if_captured: true}
  - {do: aim, province: 22, at: missiles, if_captured: true}
  Teal:
  - {do: attack, from: 11, to: 8, armies: 42, all: true}
  - {do: transform, province: 8, population: 48, if_captured: true}
  - {do: transform, province: 8, population: 48, if_captured: true}
  - {do: move, from: 8, to: 11, armies: 5, if_captured: true}
  - {do: aim, province: 8, at: missiles, if_captured: true}
  Plum: []
  Rust:
  - {do: attack, from: 44, to: 31, armies: 38, all: true}
  - {do: transform, province: 31, population: 48, if_captured: true}
  - {do: transform, province: 31, population: 48, if_captured: true}
  - {do: move, from: 31, to: 44, armies: 5, if_captured: true}
  - {do: aim, province: 31, at: missiles, if_captured: true}
  Jade:
  - {do: attack, from: 34, to: 25, armies: 48, all: true}
  - {do: transform, province: 25, population: 48, if_captured: true}
  - {do: transform, province: 25, population: 48, if_captured: true}
  - {do: move, from: 25, to: 34, armies: 5, if_captured: true}
  - {do: aim, province: 25, at: missiles, if_captured: true}
  Sand:
  - {do: attack, from: 5, to: 27, armies: 36, all: true}
  - {do: transform, province: 27, population: 48, if_captured: true}
  - {do: transform, province: 27, population: 48, if_captured: true}
  - {do: move, from: 27, to: 5, armies: 5, if_captured: true}
  - {do: aim, province: 27, at: missiles, if_captured: true}
events:
- {event: absent, side: Ada, player: Ada, stand_in: seize}
- {event: absent, side: Bo, player: Bo, stand_in: seize}
- {event: battle, player: Rust, from: 44, to: 31, defender: null, attackers: 38, defenders: 11, odds: 0.999999913, captured: true, survivors: 37}
- {event: battle, player: Teal, from: 11, to: 8, defender: null, attackers: 42, defenders: 11, odds: 0.999985717, captured: true, survivors: 36}
- {event: battle, player: Green, from: 42, to: 29, defender: Ada, attackers: 53, defenders: 0, odds: 1.0, captured: true, survivors: 53}
- {event: battle, player: Sand, from: 5, to: 27, defender: Ada, attackers: 36, defenders: 0, odds: 1.0, captured: true, survivors: 36}
- {event: battle, player: Grey, from: 9, to: 22, defender: null, attackers: 27, defenders: 11, odds: 0.99954651, captured: true, survivors: 19}
- {event: battle, player: Ada, from: 28, to: 3, defender: Red, attackers: 35, defenders: 0, odds: 1.0, captured: true, survivors: 35}
- {event: battle, player: Ada, from: 16, to: 4, defender: Sand, attackers: 20, defenders: 5, odds: 0.999003591, captured: true, survivors: 14}
- {event: battle, player: Bo, from: 35, to: 27, defender: Sand, attackers: 29, defenders: 36, odds: 0.179037715, captured: false, survivors: 3}
- {event: void, player: Bo, order: "if captured, attack 16 from 27 with all 29", reason: not-captured, why: Bo did not capture 27 this turn}
- {event: battle, player: Bo, from: 37, to: 47, defender: Plum, attackers: 29, defenders: 5, odds: 0.996172383, captured: true, survivors: 22}
- {event: battle, player: Jade, from: 34, to: 25, defender: null, attackers: 48, defenders: 11, odds: 0.999999999, captured: true, survivors: 37}
- {event: transform, player: Rust, province: 31, population: 48, armies: 12}
- {event: transform, player: Rust, province: 31, population: 4, armies: 1}
- {event: transform, player: Teal, province: 8, population: 48, armies: 12}
- {event: transform, player: Teal, province: 8, population: 48, armies: 12}
- {event: transform, player: Green, province: 29, population: 8, armies: 2}
- {event: void, player: Green, order: "if captured, transform 48 in 29", reason: no-population, why: it takes 4 population to make an army}
- {event: transform, player: Sand, province: 27, population: 8, armies: 2}
- {event: void, player: Sand, order: "if captured, transform 48 in 27", reason: no-population, why: it takes 4 population to make an army}
- {event: transform, player: Grey, province: 22, population: 48, armies: 12}
- {event: transform, player: Grey, province: 22, population: 24, armies: 6}
- {event: transform, player: Ada, province: 3, population: 40, armies: 10}
- {event: transform, player: Ada, province: 4, population: 20, armies: 5}
- {event: transform, player: Ada, province: 16, population: 16, armies: 4}
- {event: void, player: Bo, order: "if captured, transform all in 16", reason: not-captured, why: Bo did not capture 16 this turn}
- {event: transform, player: Bo, province: 15, population: 16, armies: 4}
- {event: transform, player: Bo, province: 50, population: 20, armies: 5}
- {event: transform, player: Jade, province: 25, population: 48, armies: 12}
- {event: transform, player: Jade, province: 25, population: 4, armies: 1}
- {event: move, player: Rust, from: 31, to: 44, armies: 5}
- {event: move, player: Teal, from: 8, to: 11, armies: 5}
- {event: move, player: Green, from: 29, to: 42, armies: 5}
- {event: move, player: Sand, from: 27, to: 5, armies: 5}
- {event: move, player: Grey, from: 22, to: 9, armies: 5}
- {event: move, player: Ada, from: 24, to: 16, armies: 22}
- {event: void, player: Ada, order: move 27 from 16 to 27, reason: destination-not-own, why: Ada does not own 27}
- {event: void, player: Ada, order: move 23 from 18 to 27, reason: destination-not-own, why: Ada does not own 27}
- {event: move, player: Bo, from: 50, to: 15, armies: 9}
- {event: move, player: Bo, from: 15, to: 21, armies: 10}
- {event: move, player: Bo, from: 21, to: 35, armies: 15}
- {event: move, player: Jade, from: 25, to: 34, armies: 5}
- {event: aim, player: Rust, province: 31, at: missiles}
- {event: aim, player: Teal, province: 8, at: missiles}
- {event: aim, player: Green, province: 29, at: missiles}
- {event: aim, player: Sand, province: 27, at: missiles}
- {event: aim, player: Grey, province: 22, at: missiles}
- {event: aim, player: Ada, province: 18, at: effectiveness}
- {event: aim, player: Ada, province: 24, at: missiles}
- {event: aim, player: Ada, province: 3, at: missiles}
- {event: aim, player: Ada, province: 4, at: missiles}
- {event: void, player: Bo, order: "if captured, aim 27 at missiles", reason: not-captured, why: Bo did not capture 27 this turn}
- {event: void, player: Bo, order: "if captured, aim 16 at missiles", reason: not-captured, why: Bo did not capture 16 this turn}
- {event: aim, player: Bo, province: 47, at: missiles}
- {event: aim, player: Jade, province: 25, at: missiles}
