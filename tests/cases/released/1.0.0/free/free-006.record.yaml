format: 1
kind: record
game: free
turn: 6
board: sha256:cc5a2759691a8f09b8f9d7f0ef540fa6c7da509bafca83094fb6caae4999c075
next_board: sha256:304b94c240b05519966b5ae635fb795eae093b8f724e2c953d13455d1b1501c2
order_of_play: [Plum, Robot 11, Gold, Robot 12, Cy, Rust, Ada, Blue, Red, Teal, Jade, Grey, Green, Bo, Sand]
orders:
  Ada: []
  Bo:
  - {do: fire, from: 11, to: 29, missiles: 15}
  Cy:
  - {do: fire, from: 50, to: 34, missiles: 20}
  - {do: fire, from: 38, to: 6, missiles: 10}
  - {do: fire, from: 55, to: 51, missiles: 10}
  - {do: attack, from: 42, to: 41, armies: 15}
  - {do: attack, from: 50, to: 39, armies: 14}
  - {do: attack, from: 38, to: 6, armies: 29}
  - {do: transform, province: 56, population: 4}
  - {do: transform, province: 42, population: 4}
  - {do: move, from: 41, to: 42, armies: 13, if_captured: true}
  - {do: move, from: 42, to: 56, armies: 14}
  - {do: move, from: 44, to: 56, armies: 1}
  - {do: aim, province: 39, at: defence, if_captured: true}
  - {do: aim, province: 41, at: defence, if_captured: true}
  - {do: aim, province: 56, at: missiles}
  Red: []
  Green: []
  Blue:
  - {do: attack, from: 21, to: 26, armies: 2}
  - {do: attack, from: 26, to: 28, armies: 2, if_captured: true}
  - {do: attack, from: 46, to: 11, armies: 8}
  - {do: transform, province: 14, population: 4}
  - {do: transform, province: 26, population: 4, if_captured: true}
  - {do: transform, province: 25, population: 4}
  - {do: move, from: 25, to: 14, armies: 9}
  - {do: aim, province: 26, at: missiles, if_captured: true}
  - {do: aim, province: 28, at: missiles, if_captured: true}
  - {do: aim, province: 11, at: missiles, if_captured: true}
  Gold:
  - {do: transform, province: 15, population: 4}
  - {do: transform, province: 17, population: 4}
  - {do: transform, province: 36, population: 4}
  - {do: move, from: 7, to: 4, armies: 9}
  - {do: move, from: 36, to: 52, armies: 3}
  - {do: move, from: 52, to: 4, armies: 3}
  Grey: []
  Teal:
  - {do: attack, from: 2, to: 3, armies: 1}
  - {do: transform, province: 3, population: 4, if_captured: true}
  - {do: move, from: 20, to: 18, armies: 1}
  - {do: aim, province: 3, at: missiles, if_captured: true}
  Plum:
  - {do: attack, from: 22, to: 36, armies: 21}
  - {do: attack, from: 40, to: 31, armies: 35}
  - {do: attack, from: 31, to: 15, armies: 35, if_captured: true}
  - {do: transform, province: 47, population: 4}
  - {do: transform, province: 15, population: 4, if_captured: true}
  - {do: transform, province: 36, population: 4, if_captured: true}
  - {do: move, from: 40, to: 5, armies: 6}
  - {do: move, from: 33, to: 5, armies: 5}
  - {do: move, from: 47, to: 5, armies: 1}
  - {do: aim, province: 36, at: missiles, if_captured: true}
  - {do: aim, province: 31, at: missiles, if_captured: true}
  - {do: aim, province: 15, at: missiles, if_captured: true}
  Rust: []
  Jade:
  - {do: attack, from: 51, to: 55, armies: 20}
  - {do: attack, from: 55, to: 43, armies: 14, if_captured: true}
  - {do: attack, from: 9, to: 31, armies: 1}
  - {do: transform, province: 26, population: 4}
  - {do: transform, province: 45, population: 4}
  - {do: move, from: 16, to: 28, armies: 1}
  - {do: move, from: 28, to: 9, armies: 1}
  - {do: move, from: 9, to: 51, armies: 1}
  - {do: aim, province: 55, at: missiles, if_captured: true}
  - {do: aim, province: 43, at: missiles, if_captured: true}
  - {do: aim, province: 31, at: missiles, if_captured: true}
  Sand:
  - {do: attack, from: 12, to: 20, armies: 1}
  - {do: transform, province: 3, population: 4}
  - {do: transform, province: 53, population: 4}
  - {do: aim, province: 20, at: missiles, if_captured: true}
  Robot 11:
  - {do: attack, from: 24, to: 55, armies: 16}
  - {do: attack, from: 55, to: 43, armies: 10, if_captured: true}
  - {do: aim, province: 55, at: missiles, if_captured: true}
  - {do: aim, province: 43, at: missiles, if_captured: true}
  Robot 12: []
events:
- {event: absent, side: Bo, player: Bo, stand_in: cautious}
- {event: absent, side: Cy, player: Cy, stand_in: raider}
- {event: fire, player: Cy, from: 50, to: 34, defender: Robot 11, missiles: 20, hits: 2}
- {event: fire, player: Cy, from: 38, to: 6, defender: Gold, missiles: 10, hits: 2}
- {event: fire, player: Cy, from: 55, to: 51, defender: Jade, missiles: 10, hits: 1}
- {event: fire, player: Bo, from: 11, to: 29, defender: Blue, missiles: 15, hits: 2}
- {event: battle, player: Plum, from: 22, to: 36, defender: Gold, attackers: 21, defenders: 2, odds: 0.998678561, captured: true, survivors: 20}
- {event: battle, player: Plum, from: 40, to: 31, defender: Teal, attackers: 35, defenders: 0, odds: 1.0, captured: true, survivors: 35}
- {event: battle, player: Plum, from: 31, to: 15, defender: Gold, attackers: 35, defenders: 1, odds: 0.999999997, captured: true, survivors: 35}
- {event: battle, player: Robot 11, from: 24, to: 55, defender: Cy, attackers: 16, defenders: 3, odds: 0.977434639, captured: true, survivors: 7}
- {event: battle, player: Robot 11, from: 55, to: 43, defender: Cy, attackers: 7, defenders: 1, odds: 0.948664321, captured: true, survivors: 4}
- {event: battle, player: Cy, from: 42, to: 41, defender: Robot 11, attackers: 15, defenders: 1, odds: 0.999773833, captured: true, survivors: 15}
- {event: battle, player: Cy, from: 50, to: 39, defender: Robot 11, attackers: 14, defenders: 1, odds: 0.999974814, captured: true, survivors: 14}
- {event: battle, player: Cy, from: 38, to: 6, defender: Gold, attackers: 29, defenders: 0, odds: 1.0, captured: true, survivors: 29}
- {event: battle, player: Blue, from: 21, to: 26, defender: Jade, attackers: 2, defenders: 0, odds: 1.0, captured: true, survivors: 2}
- {event: battle, player: Blue, from: 26, to: 28, defender: Jade, attackers: 2, defenders: 0, odds: 1.0, captured: true, survivors: 2}
- {event: battle, player: Blue, from: 46, to: 11, defender: Bo, attackers: 8, defenders: 1, odds: 0.968405412, captured: true, survivors: 6}
- {event: battle, player: Teal, from: 2, to: 3, defender: Sand, attackers: 1, defenders: 0, odds: 1.0, captured: true, survivors: 1}
- {event: battle, player: Jade, from: 51, to: 55, defender: Robot 11, attackers: 19, defenders: 0, odds: 1.0, captured: true, survivors: 19}
- {event: battle, player: Jade, from: 55, to: 43, defender: Robot 11, attackers: 14, defenders: 4, odds: 0.971448827, captured: true, survivors: 13}
- {event: battle, player: Jade, from: 9, to: 31, defender: Plum, attackers: 1, defenders: 0, odds: 1.0, captured: true, survivors: 1}
- {event: battle, player: Sand, from: 12, to: 20, defender: Teal, attackers: 1, defenders: 1, odds: 0.462287105, captured: false, survivors: 1}
- {event: transform, player: Plum, province: 47, population: 4, armies: 1}
- {event: transform, player: Plum, province: 15, population: 4, armies: 1}
- {event: transform, player: Plum, province: 36, population: 4, armies: 1}
- {event: void, player: Gold, order: transform 4 in 15, reason: not-own, why: Gold does not own 15}
- {event: transform, player: Gold, province: 17, population: 4, armies: 1}
- {event: void, player: Gold, order: transform 4 in 36, reason: not-own, why: Gold does not own 36}
- {event: transform, player: Cy, province: 56, population: 4, armies: 1}
- {event: transform, player: Cy, province: 42, population: 4, armies: 1}
- {event: transform, player: Blue, province: 14, population: 4, armies: 1}
- {event: transform, player: Blue, province: 26, population: 4, armies: 1}
- {event: transform, player: Blue, province: 25, population: 4, armies: 1}
- {event: transform, player: Teal, province: 3, population: 4, armies: 1}
- {event: void, player: Jade, order: transform 4 in 26, reason: not-own, why: Jade does not own 26}
- {event: transform, player: Jade, province: 45, population: 4, armies: 1}
- {event: void, player: Sand, order: transform 4 in 3, reason: not-own, why: Sand does not own 3}
- {event: transform, player: Sand, province: 53, population: 4, armies: 1}
- {event: move, player: Plum, from: 40, to: 5, armies: 6}
- {event: move, player: Plum, from: 33, to: 5, armies: 5}
- {event: move, player: Plum, from: 47, to: 5, armies: 1}
- {event: move, player: Gold, from: 7, to: 4, armies: 9}
- {event: void, player: Gold, order: move 3 from 36 to 52, reason: not-own, why: Gold does not own 36}
- {event: void, player: Gold, order: move 3 from 52 to 4, reason: no-armies, why: there is no army in 52}
- {event: move, player: Cy, from: 41, to: 42, armies: 13}
- {event: move, player: Cy, from: 42, to: 56, armies: 14}
- {event: move, player: Cy, from: 44, to: 56, armies: 1}
- {event: move, player: Blue, from: 25, to: 14, armies: 9}
- {event: move, player: Teal, from: 20, to: 18, armies: 1}
- {event: void, player: Jade, order: move 1 from 16 to 28, reason: destination-not-own, why: Jade does not own 28}
- {event: void, player: Jade, order: move 1 from 28 to 9, reason: not-own, why: Jade does not own 28}
- {event: void, player: Jade, order: move 1 from 9 to 51, reason: no-armies, why: there is no army in 9}
- {event: aim, player: Plum, province: 36, at: missiles}
- {event: void, player: Plum, order: "if captured, aim 31 at missiles", reason: not-own, why: Plum does not own 31}
- {event: aim, player: Plum, province: 15, at: missiles}
- {event: void, player: Robot 11, order: "if captured, aim 55 at missiles", reason: not-own, why: Robot 11 does not own 55}
- {event: void, player: Robot 11, order: "if captured, aim 43 at missiles", reason: not-own, why: Robot 11 does not own 43}
- {event: aim, player: Cy, province: 39, at: defence}
- {event: aim, player: Cy, province: 41, at: defence}
- {event: aim, player: Cy, province: 56, at: missiles}
- {event: aim, player: Blue, province: 26, at: missiles}
- {event: aim, player: Blue, province: 28, at: missiles}
- {event: aim, player: Blue, province: 11, at: missiles}
- {event: aim, player: Teal, province: 3, at: missiles}
- {event: aim, player: Jade, province: 55, at: missiles}
- {event: aim, player: Jade, province: 43, at: missiles}
- {event: aim, player: Jade, province: 31, at: missiles}
- {event: void, player: Sand, order: "if captured, aim 20 at missiles", reason: not-captured, why: Sand did not capture 20 this turn}
- {event: eliminated, player: Bo, by: Blue, province: 11, cause: last-province}
- {event: end, winner: Cy, why: the last human side left}
