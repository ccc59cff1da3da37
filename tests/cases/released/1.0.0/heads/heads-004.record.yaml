format: 1
kind: record
game: heads
turn: 4
board: sha256:5879f5f6f1262f6be3247ce43fef0853da40653cfe49f31f2792112ede4476af
next_board: sha256:80471e06f67ff4e7210795e29069f5daa5a67a28e980e884e9a7e33017a18923
order_of_play: [Sand, Plum, Blue, Cy, Robot 12, Ada, Robot 11, Green, Red, Grey, Rust, Bo, Gold, Jade, Teal]
orders:
  Ada: []
  Bo:
  - {do: attack, from: 49, to: 38, armies: 31}
  - {do: attack, from: 38, to: 6, armies: 24, if_captured: true}
  - {do: attack, from: 6, to: 25, armies: 17, if_captured: true}
  - {do: transform, province: 25, population: 136, if_captured: true}
  - {do: transform, province: 6, population: 12, if_captured: true}
  - {do: transform, province: 28, population: 4}
  - {do: move, from: 46, to: 26, armies: 16}
  - {do: move, from: 12, to: 26, armies: 13}
  - {do: aim, province: 26, at: missiles}
  - {do: aim, province: 28, at: missiles}
  Cy:
  - {do: fire, from: 54, to: 30, missiles: 16}
  - {do: fire, from: 3, to: 16, missiles: 10}
  - {do: fire, from: 24, to: 27, missiles: 10}
  - {do: attack, from: 3, to: 16, armies: 27}
  - {do: attack, from: 54, to: 30, armies: 30}
  - {do: attack, from: 30, to: 25, armies: 25, if_captured: true}
  - {do: transform, province: 16, population: 136, if_captured: true}
  - {do: transform, province: 25, population: 136, if_captured: true}
  - {do: transform, province: 3, population: 4}
  - {do: aim, province: 3, at: effectiveness}
  - {do: aim, province: 10, at: missiles}
  - {do: aim, province: 42, at: missiles}
  Red: []
  Green:
  - {do: attack, from: 11, to: 41, armies: 61, all: true}
  - {do: transform, province: 41, population: 48, if_captured: true}
  - {do: transform, province: 41, population: 48, if_captured: true}
  - {do: move, from: 41, to: 11, armies: 5, if_captured: true}
  - {do: aim, province: 41, at: missiles, if_captured: true}
  Blue:
  - {do: attack, from: 53, to: 31, armies: 48, all: true}
  - {do: transform, province: 31, population: 48, if_captured: true}
  - {do: transform, province: 31, population: 48, if_captured: true}
  - {do: move, from: 31, to: 53, armies: 5, if_captured: true}
  - {do: aim, province: 31, at: missiles, if_captured: true}
  Gold: []
  Grey:
  - {do: attack, from: 37, to: 56, armies: 59, all: true}
  - {do: transform, province: 56, population: 48, if_captured: true}
  - {do: transform, province: 56, population: 48, if_captured: true}
  - {do: move, from: 56, to: 37, armies: 5, if_captured: true}
  - {do: aim, province: 56, at: missiles, if_captured: true}
  Teal: []
  Plum:
  - {do: attack, from: 14, to: 8, armies: 6, all: true}
  - {do: transform, province: 8, population: 48, if_captured: true}
  - {do: transform, province: 8, population: 48, if_captured: true}
  - {do: move, from: 8, to: 14, armies: 5, if_captured: true}
  - {do: aim, province: 8, at: missiles, if_captured: true}
  Rust: []
  Jade:
  - {do: attack, from: 48, to: 21, armies: 50, all: true}
  - {do: transform, province: 21, population: 48, if_captured: true}
  - {do: transform, province: 21, population: 48, if_captured: true}
  - {do: move, from: 21, to: 48, armies: 5, if_captured: true}
  - {do: aim, province: 21, at: missiles, if_captured: true}
  Sand: []
  Robot 11: []
  Robot 12: []
events:
- {event: absent, side: Bo, player: Bo, stand_in: cautious}
- {event: absent, side: Cy, player: Cy, stand_in: raider}
- {event: fire, player: Cy, from: 54, to: 30, defender: Sand, missiles: 16, hits: 2}
- {event: fire, player: Cy, from: 3, to: 16, defender: Plum, missiles: 10, hits: 2}
- {event: fire, player: Cy, from: 24, to: 27, defender: Sand, missiles: 10, hits: 1}
- {event: battle, player: Plum, from: 14, to: 8, defender: Cy, attackers: 6, defenders: 1, odds: 0.961533573, captured: true, survivors: 6}
- {event: battle, player: Blue, from: 53, to: 31, defender: Green, attackers: 48, defenders: 5, odds: 0.999986031, captured: true, survivors: 36}
- {event: battle, player: Cy, from: 3, to: 16, defender: Plum, attackers: 27, defenders: 3, odds: 0.999547077, captured: true, survivors: 25}
- {event: battle, player: Cy, from: 54, to: 30, defender: Sand, attackers: 30, defenders: 3, odds: 0.999997787, captured: true, survivors: 23}
- {event: battle, player: Cy, from: 30, to: 25, defender: Rust, attackers: 23, defenders: 5, odds: 0.975560448, captured: true, survivors: 14}
- {event: battle, player: Green, from: 11, to: 41, defender: null, attackers: 61, defenders: 11, odds: 0.999999999, captured: true, survivors: 48}
- {event: battle, player: Grey, from: 37, to: 56, defender: null, attackers: 59, defenders: 13, odds: 0.999999999, captured: true, survivors: 48}
- {event: battle, player: Bo, from: 49, to: 38, defender: Rust, attackers: 31, defenders: 5, odds: 0.999985015, captured: true, survivors: 26}
- {event: battle, player: Bo, from: 38, to: 6, defender: Rust, attackers: 24, defenders: 5, odds: 0.999462495, captured: true, survivors: 21}
- {event: battle, player: Bo, from: 6, to: 25, defender: Cy, attackers: 17, defenders: 14, odds: 0.11551454, captured: false, survivors: 5}
- {event: battle, player: Jade, from: 48, to: 21, defender: null, attackers: 50, defenders: 6, odds: 0.999999999, captured: true, survivors: 44}
- {event: void, player: Plum, order: "if captured, transform 48 in 8", reason: no-population, why: it takes 4 population to make an army}
- {event: void, player: Plum, order: "if captured, transform 48 in 8", reason: no-population, why: it takes 4 population to make an army}
- {event: transform, player: Blue, province: 31, population: 48, armies: 12}
- {event: transform, player: Blue, province: 31, population: 48, armies: 12}
- {event: transform, player: Cy, province: 16, population: 136, armies: 34}
- {event: transform, player: Cy, province: 25, population: 136, armies: 34}
- {event: transform, player: Cy, province: 3, population: 4, armies: 1}
- {event: transform, player: Green, province: 41, population: 48, armies: 12}
- {event: transform, player: Green, province: 41, population: 16, armies: 4}
- {event: transform, player: Grey, province: 56, population: 48, armies: 12}
- {event: transform, player: Grey, province: 56, population: 24, armies: 6}
- {event: void, player: Bo, order: "if captured, transform 136 in 25", reason: not-captured, why: Bo did not capture 25 this turn}
- {event: transform, player: Bo, province: 6, population: 12, armies: 3}
- {event: transform, player: Bo, province: 28, population: 4, armies: 1}
- {event: transform, player: Jade, province: 21, population: 4, armies: 1}
- {event: void, player: Jade, order: "if captured, transform 48 in 21", reason: no-population, why: it takes 4 population to make an army}
- {event: move, player: Plum, from: 8, to: 14, armies: 5}
- {event: move, player: Blue, from: 31, to: 53, armies: 5}
- {event: move, player: Green, from: 41, to: 11, armies: 5}
- {event: move, player: Grey, from: 56, to: 37, armies: 5}
- {event: move, player: Bo, from: 46, to: 26, armies: 16}
- {event: move, player: Bo, from: 12, to: 26, armies: 13}
- {event: move, player: Jade, from: 21, to: 48, armies: 5}
- {event: aim, player: Plum, province: 8, at: missiles}
- {event: aim, player: Blue, province: 31, at: missiles}
- {event: aim, player: Cy, province: 3, at: effectiveness}
- {event: aim, player: Cy, province: 10, at: missiles}
- {event: aim, player: Cy, province: 42, at: missiles}
- {event: aim, player: Green, province: 41, at: missiles}
- {event: aim, player: Grey, province: 56, at: missiles}
- {event: aim, player: Bo, province: 26, at: missiles}
- {event: aim, player: Bo, province: 28, at: missiles}
- {event: aim, player: Jade, province: 21, at: missiles}
- {event: eliminated, player: Green, by: Blue, province: 31, cause: capital}
- {event: end, winner: Cy, why: most points at the turn limit}
