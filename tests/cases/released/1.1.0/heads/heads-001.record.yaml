format: 1
kind: record
game: heads
turn: 1
board: sha256:6fe4aa00a9a846631f184e51ca9fc4444e959657d0289c57cb7284d0c67c8715
next_board: sha256:49a378e85a9e6cd6e6b26e17daddb4d796e280a1a3d73c7e28281713e068d2e5
order_of_play: [Ada, Gold, Bo, Grey, Sand, Rust, Green, Jade, Teal, Blue, Red, Plum]
orders:
  Ada:
  - {do: attack, from: 24, to: 28, armies: 17}
  - {do: attack, from: 28, to: 16, armies: 13, all: true, if_captured: true}
  - {do: transform, province: 16, population: 0, all: true, if_captured: true}
  - {do: transform, province: 24, population: 100}
  - {do: transform, province: 28, population: 0, all: true, if_captured: true}
  - {do: aim, province: 24, at: effectiveness}
  - {do: aim, province: 28, at: effectiveness, if_captured: true}
  - {do: aim, province: 16, at: effectiveness, if_captured: true}
  Bo:
  - {do: attack, from: 21, to: 15, armies: 17}
  - {do: attack, from: 15, to: 50, armies: 12, all: true, if_captured: true}
  - {do: transform, province: 21, population: 100}
  - {do: transform, province: 50, population: 0, all: true, if_captured: true}
  - {do: transform, province: 15, population: 0, all: true, if_captured: true}
  - {do: aim, province: 21, at: effectiveness}
  - {do: aim, province: 15, at: effectiveness, if_captured: true}
  - {do: aim, province: 50, at: effectiveness, if_captured: true}
  Red:
  - {do: aim, province: 33, at: missiles}
  - {do: attack, from: 33, to: 3, armies: 20, all: true}
  - {do: transform, province: 3, population: 48, if_captured: true}
  - {do: transform, province: 3, population: 48, if_captured: true}
  - {do: move, from: 3, to: 33, armies: 5, if_captured: true}
  - {do: aim, province: 3, at: missiles, if_captured: true}
  Green:
  - {do: aim, province: 46, at: missiles}
  - {do: attack, from: 46, to: 2, armies: 20, all: true}
  - {do: transform, province: 2, population: 48, if_captured: true}
  - {do: transform, province: 2, population: 48, if_captured: true}
  - {do: move, from: 2, to: 46, armies: 5, if_captured: true}
  - {do: aim, province: 2, at: missiles, if_captured: true}
  Blue:
  - {do: aim, province: 14, at: missiles}
  - {do: attack, from: 14, to: 48, armies: 20, all: true}
  - {do: transform, province: 48, population: 48, if_captured: true}
  - {do: transform, province: 48, population: 48, if_captured: true}
  - {do: move, from: 48, to: 14, armies: 5, if_captured: true}
  - {do: aim, province: 48, at: missiles, if_captured: true}
  Gold:
  - {do: aim, province: 36, at: missiles}
  - {do: attack, from: 36, to: 13, armies: 20, all: true}
  - {do: transform, province: 13, population: 48, if_captured: true}
  - {do: transform, province: 13, population: 48, if_captured: true}
  - {do: move, from: 13, to: 36, armies: 5, if_captured: true}
  - {do: aim, province: 13, at: missiles, if_captured: true}
  Grey:
  - {do: aim, province: 43, at: missiles}
  - {do: attack, from: 43, to: 26, armies: 20, all: true}
  - {do: transform, province: 26, population: 48, if_captured: true}
  - {do: transform, province: 26, population: 48, if_captured: true}
  - {do: move, from: 26, to: 43, armies: 5, if_captured: true}
  - {do: aim, province: 26, at: missiles, if_captured: true}
  Teal:
  - {do: aim, province: 49, at: missiles}
  - {do: attack, from: 49, to: 1, armies: 20, all: true}
  - {do: transform, province: 1, population: 48, if_captured: true}
  - {do: transform, province: 1, population: 48, if_captured: true}
  - {do: move, from: 1, to: 49, armies: 5, if_captured: true}
  - {do: aim, province: 1, at: missiles, if_captured: true}
  Plum:
  - {do: aim, province: 47, at: missiles}
  - {do: attack, from: 47, to: 39, armies: 20, all: true}
  - {do: transform, province: 39, population: 48, if_captured: true}
  - {do: transform, province: 39, population: 48, if_captured: true}
  - {do: move, from: 39, to: 47, armies: 5, if_captured: true}
  - {do: aim, province: 39, at: missiles, if_captured: true}
  Rust:
  - {do: aim, province: 32, at: missiles}
  - {do: attack, from: 32, to: 48, armies: 20, all: true}
  - {do: transform, province: 48, population: 48, if_captured: true}
  - {do: transform, province: 48, population: 48, if_captured: true}
  - {do: move, from: 48, to: 32, armies: 5, if_captured: true}
  - {do: aim, province: 48, at: missiles, if_captured: true}
  Jade:
  - {do: aim, province: 10, at: missiles}
  - {do: attack, from: 10, to: 23, armies: 20, all: true}
  - {do: transform, province: 23, population: 48, if_captured: true}
  - {do: transform, province: 23, population: 48, if_captured: true}
  - {do: move, from: 23, to: 10, armies: 5, if_captured: true}
  - {do: aim, province: 23, at: missiles, if_captured: true}
  Sand:
  - {do: aim, province: 45, at: missiles}
  - {do: attack, from: 45, to: 4, armies: 20, all: true}
  - {do: transform, province: 4, population: 48, if_captured: true}
  - {do: transform, province: 4, population: 48, if_captured: true}
  - {do: move, from: 4, to: 45, armies: 5, if_captured: true}
  - {do: aim, province: 4, at: missiles, if_captured: true}
events:
- {event: absent, side: Ada, player: Ada, stand_in: seize}
- {event: absent, side: Bo, player: Bo, stand_in: seize}
- {event: battle, player: Ada, from: 24, to: 28, defender: null, attackers: 17, defenders: 7, odds: 0.99991009, captured: true, survivors: 11}
- {event: battle, player: Ada, from: 28, to: 16, defender: null, attackers: 11, defenders: 7, odds: 0.933937069, captured: true, survivors: 10}
- {event: battle, player: Gold, from: 36, to: 13, defender: null, attackers: 20, defenders: 7, odds: 0.999518068, captured: true, survivors: 7}
- {event: battle, player: Bo, from: 21, to: 15, defender: null, attackers: 17, defenders: 7, odds: 0.999094003, captured: true, survivors: 11}
- {event: battle, player: Bo, from: 15, to: 50, defender: null, attackers: 11, defenders: 7, odds: 0.933937069, captured: true, survivors: 9}
- {event: battle, player: Grey, from: 43, to: 26, defender: null, attackers: 20, defenders: 7, odds: 0.997738731, captured: true, survivors: 9}
- {event: battle, player: Sand, from: 45, to: 4, defender: null, attackers: 20, defenders: 7, odds: 0.999978128, captured: true, survivors: 13}
- {event: battle, player: Rust, from: 32, to: 48, defender: null, attackers: 20, defenders: 7, odds: 0.999875742, captured: true, survivors: 15}
- {event: battle, player: Green, from: 46, to: 2, defender: null, attackers: 20, defenders: 7, odds: 0.999978128, captured: true, survivors: 19}
- {event: battle, player: Jade, from: 10, to: 23, defender: null, attackers: 20, defenders: 7, odds: 0.999875742, captured: true, survivors: 15}
- {event: battle, player: Teal, from: 49, to: 1, defender: null, attackers: 20, defenders: 7, odds: 0.999944823, captured: true, survivors: 17}
- {event: battle, player: Blue, from: 14, to: 48, defender: Rust, attackers: 20, defenders: 15, odds: 0.559374881, captured: false, survivors: 2}
- {event: headless, player: Blue, province: 48, cause: lost-battle}
- {event: battle, player: Red, from: 33, to: 3, defender: null, attackers: 20, defenders: 7, odds: 0.997738731, captured: true, survivors: 8}
- {event: battle, player: Plum, from: 47, to: 39, defender: null, attackers: 20, defenders: 7, odds: 0.999518068, captured: true, survivors: 18}
- {event: transform, player: Ada, province: 16, population: 84, armies: 21}
- {event: transform, player: Ada, province: 24, population: 100, armies: 25}
- {event: transform, player: Ada, province: 28, population: 104, armies: 26}
- {event: transform, player: Gold, province: 13, population: 48, armies: 12}
- {event: transform, player: Gold, province: 13, population: 48, armies: 12}
- {event: transform, player: Bo, province: 21, population: 100, armies: 25}
- {event: transform, player: Bo, province: 50, population: 56, armies: 14}
- {event: transform, player: Bo, province: 15, population: 76, armies: 19}
- {event: transform, player: Grey, province: 26, population: 48, armies: 12}
- {event: transform, player: Grey, province: 26, population: 48, armies: 12}
- {event: transform, player: Sand, province: 4, population: 48, armies: 12}
- {event: transform, player: Sand, province: 4, population: 48, armies: 12}
- {event: transform, player: Rust, province: 48, population: 48, armies: 12}
- {event: transform, player: Rust, province: 48, population: 48, armies: 12}
- {event: transform, player: Green, province: 2, population: 48, armies: 12}
- {event: transform, player: Green, province: 2, population: 48, armies: 12}
- {event: transform, player: Jade, province: 23, population: 48, armies: 12}
- {event: transform, player: Jade, province: 23, population: 48, armies: 12}
- {event: transform, player: Teal, province: 1, population: 48, armies: 12}
- {event: transform, player: Teal, province: 1, population: 48, armies: 12}
- {event: void, player: Blue, order: "if captured, transform 48 in 48", reason: not-captured, why: Blue did not capture 48 this turn}
- {event: void, player: Blue, order: "if captured, transform 48 in 48", reason: not-captured, why: Blue did not capture 48 this turn}
- {event: transform, player: Red, province: 3, population: 48, armies: 12}
- {event: transform, player: Red, province: 3, population: 48, armies: 12}
- {event: transform, player: Plum, province: 39, population: 48, armies: 12}
- {event: transform, player: Plum, province: 39, population: 40, armies: 10}
- {event: move, player: Gold, from: 13, to: 36, armies: 5}
- {event: move, player: Grey, from: 26, to: 43, armies: 5}
- {event: move, player: Sand, from: 4, to: 45, armies: 5}
- {event: move, player: Rust, from: 48, to: 32, armies: 5}
- {event: move, player: Green, from: 2, to: 46, armies: 5}
- {event: move, player: Jade, from: 23, to: 10, armies: 5}
- {event: move, player: Teal, from: 1, to: 49, armies: 5}
- {event: void, player: Blue, order: "if captured, move 5 from 48 to 14", reason: not-captured, why: Blue did not capture 48 this turn}
- {event: move, player: Red, from: 3, to: 33, armies: 5}
- {event: move, player: Plum, from: 39, to: 47, armies: 5}
- {event: aim, player: Ada, province: 24, at: effectiveness}
- {event: aim, player: Ada, province: 28, at: effectiveness}
- {event: aim, player: Ada, province: 16, at: effectiveness}
- {event: aim, player: Gold, province: 36, at: missiles}
- {event: aim, player: Gold, province: 13, at: missiles}
- {event: aim, player: Bo, province: 21, at: effectiveness}
- {event: aim, player: Bo, province: 15, at: effectiveness}
- {event: aim, player: Bo, province: 50, at: effectiveness}
- {event: aim, player: Grey, province: 43, at: missiles}
- {event: aim, player: Grey, province: 26, at: missiles}
- {event: aim, player: Sand, province: 45, at: missiles}
- {event: aim, player: Sand, province: 4, at: missiles}
- {event: aim, player: Rust, province: 32, at: missiles}
- {event: aim, player: Rust, province: 48, at: missiles}
- {event: aim, player: Green, province: 46, at: missiles}
- {event: aim, player: Green, province: 2, at: missiles}
- {event: aim, player: Jade, province: 10, at: missiles}
- {event: aim, player: Jade, province: 23, at: missiles}
- {event: aim, player: Teal, province: 49, at: missiles}
- {event: aim, player: Teal, province: 1, at: missiles}
- {event: aim, player: Blue, province: 14, at: missiles}
- {event: void, player: Blue, order: "if captured, aim 48 at missiles", reason: not-captured, why: Blue did not capture 48 this turn}
- {event: aim, player: Red, province: 33, at: missiles}
- {event: aim, player: Red, province: 3, at: missiles}
- {event: aim, player: Plum, province: 47, at: missiles}
- {event: aim, player: Plum, province: 39, at: missiles}
