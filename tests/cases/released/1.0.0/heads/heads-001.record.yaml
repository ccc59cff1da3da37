format: 1
kind: record
game: heads
turn: 1
board: sha256:c9dc7d4ec924bc90c16c49bc9bffa9fa7f6f17ec06a2973d3abed23543327a88
next_board: sha256:661215841cb1483bfd3a5fc316461504998fc3b4d4571ff2d0da72d534f4df9f
order_of_play: [Gold, Ada, Plum, Teal, Sand, Robot 12, Cy, Jade, Red, Blue, Bo, Robot 11, Grey, Green, Rust]
orders:
  Ada:
  - {do: attack, from: 44, to: 18, armies: 18}
  - {do: attack, from: 18, to: 4, armies: 12, if_captured: true}
  - {do: attack, from: 4, to: 41, armies: 7, if_captured: true}
  - {do: transform, province: 44, population: 100}
  - {do: transform, province: 18, population: 124, if_captured: true}
  - {do: transform, province: 4, population: 56, if_captured: true}
  - {do: aim, province: 18, at: effectiveness, if_captured: true}
  - {do: aim, province: 44, at: effectiveness}
  - {do: aim, province: 4, at: missiles, if_captured: true}
  - {do: aim, province: 41, at: missiles, if_captured: true}
  Bo:
  - {do: attack, from: 49, to: 12, armies: 14}
  - {do: attack, from: 12, to: 15, armies: 9, if_captured: true}
  - {do: transform, province: 12, population: 128, if_captured: true}
  - {do: transform, province: 15, population: 124, if_captured: true}
  - {do: transform, province: 49, population: 100}
  - {do: aim, province: 49, at: effectiveness}
  - {do: aim, province: 12, at: effectiveness, if_captured: true}
  - {do: aim, province: 15, at: missiles, if_captured: true}
  Cy:
  - {do: attack, from: 14, to: 8, armies: 19}
  - {do: attack, from: 8, to: 42, armies: 14, if_captured: true}
  - {do: attack, from: 42, to: 47, armies: 9, if_captured: true}
  - {do: transform, province: 42, population: 128, if_captured: true}
  - {do: transform, province: 14, population: 100}
  - {do: transform, province: 8, population: 88, if_captured: true}
  - {do: aim, province: 14, at: effectiveness}
  - {do: aim, province: 8, at: effectiveness, if_captured: true}
  - {do: aim, province: 42, at: missiles, if_captured: true}
  - {do: aim, province: 47, at: missiles, if_captured: true}
  Red:
  - {do: aim, province: 13, at: missiles}
  - {do: attack, from: 13, to: 21, armies: 20, all: true}
  - {do: transform, province: 21, population: 48, if_captured: true}
  - {do: transform, province: 21, population: 48, if_captured: true}
  - {do: move, from: 21, to: 13, armies: 5, if_captured: true}
  - {do: aim, province: 21, at: missiles, if_captured: true}
  Green:
  - {do: aim, province: 31, at: missiles}
  - {do: attack, from: 31, to: 22, armies: 20, all: true}
  - {do: transform, province: 22, population: 48, if_captured: true}
  - {do: transform, province: 22, population: 48, if_captured: true}
  - {do: move, from: 22, to: 31, armies: 5, if_captured: true}
  - {do: aim, province: 22, at: missiles, if_captured: true}
  Blue:
  - {do: aim, province: 45, at: missiles}
  - {do: attack, from: 45, to: 51, armies: 20, all: true}
  - {do: transform, province: 51, population: 48, if_captured: true}
  - {do: transform, province: 51, population: 48, if_captured: true}
  - {do: move, from: 51, to: 45, armies: 5, if_captured: true}
  - {do: aim, province: 51, at: missiles, if_captured: true}
  Gold:
  - {do: aim, province: 37, at: missiles}
  - {do: attack, from: 37, to: 50, armies: 20, all: true}
  - {do: transform, province: 50, population: 48, if_captured: true}
  - {do: transform, province: 50, population: 48, if_captured: true}
  - {do: move, from: 50, to: 37, armies: 5, if_captured: true}
  - {do: aim, province: 50, at: missiles, if_captured: true}
  Grey:
  - {do: aim, province: 39, at: missiles}
  - {do: attack, from: 39, to: 35, armies: 20, all: true}
  - {do: transform, province: 35, population: 48, if_captured: true}
  - {do: transform, province: 35, population: 48, if_captured: true}
  - {do: move, from: 35, to: 39, armies: 5, if_captured: true}
  - {do: aim, province: 35, at: missiles, if_captured: true}
  Teal:
  - {do: aim, province: 55, at: missiles}
  - {do: attack, from: 55, to: 18, armies: 20, all: true}
  - {do: transform, province: 18, population: 48, if_captured: true}
  - {do: transform, province: 18, population: 48, if_captured: true}
  - {do: move, from: 18, to: 55, armies: 5, if_captured: true}
  - {do: aim, province: 18, at: missiles, if_captured: true}
  Plum:
  - {do: aim, province: 16, at: missiles}
  - {do: attack, from: 16, to: 3, armies: 20, all: true}
  - {do: transform, province: 3, population: 48, if_captured: true}
  - {do: transform, province: 3, population: 48, if_captured: true}
  - {do: move, from: 3, to: 16, armies: 5, if_captured: true}
  - {do: aim, province: 3, at: missiles, if_captured: true}
  Rust:
  - {do: aim, province: 25, at: missiles}
  - {do: attack, from: 25, to: 6, armies: 20, all: true}
  - {do: transform, province: 6, population: 48, if_captured: true}
  - {do: transform, province: 6, population: 48, if_captured: true}
  - {do: move, from: 6, to: 25, armies: 5, if_captured: true}
  - {do: aim, province: 6, at: missiles, if_captured: true}
  Jade:
  - {do: aim, province: 23, at: missiles}
  - {do: attack, from: 23, to: 40, armies: 20, all: true}
  - {do: transform, province: 40, population: 48, if_captured: true}
  - {do: transform, province: 40, population: 48, if_captured: true}
  - {do: move, from: 40, to: 23, armies: 5, if_captured: true}
  - {do: aim, province: 40, at: missiles, if_captured: true}
  Sand:
  - {do: aim, province: 17, at: missiles}
  - {do: attack, from: 17, to: 30, armies: 20, all: true}
  - {do: transform, province: 30, population: 48, if_captured: true}
  - {do: transform, province: 30, population: 48, if_captured: true}
  - {do: move, from: 30, to: 17, armies: 5, if_captured: true}
  - {do: aim, province: 30, at: missiles, if_captured: true}
  Robot 11:
  - {do: aim, province: 54, at: missiles}
  - {do: attack, from: 54, to: 24, armies: 20, all: true}
  - {do: transform, province: 24, population: 48, if_captured: true}
  - {do: transform, province: 24, population: 48, if_captured: true}
  - {do: move, from: 24, to: 54, armies: 5, if_captured: true}
  - {do: aim, province: 24, at: missiles, if_captured: true}
  Robot 12:
  - {do: aim, province: 33, at: missiles}
  - {do: attack, from: 33, to: 19, armies: 20, all: true}
  - {do: transform, province: 19, population: 48, if_captured: true}
  - {do: transform, province: 19, population: 48, if_captured: true}
  - {do: move, from: 19, to: 33, armies: 5, if_captured: true}
  - {do: aim, province: 19, at: missiles, if_captured: true}
events:
- {event: absent, side: Ada, player: Ada, stand_in: auto}
- {event: absent, side: Bo, player: Bo, stand_in: cautious}
- {event: absent, side: Cy, player: Cy, stand_in: raider}
- {event: battle, player: Gold, from: 37, to: 50, defender: null, attackers: 20, defenders: 7, odds: 0.999875742, captured: true, survivors: 17}
- {event: battle, player: Ada, from: 44, to: 18, defender: null, attackers: 18, defenders: 7, odds: 0.999527329, captured: true, survivors: 15}
- {event: battle, player: Ada, from: 18, to: 4, defender: null, attackers: 12, defenders: 7, odds: 0.979174354, captured: true, survivors: 7}
- {event: battle, player: Ada, from: 4, to: 41, defender: null, attackers: 7, defenders: 7, odds: 0.756587624, captured: false, survivors: 5}
- {event: battle, player: Plum, from: 16, to: 3, defender: null, attackers: 20, defenders: 7, odds: 0.999875742, captured: true, survivors: 14}
- {event: battle, player: Teal, from: 55, to: 18, defender: Ada, attackers: 20, defenders: 3, odds: 0.999665234, captured: true, survivors: 14}
- {event: battle, player: Sand, from: 17, to: 30, defender: null, attackers: 20, defenders: 7, odds: 0.999875742, captured: true, survivors: 18}
- {event: battle, player: Robot 12, from: 33, to: 19, defender: null, attackers: 20, defenders: 7, odds: 0.999875742, captured: true, survivors: 15}
- {event: battle, player: Cy, from: 14, to: 8, defender: null, attackers: 19, defenders: 7, odds: 0.999756322, captured: true, survivors: 15}
- {event: battle, player: Cy, from: 8, to: 42, defender: null, attackers: 14, defenders: 7, odds: 0.993321434, captured: true, survivors: 12}
- {event: battle, player: Cy, from: 42, to: 47, defender: null, attackers: 9, defenders: 7, odds: 0.896073555, captured: true, survivors: 8}
- {event: battle, player: Jade, from: 23, to: 40, defender: null, attackers: 20, defenders: 7, odds: 0.999875742, captured: true, survivors: 17}
- {event: battle, player: Red, from: 13, to: 21, defender: null, attackers: 20, defenders: 7, odds: 0.999875742, captured: true, survivors: 19}
- {event: battle, player: Blue, from: 45, to: 51, defender: null, attackers: 20, defenders: 7, odds: 0.999875742, captured: true, survivors: 13}
- {event: battle, player: Bo, from: 49, to: 12, defender: null, attackers: 14, defenders: 7, odds: 0.994130694, captured: true, survivors: 12}
- {event: battle, player: Bo, from: 12, to: 15, defender: null, attackers: 9, defenders: 7, odds: 0.903241689, captured: true, survivors: 3}
- {event: battle, player: Robot 11, from: 54, to: 24, defender: null, attackers: 20, defenders: 7, odds: 0.999875742, captured: true, survivors: 9}
- {event: battle, player: Grey, from: 39, to: 35, defender: null, attackers: 20, defenders: 7, odds: 0.999875742, captured: true, survivors: 17}
- {event: battle, player: Green, from: 31, to: 22, defender: null, attackers: 20, defenders: 7, odds: 0.999875742, captured: true, survivors: 13}
- {event: battle, player: Rust, from: 25, to: 6, defender: null, attackers: 20, defenders: 7, odds: 0.999875742, captured: true, survivors: 16}
- {event: transform, player: Gold, province: 50, population: 48, armies: 12}
- {event: transform, player: Gold, province: 50, population: 48, armies: 12}
- {event: transform, player: Ada, province: 44, population: 100, armies: 25}
- {event: void, player: Ada, order: "if captured, transform 124 in 18", reason: not-own, why: Ada does not own 18}
- {event: transform, player: Ada, province: 4, population: 56, armies: 14}
- {event: transform, player: Plum, province: 3, population: 48, armies: 12}
- {event: transform, player: Plum, province: 3, population: 48, armies: 12}
- {event: transform, player: Teal, province: 18, population: 48, armies: 12}
- {event: transform, player: Teal, province: 18, population: 48, armies: 12}
- {event: transform, player: Sand, province: 30, population: 48, armies: 12}
- {event: transform, player: Sand, province: 30, population: 28, armies: 7}
- {event: transform, player: Robot 12, province: 19, population: 48, armies: 12}
- {event: transform, player: Robot 12, province: 19, population: 32, armies: 8}
- {event: transform, player: Cy, province: 42, population: 128, armies: 32}
- {event: transform, player: Cy, province: 14, population: 100, armies: 25}
- {event: transform, player: Cy, province: 8, population: 88, armies: 22}
- {event: transform, player: Jade, province: 40, population: 48, armies: 12}
- {event: transform, player: Jade, province: 40, population: 48, armies: 12}
- {event: transform, player: Red, province: 21, population: 48, armies: 12}
- {event: transform, player: Red, province: 21, population: 48, armies: 12}
- {event: transform, player: Blue, province: 51, population: 48, armies: 12}
- {event: transform, player: Blue, province: 51, population: 48, armies: 12}
- {event: transform, player: Bo, province: 12, population: 128, armies: 32}
- {event: transform, player: Bo, province: 15, population: 124, armies: 31}
- {event: transform, player: Bo, province: 49, population: 100, armies: 25}
- {event: transform, player: Robot 11, province: 24, population: 48, armies: 12}
- {event: transform, player: Robot 11, province: 24, population: 36, armies: 9}
- {event: transform, player: Grey, province: 35, population: 48, armies: 12}
- {event: transform, player: Grey, province: 35, population: 48, armies: 12}
- {event: transform, player: Green, province: 22, population: 48, armies: 12}
- {event: transform, player: Green, province: 22, population: 48, armies: 12}
- {event: transform, player: Rust, province: 6, population: 48, armies: 12}
- {event: transform, player: Rust, province: 6, population: 48, armies: 12}
- {event: move, player: Gold, from: 50, to: 37, armies: 5}
- {event: move, player: Plum, from: 3, to: 16, armies: 5}
- {event: move, player: Teal, from: 18, to: 55, armies: 5}
- {event: move, player: Sand, from: 30, to: 17, armies: 5}
- {event: move, player: Robot 12, from: 19, to: 33, armies: 5}
- {event: move, player: Jade, from: 40, to: 23, armies: 5}
- {event: move, player: Red, from: 21, to: 13, armies: 5}
- {event: move, player: Blue, from: 51, to: 45, armies: 5}
- {event: move, player: Robot 11, from: 24, to: 54, armies: 5}
- {event: move, player: Grey, from: 35, to: 39, armies: 5}
- {event: move, player: Green, from: 22, to: 31, armies: 5}
- {event: move, player: Rust, from: 6, to: 25, armies: 5}
- {event: aim, player: Gold, province: 37, at: missiles}
- {event: aim, player: Gold, province: 50, at: missiles}
- {event: void, player: Ada, order: "if captured, aim 18 at effectiveness", reason: not-own, why: Ada does not own 18}
- {event: aim, player: Ada, province: 44, at: effectiveness}
- {event: aim, player: Ada, province: 4, at: missiles}
- {event: void, player: Ada, order: "if captured, aim 41 at missiles", reason: not-captured, why: Ada did not capture 41 this turn}
- {event: aim, player: Plum, province: 16, at: missiles}
- {event: aim, player: Plum, province: 3, at: missiles}
- {event: aim, player: Teal, province: 55, at: missiles}
- {event: aim, player: Teal, province: 18, at: missiles}
- {event: aim, player: Sand, province: 17, at: missiles}
- {event: aim, player: Sand, province: 30, at: missiles}
- {event: aim, player: Robot 12, province: 33, at: missiles}
- {event: aim, player: Robot 12, province: 19, at: missiles}
- {event: aim, player: Cy, province: 14, at: effectiveness}
- {event: aim, player: Cy, province: 8, at: effectiveness}
- {event: aim, player: Cy, province: 42, at: missiles}
- {event: aim, player: Cy, province: 47, at: missiles}
- {event: aim, player: Jade, province: 23, at: missiles}
- {event: aim, player: Jade, province: 40, at: missiles}
- {event: aim, player: Red, province: 13, at: missiles}
- {event: aim, player: Red, province: 21, at: missiles}
- {event: aim, player: Blue, province: 45, at: missiles}
- {event: aim, player: Blue, province: 51, at: missiles}
- {event: aim, player: Bo, province: 49, at: effectiveness}
- {event: aim, player: Bo, province: 12, at: effectiveness}
- {event: aim, player: Bo, province: 15, at: missiles}
- {event: aim, player: Robot 11, province: 54, at: missiles}
- {event: aim, player: Robot 11, province: 24, at: missiles}
- {event: aim, player: Grey, province: 39, at: missiles}
- {event: aim, player: Grey, province: 35, at: missiles}
- {event: aim, player: Green, province: 31, at: missiles}
- {event: aim, player: Green, province: 22, at: missiles}
- {event: aim, player: Rust, province: 25, at: missiles}
- {event: aim, player: Rust, province: 6, at: missiles}
