format: 1
kind: record
game: free
turn: 4
board: sha256:d58e467381b723a9afca709a9c670b883079411dae679dc998b25f5485eb8064
next_board: sha256:19c92e413dc9902bce06f8a731a96dd4dda455ef068e09f81b716805b478ca3d
order_of_play: [Green, Gold, Robot 11, Ada, Teal, Cy, Sand, Robot 12, Red, Plum, Bo, Blue, Grey, Jade, Rust]
orders:
  Ada: []
  Bo:
  - {do: fire, from: 16, to: 32, missiles: 16}
  - {do: attack, from: 26, to: 21, armies: 9}
  - {do: attack, from: 21, to: 29, armies: 5, if_captured: true}
  - {do: attack, from: 29, to: 11, armies: 4, if_captured: true}
  - {do: transform, province: 30, population: 4}
  - {do: transform, province: 11, population: 4, if_captured: true}
  - {do: transform, province: 29, population: 4, if_captured: true}
  - {do: move, from: 21, to: 26, armies: 1, if_captured: true}
  - {do: move, from: 30, to: 26, armies: 1}
  - {do: aim, province: 16, at: effectiveness}
  - {do: aim, province: 21, at: missiles, if_captured: true}
  Cy:
  - {do: fire, from: 56, to: 1, missiles: 16}
  - {do: fire, from: 17, to: 50, missiles: 10}
  - {do: fire, from: 55, to: 50, missiles: 10}
  - {do: attack, from: 44, to: 41, armies: 27}
  - {do: attack, from: 56, to: 1, armies: 76}
  - {do: attack, from: 1, to: 10, armies: 30, if_captured: true}
  - {do: transform, province: 24, population: 4}
  - {do: transform, province: 43, population: 4}
  - {do: transform, province: 55, population: 4}
  - {do: aim, province: 56, at: effectiveness}
  - {do: aim, province: 24, at: missiles}
  Red:
  - {do: attack, from: 31, to: 40, armies: 1}
  - {do: attack, from: 31, to: 9, armies: 4}
  - {do: attack, from: 9, to: 28, armies: 4, if_captured: true}
  - {do: transform, province: 9, population: 4, if_captured: true}
  - {do: move, from: 40, to: 31, armies: 1, if_captured: true}
  - {do: aim, province: 40, at: missiles, if_captured: true}
  - {do: aim, province: 9, at: missiles, if_captured: true}
  - {do: aim, province: 28, at: missiles, if_captured: true}
  Green: []
  Blue:
  - {do: attack, from: 19, to: 30, armies: 3}
  - {do: attack, from: 30, to: 16, armies: 2, if_captured: true}
  - {do: attack, from: 14, to: 21, armies: 12}
  - {do: transform, province: 30, population: 4, if_captured: true}
  - {do: transform, province: 11, population: 4}
  - {do: transform, province: 29, population: 4}
  - {do: move, from: 21, to: 29, armies: 8, if_captured: true}
  - {do: move, from: 19, to: 29, armies: 3}
  - {do: move, from: 11, to: 46, armies: 1}
  - {do: aim, province: 30, at: missiles, if_captured: true}
  - {do: aim, province: 16, at: missiles, if_captured: true}
  - {do: aim, province: 21, at: missiles, if_captured: true}
  Gold:
  - {do: attack, from: 38, to: 6, armies: 29}
  - {do: attack, from: 7, to: 47, armies: 32}
  - {do: attack, from: 38, to: 15, armies: 1}
  - {do: move, from: 4, to: 7, armies: 5}
  - {do: aim, province: 6, at: missiles, if_captured: true}
  - {do: aim, province: 47, at: missiles, if_captured: true}
  - {do: aim, province: 15, at: missiles, if_captured: true}
  Grey: []
  Teal:
  - {do: attack, from: 18, to: 40, armies: 36}
  - {do: attack, from: 40, to: 31, armies: 36, if_captured: true}
  - {do: attack, from: 31, to: 47, armies: 29, if_captured: true}
  - {do: transform, province: 20, population: 4}
  - {do: aim, province: 40, at: missiles, if_captured: true}
  - {do: aim, province: 31, at: missiles, if_captured: true}
  - {do: aim, province: 47, at: missiles, if_captured: true}
  Plum:
  - {do: attack, from: 33, to: 8, armies: 27}
  - {do: attack, from: 47, to: 15, armies: 3}
  - {do: attack, from: 15, to: 9, armies: 3, if_captured: true}
  - {do: transform, province: 9, population: 4, if_captured: true}
  - {do: transform, province: 22, population: 4}
  - {do: transform, province: 33, population: 4}
  - {do: move, from: 5, to: 47, armies: 55}
  - {do: aim, province: 8, at: missiles, if_captured: true}
  - {do: aim, province: 15, at: missiles, if_captured: true}
  - {do: aim, province: 9, at: missiles, if_captured: true}
  Rust:
  - {do: attack, from: 1, to: 17, armies: 14}
  - {do: move, from: 17, to: 1, armies: 9, if_captured: true}
  - {do: aim, province: 17, at: missiles, if_captured: true}
  Jade:
  - {do: attack, from: 51, to: 50, armies: 17}
  - {do: attack, from: 32, to: 16, armies: 37}
  - {do: attack, from: 16, to: 30, armies: 37, if_captured: true}
  - {do: transform, province: 9, population: 4}
  - {do: transform, province: 30, population: 4, if_captured: true}
  - {do: move, from: 9, to: 51, armies: 1}
  - {do: aim, province: 50, at: missiles, if_captured: true}
  - {do: aim, province: 16, at: missiles, if_captured: true}
  - {do: aim, province: 30, at: missiles, if_captured: true}
  Sand:
  - {do: attack, from: 13, to: 49, armies: 1}
  - {do: attack, from: 13, to: 53, armies: 29}
  - {do: attack, from: 53, to: 30, armies: 8, if_captured: true}
  - {do: transform, province: 30, population: 4, if_captured: true}
  - {do: aim, province: 49, at: missiles, if_captured: true}
  - {do: aim, province: 53, at: missiles, if_captured: true}
  - {do: aim, province: 30, at: missiles, if_captured: true}
  Robot 11:
  - {do: attack, from: 34, to: 50, armies: 30}
  - {do: attack, from: 50, to: 55, armies: 19, if_captured: true}
  - {do: attack, from: 55, to: 24, armies: 15, if_captured: true}
  - {do: transform, province: 39, population: 4}
  - {do: transform, province: 55, population: 4, if_captured: true}
  - {do: transform, province: 24, population: 4, if_captured: true}
  - {do: aim, province: 50, at: missiles, if_captured: true}
  - {do: aim, province: 55, at: missiles, if_captured: true}
  - {do: aim, province: 24, at: missiles, if_captured: true}
  Robot 12: []
events:
- {event: absent, side: Bo, player: Bo, stand_in: cautious}
- {event: absent, side: Cy, player: Cy, stand_in: raider}
- {event: fire, player: Cy, from: 56, to: 1, defender: Rust, missiles: 16, hits: 0}
- {event: fire, player: Cy, from: 17, to: 50, defender: null, missiles: 10, hits: 2}
- {event: fire, player: Cy, from: 55, to: 50, defender: null, missiles: 10, hits: 2}
- {event: fire, player: Bo, from: 16, to: 32, defender: Jade, missiles: 16, hits: 3}
- {event: battle, player: Gold, from: 38, to: 6, defender: Rust, attackers: 29, defenders: 0, odds: 1.0, captured: true, survivors: 29}
- {event: battle, player: Gold, from: 7, to: 47, defender: Plum, attackers: 32, defenders: 3, odds: 0.99983698, captured: true, survivors: 22}
- {event: battle, player: Gold, from: 38, to: 15, defender: Jade, attackers: 1, defenders: 0, odds: 1.0, captured: true, survivors: 1}
- {event: battle, player: Robot 11, from: 34, to: 50, defender: null, attackers: 30, defenders: 9, odds: 0.999986676, captured: true, survivors: 25}
- {event: battle, player: Robot 11, from: 50, to: 55, defender: Cy, attackers: 19, defenders: 2, odds: 0.99948819, captured: true, survivors: 19}
- {event: battle, player: Robot 11, from: 55, to: 24, defender: Cy, attackers: 15, defenders: 1, odds: 0.999464001, captured: true, survivors: 15}
- {event: battle, player: Teal, from: 18, to: 40, defender: Plum, attackers: 36, defenders: 0, odds: 1.0, captured: true, survivors: 36}
- {event: battle, player: Teal, from: 40, to: 31, defender: Red, attackers: 36, defenders: 5, odds: 0.999993629, captured: true, survivors: 34}
- {event: battle, player: Teal, from: 31, to: 47, defender: Gold, attackers: 29, defenders: 22, odds: 0.089439654, captured: false, survivors: 1}
- {event: battle, player: Cy, from: 44, to: 41, defender: Robot 11, attackers: 27, defenders: 11, odds: 0.880445551, captured: true, survivors: 5}
- {event: battle, player: Cy, from: 56, to: 1, defender: Rust, attackers: 76, defenders: 39, odds: 0.990585296, captured: true, survivors: 33}
- {event: battle, player: Cy, from: 1, to: 10, defender: Rust, attackers: 30, defenders: 0, odds: 1.0, captured: true, survivors: 30}
- {event: battle, player: Sand, from: 13, to: 49, defender: null, attackers: 1, defenders: 0, odds: 1.0, captured: true, survivors: 1}
- {event: battle, player: Sand, from: 13, to: 53, defender: null, attackers: 29, defenders: 26, odds: 0.896990717, captured: true, survivors: 2}
- {event: battle, player: Sand, from: 53, to: 30, defender: Bo, attackers: 2, defenders: 0, odds: 1.0, captured: true, survivors: 2}
- {event: void, player: Red, order: attack 40 from 31 with 1, reason: not-own, why: Red does not own 31}
- {event: void, player: Red, order: attack 9 from 31 with 4, reason: not-own, why: Red does not own 31}
- {event: void, player: Red, order: "if captured, attack 28 from 9 with 4", reason: not-captured, why: Red did not capture 9 this turn}
- {event: battle, player: Plum, from: 33, to: 8, defender: Sand, attackers: 27, defenders: 10, odds: 0.810334741, captured: true, survivors: 11}
- {event: void, player: Plum, order: attack 15 from 47 with 3, reason: not-own, why: Plum does not own 47}
- {event: void, player: Plum, order: "if captured, attack 9 from 15 with 3", reason: not-captured, why: Plum did not capture 15 this turn}
- {event: battle, player: Bo, from: 26, to: 21, defender: null, attackers: 9, defenders: 4, odds: 0.98507349, captured: true, survivors: 6}
- {event: battle, player: Bo, from: 21, to: 29, defender: Blue, attackers: 5, defenders: 0, odds: 1.0, captured: true, survivors: 5}
- {event: battle, player: Bo, from: 29, to: 11, defender: Blue, attackers: 4, defenders: 0, odds: 1.0, captured: true, survivors: 4}
- {event: battle, player: Blue, from: 19, to: 30, defender: Sand, attackers: 3, defenders: 2, odds: 0.594249312, captured: true, survivors: 3}
- {event: battle, player: Blue, from: 30, to: 16, defender: Bo, attackers: 2, defenders: 0, odds: 1.0, captured: true, survivors: 2}
- {event: battle, player: Blue, from: 14, to: 21, defender: Bo, attackers: 12, defenders: 1, odds: 0.997268835, captured: true, survivors: 10}
- {event: battle, player: Jade, from: 51, to: 50, defender: Robot 11, attackers: 17, defenders: 6, odds: 0.967392528, captured: true, survivors: 8}
- {event: battle, player: Jade, from: 32, to: 16, defender: Blue, attackers: 34, defenders: 2, odds: 0.99999048, captured: true, survivors: 32}
- {event: battle, player: Jade, from: 16, to: 30, defender: Blue, attackers: 32, defenders: 1, odds: 0.999999988, captured: true, survivors: 30}
- {event: void, player: Rust, order: attack 17 from 1 with 14, reason: not-own, why: Rust does not own 1}
- {event: transform, player: Robot 11, province: 39, population: 4, armies: 1}
- {event: transform, player: Robot 11, province: 55, population: 4, armies: 1}
- {event: transform, player: Robot 11, province: 24, population: 4, armies: 1}
- {event: transform, player: Teal, province: 20, population: 4, armies: 1}
- {event: void, player: Cy, order: transform 4 in 24, reason: not-own, why: Cy does not own 24}
- {event: transform, player: Cy, province: 43, population: 4, armies: 1}
- {event: void, player: Cy, order: transform 4 in 55, reason: not-own, why: Cy does not own 55}
- {event: void, player: Sand, order: "if captured, transform 4 in 30", reason: not-own, why: Sand does not own 30}
- {event: void, player: Red, order: "if captured, transform 4 in 9", reason: not-captured, why: Red did not capture 9 this turn}
- {event: void, player: Plum, order: "if captured, transform 4 in 9", reason: not-captured, why: Plum did not capture 9 this turn}
- {event: transform, player: Plum, province: 22, population: 4, armies: 1}
- {event: transform, player: Plum, province: 33, population: 4, armies: 1}
- {event: void, player: Bo, order: transform 4 in 30, reason: not-own, why: Bo does not own 30}
- {event: transform, player: Bo, province: 11, population: 4, armies: 1}
- {event: transform, player: Bo, province: 29, population: 4, armies: 1}
- {event: void, player: Blue, order: "if captured, transform 4 in 30", reason: not-own, why: Blue does not own 30}
- {event: void, player: Blue, order: transform 4 in 11, reason: not-own, why: Blue does not own 11}
- {event: void, player: Blue, order: transform 4 in 29, reason: not-own, why: Blue does not own 29}
- {event: transform, player: Jade, province: 9, population: 4, armies: 1}
- {event: transform, player: Jade, province: 30, population: 4, armies: 1}
- {event: move, player: Gold, from: 4, to: 7, armies: 5}
- {event: void, player: Red, order: "if captured, move 1 from 40 to 31", reason: not-captured, why: Red did not capture 40 this turn}
- {event: void, player: Plum, order: move 55 from 5 to 47, reason: destination-not-own, why: Plum does not own 47}
- {event: void, player: Bo, order: "if captured, move 1 from 21 to 26", reason: not-own, why: Bo does not own 21}
- {event: void, player: Bo, order: move 1 from 30 to 26, reason: not-own, why: Bo does not own 30}
- {event: void, player: Blue, order: "if captured, move 8 from 21 to 29", reason: destination-not-own, why: Blue does not own 29}
- {event: void, player: Blue, order: move 3 from 19 to 29, reason: destination-not-own, why: Blue does not own 29}
- {event: void, player: Blue, order: move 1 from 11 to 46, reason: not-own, why: Blue does not own 11}
- {event: move, player: Jade, from: 9, to: 51, armies: 1}
- {event: void, player: Rust, order: "if captured, move 9 from 17 to 1", reason: not-captured, why: Rust did not capture 17 this turn}
- {event: aim, player: Gold, province: 6, at: missiles}
- {event: aim, player: Gold, province: 47, at: missiles}
- {event: aim, player: Gold, province: 15, at: missiles}
- {event: void, player: Robot 11, order: "if captured, aim 50 at missiles", reason: not-own, why: Robot 11 does not own 50}
- {event: aim, player: Robot 11, province: 55, at: missiles}
- {event: aim, player: Robot 11, province: 24, at: missiles}
- {event: aim, player: Teal, province: 40, at: missiles}
- {event: aim, player: Teal, province: 31, at: missiles}
- {event: void, player: Teal, order: "if captured, aim 47 at missiles", reason: not-captured, why: Teal did not capture 47 this turn}
- {event: aim, player: Cy, province: 56, at: effectiveness}
- {event: void, player: Cy, order: aim 24 at missiles, reason: not-own, why: Cy does not own 24}
- {event: aim, player: Sand, province: 49, at: missiles}
- {event: aim, player: Sand, province: 53, at: missiles}
- {event: void, player: Sand, order: "if captured, aim 30 at missiles", reason: not-own, why: Sand does not own 30}
- {event: void, player: Red, order: "if captured, aim 40 at missiles", reason: not-captured, why: Red did not capture 40 this turn}
- {event: void, player: Red, order: "if captured, aim 9 at missiles", reason: not-captured, why: Red did not capture 9 this turn}
- {event: void, player: Red, order: "if captured, aim 28 at missiles", reason: not-captured, why: Red did not capture 28 this turn}
- {event: aim, player: Plum, province: 8, at: missiles}
- {event: void, player: Plum, order: "if captured, aim 15 at missiles", reason: not-captured, why: Plum did not capture 15 this turn}
- {event: void, player: Plum, order: "if captured, aim 9 at missiles", reason: not-captured, why: Plum did not capture 9 this turn}
- {event: void, player: Bo, order: aim 16 at effectiveness, reason: not-own, why: Bo does not own 16}
- {event: void, player: Bo, order: "if captured, aim 21 at missiles", reason: not-own, why: Bo does not own 21}
- {event: void, player: Blue, order: "if captured, aim 30 at missiles", reason: not-own, why: Blue does not own 30}
- {event: void, player: Blue, order: "if captured, aim 16 at missiles", reason: not-own, why: Blue does not own 16}
- {event: aim, player: Blue, province: 21, at: missiles}
- {event: aim, player: Jade, province: 50, at: missiles}
- {event: aim, player: Jade, province: 16, at: missiles}
- {event: aim, player: Jade, province: 30, at: missiles}
- {event: void, player: Rust, order: "if captured, aim 17 at missiles", reason: not-captured, why: Rust did not capture 17 this turn}
- {event: eliminated, player: Red, by: Teal, province: 31, cause: last-province}
- {event: eliminated, player: Rust, by: Cy, province: 10, cause: last-province}
