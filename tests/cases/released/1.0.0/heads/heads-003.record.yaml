format: 1
kind: record
game: heads
turn: 3
board: sha256:b51065b6ea89f973a6d5302143c0d8cdce0de254f0d54de7dcde569053d006a5
next_board: sha256:5879f5f6f1262f6be3247ce43fef0853da40653cfe49f31f2792112ede4476af
order_of_play: [Rust, Ada, Robot 12, Cy, Red, Teal, Sand, Bo, Grey, Blue, Gold, Plum, Robot 11, Jade, Green]
orders:
  Ada:
  - {do: attack, from: 43, to: 21, armies: 33}
  - {do: attack, from: 21, to: 23, armies: 32, if_captured: true}
  - {do: attack, from: 23, to: 40, armies: 21, if_captured: true}
  - {do: transform, province: 23, population: 120, if_captured: true}
  - {do: transform, province: 40, population: 36, if_captured: true}
  - {do: transform, province: 21, population: 20, if_captured: true}
  - {do: move, from: 43, to: 44, armies: 4}
  - {do: aim, province: 43, at: effectiveness}
  Bo:
  - {do: attack, from: 28, to: 54, armies: 17}
  - {do: attack, from: 46, to: 26, armies: 24}
  - {do: attack, from: 26, to: 14, armies: 15, if_captured: true}
  - {do: transform, province: 54, population: 120, if_captured: true}
  - {do: transform, province: 26, population: 68, if_captured: true}
  - {do: move, from: 49, to: 34, armies: 26}
  - {do: move, from: 26, to: 28, armies: 17, if_captured: true}
  - {do: move, from: 28, to: 34, armies: 22}
  - {do: aim, province: 28, at: defence}
  - {do: aim, province: 46, at: defence}
  - {do: aim, province: 26, at: defence, if_captured: true}
  - {do: aim, province: 49, at: missiles}
  - {do: aim, province: 14, at: missiles, if_captured: true}
  Cy:
  - {do: attack, from: 32, to: 3, armies: 26}
  - {do: attack, from: 8, to: 24, armies: 22}
  - {do: attack, from: 24, to: 54, armies: 21, if_captured: true}
  - {do: transform, province: 54, population: 120, if_captured: true}
  - {do: transform, province: 10, population: 60}
  - {do: transform, province: 3, population: 24, if_captured: true}
  - {do: move, from: 10, to: 42, armies: 14}
  - {do: move, from: 32, to: 42, armies: 1}
  - {do: aim, province: 10, at: effectiveness}
  - {do: aim, province: 14, at: missiles}
  Red: []
  Green:
  - {do: attack, from: 1, to: 11, armies: 43, all: true}
  - {do: transform, province: 11, population: 48, if_captured: true}
  - {do: transform, province: 11, population: 48, if_captured: true}
  - {do: move, from: 11, to: 1, armies: 5, if_captured: true}
  - {do: aim, province: 11, at: missiles, if_captured: true}
  Blue:
  - {do: attack, from: 9, to: 53, armies: 46, all: true}
  - {do: transform, province: 53, population: 48, if_captured: true}
  - {do: transform, province: 53, population: 48, if_captured: true}
  - {do: move, from: 53, to: 9, armies: 5, if_captured: true}
  - {do: aim, province: 53, at: missiles, if_captured: true}
  Gold: []
  Grey:
  - {do: attack, from: 5, to: 37, armies: 50, all: true}
  - {do: transform, province: 37, population: 48, if_captured: true}
  - {do: transform, province: 37, population: 48, if_captured: true}
  - {do: move, from: 37, to: 5, armies: 5, if_captured: true}
  - {do: aim, province: 37, at: missiles, if_captured: true}
  Teal:
  - {do: attack, from: 4, to: 44, armies: 12, all: true}
  - {do: transform, province: 44, population: 48, if_captured: true}
  - {do: transform, province: 44, population: 48, if_captured: true}
  - {do: move, from: 44, to: 4, armies: 5, if_captured: true}
  - {do: aim, province: 44, at: missiles, if_captured: true}
  Plum:
  - {do: attack, from: 29, to: 14, armies: 34, all: true}
  - {do: transform, province: 14, population: 48, if_captured: true}
  - {do: transform, province: 14, population: 48, if_captured: true}
  - {do: move, from: 14, to: 29, armies: 5, if_captured: true}
  - {do: aim, province: 14, at: missiles, if_captured: true}
  Rust:
  - {do: attack, from: 38, to: 34, armies: 46, all: true}
  - {do: transform, province: 34, population: 48, if_captured: true}
  - {do: transform, province: 34, population: 48, if_captured: true}
  - {do: move, from: 34, to: 38, armies: 5, if_captured: true}
  - {do: aim, province: 34, at: missiles, if_captured: true}
  Jade:
  - {do: attack, from: 52, to: 48, armies: 50, all: true}
  - {do: transform, province: 48, population: 48, if_captured: true}
  - {do: transform, province: 48, population: 48, if_captured: true}
  - {do: move, from: 48, to: 52, armies: 5, if_captured: true}
  - {do: aim, province: 48, at: missiles, if_captured: true}
  Sand:
  - {do: attack, from: 27, to: 47, armies: 24, all: true}
  - {do: transform, province: 47, population: 48, if_captured: true}
  - {do: transform, province: 47, population: 48, if_captured: true}
  - {do: move, from: 47, to: 27, armies: 5, if_captured: true}
  - {do: aim, province: 47, at: missiles, if_captured: true}
  Robot 11: []
  Robot 12: []
events:
- {event: absent, side: Ada, player: Ada, stand_in: auto}
- {event: absent, side: Bo, player: Bo, stand_in: cautious}
- {event: absent, side: Cy, player: Cy, stand_in: raider}
- {event: battle, player: Rust, from: 38, to: 34, defender: Bo, attackers: 46, defenders: 26, odds: 0.867619185, captured: true, survivors: 15}
- {event: battle, player: Ada, from: 43, to: 21, defender: Red, attackers: 33, defenders: 0, odds: 1.0, captured: true, survivors: 33}
- {event: battle, player: Ada, from: 21, to: 23, defender: Jade, attackers: 32, defenders: 5, odds: 0.997824998, captured: true, survivors: 22}
- {event: battle, player: Ada, from: 23, to: 40, defender: Jade, attackers: 21, defenders: 5, odds: 0.995773788, captured: true, survivors: 16}
- {event: battle, player: Cy, from: 32, to: 3, defender: Plum, attackers: 26, defenders: 5, odds: 0.999645696, captured: true, survivors: 22}
- {event: battle, player: Cy, from: 8, to: 24, defender: Robot 11, attackers: 22, defenders: 0, odds: 1.0, captured: true, survivors: 22}
- {event: battle, player: Cy, from: 24, to: 54, defender: Robot 11, attackers: 21, defenders: 5, odds: 0.948841588, captured: true, survivors: 14}
- {event: battle, player: Teal, from: 4, to: 44, defender: Ada, attackers: 12, defenders: 4, odds: 0.812918442, captured: true, survivors: 7}
- {event: battle, player: Sand, from: 27, to: 47, defender: Cy, attackers: 24, defenders: 1, odds: 0.99999929, captured: true, survivors: 24}
- {event: battle, player: Bo, from: 28, to: 54, defender: Cy, attackers: 17, defenders: 14, odds: 0.133093735, captured: false, survivors: 5}
- {event: battle, player: Bo, from: 46, to: 26, defender: null, attackers: 24, defenders: 11, odds: 0.999605114, captured: true, survivors: 19}
- {event: battle, player: Bo, from: 26, to: 14, defender: Cy, attackers: 15, defenders: 1, odds: 0.998172907, captured: true, survivors: 12}
- {event: battle, player: Grey, from: 5, to: 37, defender: Gold, attackers: 50, defenders: 5, odds: 0.999992797, captured: true, survivors: 40}
- {event: battle, player: Blue, from: 9, to: 53, defender: null, attackers: 46, defenders: 11, odds: 0.999999999, captured: true, survivors: 36}
- {event: battle, player: Plum, from: 29, to: 14, defender: Bo, attackers: 34, defenders: 12, odds: 0.880918867, captured: true, survivors: 11}
- {event: battle, player: Jade, from: 52, to: 48, defender: null, attackers: 50, defenders: 11, odds: 0.999999999, captured: true, survivors: 41}
- {event: battle, player: Green, from: 1, to: 11, defender: null, attackers: 43, defenders: 11, odds: 0.999999997, captured: true, survivors: 42}
- {event: void, player: Rust, order: "if captured, transform 48 in 34", reason: no-population, why: it takes 4 population to make an army}
- {event: void, player: Rust, order: "if captured, transform 48 in 34", reason: no-population, why: it takes 4 population to make an army}
- {event: transform, player: Ada, province: 23, population: 120, armies: 30}
- {event: transform, player: Ada, province: 40, population: 36, armies: 9}
- {event: transform, player: Ada, province: 21, population: 20, armies: 5}
- {event: transform, player: Cy, province: 54, population: 120, armies: 30}
- {event: transform, player: Cy, province: 10, population: 60, armies: 15}
- {event: transform, player: Cy, province: 3, population: 24, armies: 6}
- {event: void, player: Teal, order: "if captured, transform 48 in 44", reason: no-population, why: it takes 4 population to make an army}
- {event: void, player: Teal, order: "if captured, transform 48 in 44", reason: no-population, why: it takes 4 population to make an army}
- {event: void, player: Sand, order: "if captured, transform 48 in 47", reason: no-population, why: it takes 4 population to make an army}
- {event: void, player: Sand, order: "if captured, transform 48 in 47", reason: no-population, why: it takes 4 population to make an army}
- {event: void, player: Bo, order: "if captured, transform 120 in 54", reason: not-captured, why: Bo did not capture 54 this turn}
- {event: transform, player: Bo, province: 26, population: 68, armies: 17}
- {event: transform, player: Grey, province: 37, population: 48, armies: 12}
- {event: transform, player: Grey, province: 37, population: 48, armies: 12}
- {event: transform, player: Blue, province: 53, population: 48, armies: 12}
- {event: transform, player: Blue, province: 53, population: 20, armies: 5}
- {event: void, player: Plum, order: "if captured, transform 48 in 14", reason: no-population, why: it takes 4 population to make an army}
- {event: void, player: Plum, order: "if captured, transform 48 in 14", reason: no-population, why: it takes 4 population to make an army}
- {event: transform, player: Jade, province: 48, population: 48, armies: 12}
- {event: transform, player: Jade, province: 48, population: 8, armies: 2}
- {event: transform, player: Green, province: 11, population: 48, armies: 12}
- {event: transform, player: Green, province: 11, population: 48, armies: 12}
- {event: move, player: Rust, from: 34, to: 38, armies: 5}
- {event: void, player: Ada, order: move 4 from 43 to 44, reason: destination-not-own, why: Ada does not own 44}
- {event: move, player: Cy, from: 10, to: 42, armies: 14}
- {event: move, player: Cy, from: 32, to: 42, armies: 1}
- {event: move, player: Teal, from: 44, to: 4, armies: 5}
- {event: move, player: Sand, from: 47, to: 27, armies: 5}
- {event: void, player: Bo, order: move 26 from 49 to 34, reason: destination-not-own, why: Bo does not own 34}
- {event: move, player: Bo, from: 26, to: 28, armies: 17}
- {event: void, player: Bo, order: move 22 from 28 to 34, reason: destination-not-own, why: Bo does not own 34}
- {event: move, player: Grey, from: 37, to: 5, armies: 5}
- {event: move, player: Blue, from: 53, to: 9, armies: 5}
- {event: move, player: Plum, from: 14, to: 29, armies: 5}
- {event: move, player: Jade, from: 48, to: 52, armies: 5}
- {event: move, player: Green, from: 11, to: 1, armies: 5}
- {event: aim, player: Rust, province: 34, at: missiles}
- {event: aim, player: Ada, province: 43, at: effectiveness}
- {event: aim, player: Cy, province: 10, at: effectiveness}
- {event: void, player: Cy, order: aim 14 at missiles, reason: not-own, why: Cy does not own 14}
- {event: aim, player: Teal, province: 44, at: missiles}
- {event: aim, player: Sand, province: 47, at: missiles}
- {event: aim, player: Bo, province: 28, at: defence}
- {event: aim, player: Bo, province: 46, at: defence}
- {event: aim, player: Bo, province: 26, at: defence}
- {event: aim, player: Bo, province: 49, at: missiles}
- {event: void, player: Bo, order: "if captured, aim 14 at missiles", reason: not-own, why: Bo does not own 14}
- {event: aim, player: Grey, province: 37, at: missiles}
- {event: aim, player: Blue, province: 53, at: missiles}
- {event: aim, player: Plum, province: 14, at: missiles}
- {event: aim, player: Jade, province: 48, at: missiles}
- {event: aim, player: Green, province: 11, at: missiles}
- {event: eliminated, player: Ada, by: Teal, province: 44, cause: capital}
- {event: eliminated, player: Robot 11, by: Cy, province: 54, cause: last-province}
