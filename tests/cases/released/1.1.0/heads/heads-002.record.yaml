format: 1
kind: record
game: heads
turn: 2
board: sha256:49a378e85a9e6cd6e6b26e17daddb4d796e280a1a3d73c7e28281713e068d2e5
next_board: sha256:ede8025aea2b90c9e17eaf8925205ddc82c6c33b4450b19a864de0d3fb1e5298
order_of_play: [Jade, Plum, Blue, Gold, Green, Ada, Sand, Teal, Red, Rust, Grey, Bo]
orders:
  Ada:
  - {do: attack, from: 16, to: 27, armies: 26}
  - {do: attack, from: 27, to: 18, armies: 21, all: true, if_captured: true}
  - {do: attack, from: 24, to: 29, armies: 23}
  - {do: transform, province: 29, population: 0, all: true, if_captured: true}
  - {do: transform, province: 27, population: 0, all: true, if_captured: true}
  - {do: transform, province: 18, population: 0, all: true, if_captured: true}
  - {do: move, from: 27, to: 16, armies: 22, if_captured: true}
  - {do: move, from: 29, to: 24, armies: 39, if_captured: true}
  - {do: move, from: 24, to: 28, armies: 13}
  - {do: aim, province: 28, at: missiles}
  - {do: aim, province: 27, at: missiles, if_captured: true}
  - {do: aim, province: 18, at: missiles, if_captured: true}
  - {do: aim, province: 29, at: missiles, if_captured: true}
  Bo:
  - {do: attack, from: 21, to: 35, armies: 23}
  - {do: attack, from: 35, to: 18, armies: 16, all: true, if_captured: true}
  - {do: attack, from: 50, to: 37, armies: 19}
  - {do: transform, province: 37, population: 0, all: true, if_captured: true}
  - {do: transform, province: 35, population: 0, all: true, if_captured: true}
  - {do: transform, province: 18, population: 0, all: true, if_captured: true}
  - {do: aim, province: 50, at: missiles}
  - {do: aim, province: 35, at: missiles, if_captured: true}
  - {do: aim, province: 18, at: missiles, if_captured: true}
  - {do: aim, province: 37, at: missiles, if_captured: true}
  Red:
  - {do: attack, from: 3, to: 11, armies: 27, all: true}
  - {do: transform, province: 11, population: 48, if_captured: true}
  - {do: transform, province: 11, population: 48, if_captured: true}
  - {do: move, from: 11, to: 3, armies: 5, if_captured: true}
  - {do: aim, province: 11, at: missiles, if_captured: true}
  Green:
  - {do: attack, from: 2, to: 42, armies: 38, all: true}
  - {do: transform, province: 42, population: 48, if_captured: true}
  - {do: transform, province: 42, population: 48, if_captured: true}
  - {do: move, from: 42, to: 2, armies: 5, if_captured: true}
  - {do: aim, province: 42, at: missiles, if_captured: true}
  Blue: []
  Gold:
  - {do: attack, from: 13, to: 30, armies: 26, all: true}
  - {do: transform, province: 30, population: 48, if_captured: true}
  - {do: transform, province: 30, population: 48, if_captured: true}
  - {do: move, from: 30, to: 13, armies: 5, if_captured: true}
  - {do: aim, province: 30, at: missiles, if_captured: true}
  Grey:
  - {do: attack, from: 26, to: 9, armies: 28, all: true}
  - {do: transform, province: 9, population: 48, if_captured: true}
  - {do: transform, province: 9, population: 48, if_captured: true}
  - {do: move, from: 9, to: 26, armies: 5, if_captured: true}
  - {do: aim, province: 9, at: missiles, if_captured: true}
  Teal:
  - {do: attack, from: 1, to: 11, armies: 36, all: true}
  - {do: transform, province: 11, population: 48, if_captured: true}
  - {do: transform, province: 11, population: 48, if_captured: true}
  - {do: move, from: 11, to: 1, armies: 5, if_captured: true}
  - {do: aim, province: 11, at: missiles, if_captured: true}
  Plum:
  - {do: attack, from: 39, to: 12, armies: 35, all: true}
  - {do: transform, province: 12, population: 48, if_captured: true}
  - {do: transform, province: 12, population: 48, if_captured: true}
  - {do: move, from: 12, to: 39, armies: 5, if_captured: true}
  - {do: aim, province: 12, at: missiles, if_captured: true}
  Rust:
  - {do: attack, from: 48, to: 44, armies: 21, all: true}
  - {do: transform, province: 44, population: 48, if_captured: true}
  - {do: transform, province: 44, population: 48, if_captured: true}
  - {do: move, from: 44, to: 48, armies: 5, if_captured: true}
  - {do: aim, province: 44, at: missiles, if_captured: true}
  Jade:
  - {do: attack, from: 23, to: 34, armies: 34, all: true}
  - {do: transform, province: 34, population: 48, if_captured: true}
  - {do: transform, province: 34, population: 48, if_captured: true}
  - {do: move, from: 34, to: 23, armies: 5, if_captured: true}
  - {do: aim, province: 34, at: missiles, if_captured: true}
  Sand:
  - {do: attack, from: 4, to: 5, armies: 32, all: true}
  - {do: transform, province: 5, population: 48, if_captured: true}
  - {do: transform, province: 5, population: 48, if_captured: true}
  - {do: move, from: 5, to: 4, armies: 5, if_captured: true}
  - {do: aim, province: 5, at: missiles, if_captured: true}
events:
- {event: absent, side: Ada, player: Ada, stand_in: seize}
- {event: absent, side: Bo, player: Bo, stand_in: seize}
- {event: battle, player: Jade, from: 23, to: 34, defender: null, attackers: 34, defenders: 9, odds: 0.999999978, captured: true, survivors: 29}
- {event: battle, player: Plum, from: 39, to: 12, defender: null, attackers: 35, defenders: 9, odds: 0.99999999, captured: true, survivors: 30}
- {event: battle, player: Gold, from: 13, to: 30, defender: null, attackers: 26, defenders: 9, odds: 0.999999407, captured: true, survivors: 24}
- {event: battle, player: Green, from: 2, to: 42, defender: null, attackers: 38, defenders: 9, odds: 0.999999999, captured: true, survivors: 34}
- {event: battle, player: Ada, from: 16, to: 27, defender: null, attackers: 26, defenders: 9, odds: 0.999996944, captured: true, survivors: 21}
- {event: battle, player: Ada, from: 27, to: 18, defender: null, attackers: 21, defenders: 9, odds: 0.999861958, captured: true, survivors: 14}
- {event: battle, player: Ada, from: 24, to: 29, defender: null, attackers: 23, defenders: 9, odds: 0.999955153, captured: true, survivors: 17}
- {event: battle, player: Sand, from: 4, to: 5, defender: null, attackers: 32, defenders: 9, odds: 0.999999637, captured: true, survivors: 17}
- {event: battle, player: Teal, from: 1, to: 11, defender: null, attackers: 36, defenders: 9, odds: 0.99999504, captured: true, survivors: 31}
- {event: battle, player: Red, from: 3, to: 11, defender: Teal, attackers: 27, defenders: 31, odds: 0.003831611, captured: false, survivors: 23}
- {event: headless, player: Red, province: 11, cause: lost-battle}
- {event: battle, player: Rust, from: 48, to: 44, defender: null, attackers: 21, defenders: 9, odds: 0.999911851, captured: true, survivors: 19}
- {event: battle, player: Grey, from: 26, to: 9, defender: null, attackers: 28, defenders: 9, odds: 0.999096814, captured: true, survivors: 9}
- {event: battle, player: Bo, from: 21, to: 35, defender: null, attackers: 23, defenders: 9, odds: 0.999257923, captured: true, survivors: 12}
- {event: battle, player: Bo, from: 35, to: 18, defender: Ada, attackers: 12, defenders: 14, odds: 0.299036167, captured: false, survivors: 5}
- {event: battle, player: Bo, from: 50, to: 37, defender: null, attackers: 19, defenders: 9, odds: 0.999361059, captured: true, survivors: 16}
- {event: transform, player: Jade, province: 34, population: 48, armies: 12}
- {event: transform, player: Jade, province: 34, population: 48, armies: 12}
- {event: transform, player: Plum, province: 12, population: 48, armies: 12}
- {event: transform, player: Plum, province: 12, population: 32, armies: 8}
- {event: transform, player: Gold, province: 30, population: 48, armies: 12}
- {event: transform, player: Gold, province: 30, population: 36, armies: 9}
- {event: transform, player: Green, province: 42, population: 48, armies: 12}
- {event: transform, player: Green, province: 42, population: 48, armies: 12}
- {event: transform, player: Ada, province: 29, population: 52, armies: 13}
- {event: transform, player: Ada, province: 27, population: 64, armies: 16}
- {event: transform, player: Ada, province: 18, population: 72, armies: 18}
- {event: transform, player: Sand, province: 5, population: 48, armies: 12}
- {event: transform, player: Sand, province: 5, population: 48, armies: 12}
- {event: transform, player: Teal, province: 11, population: 48, armies: 12}
- {event: transform, player: Teal, province: 11, population: 48, armies: 12}
- {event: void, player: Red, order: "if captured, transform 48 in 11", reason: not-captured, why: Red did not capture 11 this turn}
- {event: void, player: Red, order: "if captured, transform 48 in 11", reason: not-captured, why: Red did not capture 11 this turn}
- {event: transform, player: Rust, province: 44, population: 48, armies: 12}
- {event: transform, player: Rust, province: 44, population: 48, armies: 12}
- {event: transform, player: Grey, province: 9, population: 48, armies: 12}
- {event: transform, player: Grey, province: 9, population: 44, armies: 11}
- {event: transform, player: Bo, province: 37, population: 60, armies: 15}
- {event: transform, player: Bo, province: 35, population: 124, armies: 31}
- {event: void, player: Bo, order: "if captured, transform all in 18", reason: not-captured, why: Bo did not capture 18 this turn}
- {event: move, player: Jade, from: 34, to: 23, armies: 5}
- {event: move, player: Plum, from: 12, to: 39, armies: 5}
- {event: move, player: Gold, from: 30, to: 13, armies: 5}
- {event: move, player: Green, from: 42, to: 2, armies: 5}
- {event: move, player: Ada, from: 27, to: 16, armies: 16}
- {event: move, player: Ada, from: 29, to: 24, armies: 30}
- {event: move, player: Ada, from: 24, to: 28, armies: 13}
- {event: move, player: Sand, from: 5, to: 4, armies: 5}
- {event: move, player: Teal, from: 11, to: 1, armies: 5}
- {event: void, player: Red, order: "if captured, move 5 from 11 to 3", reason: not-captured, why: Red did not capture 11 this turn}
- {event: move, player: Rust, from: 44, to: 48, armies: 5}
- {event: move, player: Grey, from: 9, to: 26, armies: 5}
- {event: aim, player: Jade, province: 34, at: missiles}
- {event: aim, player: Plum, province: 12, at: missiles}
- {event: aim, player: Gold, province: 30, at: missiles}
- {event: aim, player: Green, province: 42, at: missiles}
- {event: aim, player: Ada, province: 28, at: missiles}
- {event: aim, player: Ada, province: 27, at: missiles}
- {event: aim, player: Ada, province: 18, at: missiles}
- {event: aim, player: Ada, province: 29, at: missiles}
- {event: aim, player: Sand, province: 5, at: missiles}
- {event: aim, player: Teal, province: 11, at: missiles}
- {event: void, player: Red, order: "if captured, aim 11 at missiles", reason: not-captured, why: Red did not capture 11 this turn}
- {event: aim, player: Rust, province: 44, at: missiles}
- {event: aim, player: Grey, province: 9, at: missiles}
- {event: aim, player: Bo, province: 50, at: missiles}
- {event: aim, player: Bo, province: 35, at: missiles}
- {event: void, player: Bo, order: "if captured, aim 18 at missiles", reason: not-captured, why: Bo did not capture 18 this turn}
- {event: aim, player: Bo, province: 37, at: missiles}
