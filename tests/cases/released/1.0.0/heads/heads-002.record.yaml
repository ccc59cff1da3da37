format: 1
kind: record
game: heads
turn: 2
board: sha256:661215841cb1483bfd3a5fc316461504998fc3b4d4571ff2d0da72d534f4df9f
next_board: sha256:b51065b6ea89f973a6d5302143c0d8cdce0de254f0d54de7dcde569053d006a5
order_of_play: [Robot 11, Gold, Jade, Red, Green, Teal, Robot 12, Ada, Blue, Sand, Grey, Rust, Cy, Bo, Plum]
orders:
  Ada:
  - {do: attack, from: 44, to: 43, armies: 23}
  - {do: attack, from: 4, to: 41, armies: 12}
  - {do: transform, province: 43, population: 92, if_captured: true}
  - {do: transform, province: 41, population: 64, if_captured: true}
  - {do: transform, province: 4, population: 4}
  - {do: move, from: 4, to: 44, armies: 2}
  - {do: aim, province: 4, at: effectiveness}
  - {do: aim, province: 41, at: missiles, if_captured: true}
  - {do: aim, province: 43, at: missiles, if_captured: true}
  Bo:
  - {do: attack, from: 49, to: 34, armies: 22}
  - {do: attack, from: 12, to: 46, armies: 22}
  - {do: attack, from: 34, to: 28, armies: 15, if_captured: true}
  - {do: transform, province: 46, population: 104, if_captured: true}
  - {do: transform, province: 34, population: 92, if_captured: true}
  - {do: transform, province: 28, population: 72, if_captured: true}
  - {do: move, from: 15, to: 49, armies: 34}
  - {do: aim, province: 15, at: effectiveness}
  - {do: aim, province: 28, at: missiles, if_captured: true}
  - {do: aim, province: 34, at: missiles, if_captured: true}
  - {do: aim, province: 46, at: missiles, if_captured: true}
  Cy:
  - {do: attack, from: 42, to: 10, armies: 19}
  - {do: attack, from: 14, to: 29, armies: 25}
  - {do: attack, from: 42, to: 32, armies: 15}
  - {do: transform, province: 47, population: 108}
  - {do: transform, province: 29, population: 76, if_captured: true}
  - {do: transform, province: 32, population: 60, if_captured: true}
  - {do: move, from: 47, to: 42, armies: 34}
  - {do: move, from: 29, to: 14, armies: 30, if_captured: true}
  - {do: move, from: 10, to: 42, armies: 12, if_captured: true}
  - {do: aim, province: 42, at: effectiveness}
  - {do: aim, province: 10, at: missiles, if_captured: true}
  - {do: aim, province: 29, at: missiles, if_captured: true}
  - {do: aim, province: 32, at: missiles, if_captured: true}
  Red:
  - {do: attack, from: 21, to: 43, armies: 38, all: true}
  - {do: transform, province: 43, population: 48, if_captured: true}
  - {do: transform, province: 43, population: 48, if_captured: true}
  - {do: move, from: 43, to: 21, armies: 5, if_captured: true}
  - {do: aim, province: 43, at: missiles, if_captured: true}
  Green:
  - {do: attack, from: 22, to: 1, armies: 32, all: true}
  - {do: transform, province: 1, population: 48, if_captured: true}
  - {do: transform, province: 1, population: 48, if_captured: true}
  - {do: move, from: 1, to: 22, armies: 5, if_captured: true}
  - {do: aim, province: 1, at: missiles, if_captured: true}
  Blue:
  - {do: attack, from: 51, to: 9, armies: 32, all: true}
  - {do: transform, province: 9, population: 48, if_captured: true}
  - {do: transform, province: 9, population: 48, if_captured: true}
  - {do: move, from: 9, to: 51, armies: 5, if_captured: true}
  - {do: aim, province: 9, at: missiles, if_captured: true}
  Gold:
  - {do: attack, from: 50, to: 4, armies: 36, all: true}
  - {do: transform, province: 4, population: 48, if_captured: true}
  - {do: transform, province: 4, population: 48, if_captured: true}
  - {do: move, from: 4, to: 50, armies: 5, if_captured: true}
  - {do: aim, province: 4, at: missiles, if_captured: true}
  Grey:
  - {do: attack, from: 35, to: 5, armies: 36, all: true}
  - {do: transform, province: 5, population: 48, if_captured: true}
  - {do: transform, province: 5, population: 48, if_captured: true}
  - {do: move, from: 5, to: 35, armies: 5, if_captured: true}
  - {do: aim, province: 5, at: missiles, if_captured: true}
  Teal:
  - {do: attack, from: 18, to: 4, armies: 33, all: true}
  - {do: transform, province: 4, population: 48, if_captured: true}
  - {do: transform, province: 4, population: 48, if_captured: true}
  - {do: move, from: 4, to: 18, armies: 5, if_captured: true}
  - {do: aim, province: 4, at: missiles, if_captured: true}
  Plum:
  - {do: attack, from: 3, to: 29, armies: 33, all: true}
  - {do: transform, province: 29, population: 48, if_captured: true}
  - {do: transform, province: 29, population: 48, if_captured: true}
  - {do: move, from: 29, to: 3, armies: 5, if_captured: true}
  - {do: aim, province: 29, at: missiles, if_captured: true}
  Rust:
  - {do: attack, from: 6, to: 38, armies: 35, all: true}
  - {do: transform, province: 38, population: 48, if_captured: true}
  - {do: transform, province: 38, population: 48, if_captured: true}
  - {do: move, from: 38, to: 6, armies: 5, if_captured: true}
  - {do: aim, province: 38, at: missiles, if_captured: true}
  Jade:
  - {do: attack, from: 40, to: 52, armies: 36, all: true}
  - {do: transform, province: 52, population: 48, if_captured: true}
  - {do: transform, province: 52, population: 48, if_captured: true}
  - {do: move, from: 52, to: 40, armies: 5, if_captured: true}
  - {do: aim, province: 52, at: missiles, if_captured: true}
  Sand:
  - {do: attack, from: 30, to: 27, armies: 32, all: true}
  - {do: transform, province: 27, population: 48, if_captured: true}
  - {do: transform, province: 27, population: 48, if_captured: true}
  - {do: move, from: 27, to: 30, armies: 5, if_captured: true}
  - {do: aim, province: 27, at: missiles, if_captured: true}
  Robot 11:
  - {do: attack, from: 24, to: 27, armies: 25, all: true}
  - {do: transform, province: 27, population: 48, if_captured: true}
  - {do: transform, province: 27, population: 48, if_captured: true}
  - {do: move, from: 27, to: 24, armies: 5, if_captured: true}
  - {do: aim, province: 27, at: missiles, if_captured: true}
  Robot 12:
  - {do: attack, from: 19, to: 43, armies: 30, all: true}
  - {do: transform, province: 43, population: 48, if_captured: true}
  - {do: transform, province: 43, population: 48, if_captured: true}
  - {do: move, from: 43, to: 19, armies: 5, if_captured: true}
  - {do: aim, province: 43, at: missiles, if_captured: true}
events:
- {event: absent, side: Ada, player: Ada, stand_in: auto}
- {event: absent, side: Bo, player: Bo, stand_in: cautious}
- {event: absent, side: Cy, player: Cy, stand_in: raider}
- {event: battle, player: Robot 11, from: 24, to: 27, defender: null, attackers: 25, defenders: 9, odds: 0.999960601, captured: true, survivors: 22}
- {event: battle, player: Gold, from: 50, to: 4, defender: Ada, attackers: 36, defenders: 14, odds: 0.992624917, captured: true, survivors: 25}
- {event: battle, player: Jade, from: 40, to: 52, defender: null, attackers: 36, defenders: 9, odds: 0.999999978, captured: true, survivors: 31}
- {event: battle, player: Red, from: 21, to: 43, defender: null, attackers: 38, defenders: 9, odds: 0.999999995, captured: true, survivors: 36}
- {event: battle, player: Green, from: 22, to: 1, defender: null, attackers: 32, defenders: 9, odds: 0.999999637, captured: true, survivors: 24}
- {event: battle, player: Teal, from: 18, to: 4, defender: Gold, attackers: 33, defenders: 25, odds: 0.559113375, captured: true, survivors: 16}
- {event: headless, player: Gold, province: 4, cause: lost-head}
- {event: battle, player: Robot 12, from: 19, to: 43, defender: Red, attackers: 30, defenders: 36, odds: 0.042780134, captured: false, survivors: 13}
- {event: headless, player: Robot 12, province: 43, cause: lost-battle}
- {event: battle, player: Ada, from: 44, to: 43, defender: Red, attackers: 23, defenders: 13, odds: 0.805702878, captured: true, survivors: 15}
- {event: headless, player: Red, province: 43, cause: lost-head}
- {event: void, player: Ada, order: attack 41 from 4 with 12, reason: not-own, why: Ada does not own 4}
- {event: battle, player: Blue, from: 51, to: 9, defender: null, attackers: 32, defenders: 9, odds: 0.999999637, captured: true, survivors: 27}
- {event: battle, player: Sand, from: 30, to: 27, defender: Robot 11, attackers: 32, defenders: 22, odds: 0.690860606, captured: true, survivors: 10}
- {event: headless, player: Robot 11, province: 27, cause: lost-head}
- {event: battle, player: Grey, from: 35, to: 5, defender: null, attackers: 36, defenders: 9, odds: 0.999999978, captured: true, survivors: 31}
- {event: battle, player: Rust, from: 6, to: 38, defender: null, attackers: 35, defenders: 9, odds: 0.999999956, captured: true, survivors: 33}
- {event: battle, player: Cy, from: 42, to: 10, defender: null, attackers: 19, defenders: 9, odds: 0.997773538, captured: true, survivors: 5}
- {event: battle, player: Cy, from: 14, to: 29, defender: null, attackers: 25, defenders: 9, odds: 0.999916335, captured: true, survivors: 11}
- {event: battle, player: Cy, from: 42, to: 32, defender: null, attackers: 15, defenders: 9, odds: 0.976411182, captured: true, survivors: 13}
- {event: battle, player: Bo, from: 49, to: 34, defender: null, attackers: 22, defenders: 9, odds: 0.999677938, captured: true, survivors: 18}
- {event: battle, player: Bo, from: 12, to: 46, defender: null, attackers: 22, defenders: 9, odds: 0.999601146, captured: true, survivors: 14}
- {event: battle, player: Bo, from: 34, to: 28, defender: null, attackers: 15, defenders: 9, odds: 0.979270311, captured: true, survivors: 5}
- {event: battle, player: Plum, from: 3, to: 29, defender: Cy, attackers: 33, defenders: 11, odds: 0.998358934, captured: true, survivors: 20}
- {event: void, player: Robot 11, order: "if captured, transform 48 in 27", reason: not-own, why: Robot 11 does not own 27}
- {event: void, player: Robot 11, order: "if captured, transform 48 in 27", reason: not-own, why: Robot 11 does not own 27}
- {event: void, player: Gold, order: "if captured, transform 48 in 4", reason: not-own, why: Gold does not own 4}
- {event: void, player: Gold, order: "if captured, transform 48 in 4", reason: not-own, why: Gold does not own 4}
- {event: transform, player: Jade, province: 52, population: 48, armies: 12}
- {event: transform, player: Jade, province: 52, population: 48, armies: 12}
- {event: void, player: Red, order: "if captured, transform 48 in 43", reason: not-own, why: Red does not own 43}
- {event: void, player: Red, order: "if captured, transform 48 in 43", reason: not-own, why: Red does not own 43}
- {event: transform, player: Green, province: 1, population: 48, armies: 12}
- {event: transform, player: Green, province: 1, population: 48, armies: 12}
- {event: transform, player: Teal, province: 4, population: 4, armies: 1}
- {event: void, player: Teal, order: "if captured, transform 48 in 4", reason: no-population, why: it takes 4 population to make an army}
- {event: void, player: Robot 12, order: "if captured, transform 48 in 43", reason: not-captured, why: Robot 12 did not capture 43 this turn}
- {event: void, player: Robot 12, order: "if captured, transform 48 in 43", reason: not-captured, why: Robot 12 did not capture 43 this turn}
- {event: transform, player: Ada, province: 43, population: 92, armies: 23}
- {event: void, player: Ada, order: "if captured, transform 64 in 41", reason: not-captured, why: Ada did not capture 41 this turn}
- {event: void, player: Ada, order: transform 4 in 4, reason: not-own, why: Ada does not own 4}
- {event: transform, player: Blue, province: 9, population: 48, armies: 12}
- {event: transform, player: Blue, province: 9, population: 48, armies: 12}
- {event: transform, player: Sand, province: 27, population: 48, armies: 12}
- {event: transform, player: Sand, province: 27, population: 28, armies: 7}
- {event: transform, player: Grey, province: 5, population: 48, armies: 12}
- {event: transform, player: Grey, province: 5, population: 48, armies: 12}
- {event: transform, player: Rust, province: 38, population: 48, armies: 12}
- {event: transform, player: Rust, province: 38, population: 24, armies: 6}
- {event: transform, player: Cy, province: 47, population: 108, armies: 27}
- {event: void, player: Cy, order: "if captured, transform 76 in 29", reason: not-own, why: Cy does not own 29}
- {event: transform, player: Cy, province: 32, population: 60, armies: 15}
- {event: transform, player: Bo, province: 46, population: 104, armies: 26}
- {event: transform, player: Bo, province: 34, population: 92, armies: 23}
- {event: transform, player: Bo, province: 28, population: 72, armies: 18}
- {event: transform, player: Plum, province: 29, population: 48, armies: 12}
- {event: transform, player: Plum, province: 29, population: 28, armies: 7}
- {event: void, player: Robot 11, order: "if captured, move 5 from 27 to 24", reason: not-own, why: Robot 11 does not own 27}
- {event: void, player: Gold, order: "if captured, move 5 from 4 to 50", reason: not-own, why: Gold does not own 4}
- {event: move, player: Jade, from: 52, to: 40, armies: 5}
- {event: void, player: Red, order: "if captured, move 5 from 43 to 21", reason: not-own, why: Red does not own 43}
- {event: move, player: Green, from: 1, to: 22, armies: 5}
- {event: move, player: Teal, from: 4, to: 18, armies: 5}
- {event: void, player: Robot 12, order: "if captured, move 5 from 43 to 19", reason: not-captured, why: Robot 12 did not capture 43 this turn}
- {event: void, player: Ada, order: move 2 from 4 to 44, reason: not-own, why: Ada does not own 4}
- {event: move, player: Blue, from: 9, to: 51, armies: 5}
- {event: move, player: Sand, from: 27, to: 30, armies: 5}
- {event: move, player: Grey, from: 5, to: 35, armies: 5}
- {event: move, player: Rust, from: 38, to: 6, armies: 5}
- {event: move, player: Cy, from: 47, to: 42, armies: 34}
- {event: void, player: Cy, order: "if captured, move 30 from 29 to 14", reason: not-own, why: Cy does not own 29}
- {event: move, player: Cy, from: 10, to: 42, armies: 5}
- {event: move, player: Bo, from: 15, to: 49, armies: 34}
- {event: move, player: Plum, from: 29, to: 3, armies: 5}
- {event: void, player: Robot 11, order: "if captured, aim 27 at missiles", reason: not-own, why: Robot 11 does not own 27}
- {event: void, player: Gold, order: "if captured, aim 4 at missiles", reason: not-own, why: Gold does not own 4}
- {event: aim, player: Jade, province: 52, at: missiles}
- {event: void, player: Red, order: "if captured, aim 43 at missiles", reason: not-own, why: Red does not own 43}
- {event: aim, player: Green, province: 1, at: missiles}
- {event: aim, player: Teal, province: 4, at: missiles}
- {event: void, player: Robot 12, order: "if captured, aim 43 at missiles", reason: not-captured, why: Robot 12 did not capture 43 this turn}
- {event: void, player: Ada, order: aim 4 at effectiveness, reason: not-own, why: Ada does not own 4}
- {event: void, player: Ada, order: "if captured, aim 41 at missiles", reason: not-captured, why: Ada did not capture 41 this turn}
- {event: aim, player: Ada, province: 43, at: missiles}
- {event: aim, player: Blue, province: 9, at: missiles}
- {event: aim, player: Sand, province: 27, at: missiles}
- {event: aim, player: Grey, province: 5, at: missiles}
- {event: aim, player: Rust, province: 38, at: missiles}
- {event: aim, player: Cy, province: 42, at: effectiveness}
- {event: aim, player: Cy, province: 10, at: missiles}
- {event: void, player: Cy, order: "if captured, aim 29 at missiles", reason: not-own, why: Cy does not own 29}
- {event: aim, player: Cy, province: 32, at: missiles}
- {event: aim, player: Bo, province: 15, at: effectiveness}
- {event: aim, player: Bo, province: 28, at: missiles}
- {event: aim, player: Bo, province: 34, at: missiles}
- {event: aim, player: Bo, province: 46, at: missiles}
- {event: aim, player: Plum, province: 29, at: missiles}
