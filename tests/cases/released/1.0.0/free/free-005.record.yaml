format: 1
kind: record
game: free
turn: 5
board: sha256:19c92e413dc9902bce06f8a731a96dd4dda455ef068e09f81b716805b478ca3d
next_board: sha256:cc5a2759691a8f09b8f9d7f0ef540fa6c7da509bafca83094fb6caae4999c075
order_of_play: [Teal, Cy, Plum, Jade, Red, Robot 11, Robot 12, Blue, Green, Rust, Sand, Gold, Ada, Grey, Bo]
orders:
  Ada: []
  Bo:
  - {do: fire, from: 29, to: 25, missiles: 15}
  - {do: attack, from: 11, to: 25, armies: 4}
  - {do: transform, province: 26, population: 4}
  - {do: move, from: 11, to: 29, armies: 1}
  - {do: aim, province: 11, at: effectiveness}
  Cy:
  - {do: fire, from: 1, to: 6, missiles: 15}
  - {do: fire, from: 10, to: 38, missiles: 10}
  - {do: fire, from: 43, to: 55, missiles: 10}
  - {do: attack, from: 10, to: 38, armies: 29}
  - {do: attack, from: 43, to: 55, armies: 30}
  - {do: attack, from: 55, to: 50, armies: 26, if_captured: true}
  - {do: transform, province: 17, population: 4}
  - {do: transform, province: 41, population: 4}
  - {do: transform, province: 38, population: 4, if_captured: true}
  - {do: move, from: 1, to: 56, armies: 3}
  - {do: move, from: 17, to: 56, armies: 3}
  - {do: move, from: 41, to: 42, armies: 2}
  Red: []
  Green: []
  Blue:
  - {do: attack, from: 21, to: 29, armies: 7}
  - {do: transform, province: 46, population: 4}
  - {do: transform, province: 19, population: 4}
  - {do: move, from: 14, to: 25, armies: 7}
  - {do: aim, province: 29, at: missiles, if_captured: true}
  Gold:
  - {do: attack, from: 6, to: 1, armies: 27}
  - {do: attack, from: 1, to: 17, armies: 21, if_captured: true}
  - {do: attack, from: 17, to: 56, armies: 15, if_captured: true}
  - {do: transform, province: 6, population: 4}
  - {do: transform, province: 7, population: 4}
  - {do: transform, province: 27, population: 4}
  - {do: move, from: 38, to: 7, armies: 3}
  - {do: move, from: 27, to: 4, armies: 1}
  - {do: aim, province: 1, at: missiles, if_captured: true}
  - {do: aim, province: 17, at: missiles, if_captured: true}
  - {do: aim, province: 56, at: missiles, if_captured: true}
  Grey: []
  Teal:
  - {do: attack, from: 31, to: 47, armies: 5}
  - {do: attack, from: 47, to: 15, armies: 3, if_captured: true}
  - {do: attack, from: 15, to: 9, armies: 2, if_captured: true}
  - {do: transform, province: 2, population: 4}
  - {do: transform, province: 40, population: 4}
  - {do: transform, province: 47, population: 4, if_captured: true}
  - {do: move, from: 18, to: 40, armies: 6}
  - {do: aim, province: 47, at: missiles, if_captured: true}
  - {do: aim, province: 15, at: missiles, if_captured: true}
  - {do: aim, province: 9, at: missiles, if_captured: true}
  Plum:
  - {do: attack, from: 5, to: 40, armies: 40}
  - {do: attack, from: 5, to: 47, armies: 8}
  - {do: attack, from: 47, to: 15, armies: 6, if_captured: true}
  - {do: transform, province: 8, population: 4}
  - {do: transform, province: 40, population: 4, if_captured: true}
  - {do: transform, province: 54, population: 4}
  - {do: move, from: 48, to: 22, armies: 22}
  - {do: move, from: 54, to: 22, armies: 1}
  - {do: aim, province: 40, at: missiles, if_captured: true}
  - {do: aim, province: 47, at: missiles, if_captured: true}
  - {do: aim, province: 15, at: missiles, if_captured: true}
  Rust: []
  Jade:
  - {do: attack, from: 50, to: 17, armies: 8}
  - {do: attack, from: 30, to: 26, armies: 31}
  - {do: attack, from: 26, to: 45, armies: 20, if_captured: true}
  - {do: transform, province: 32, population: 4}
  - {do: transform, province: 16, population: 4}
  - {do: transform, province: 51, population: 4}
  - {do: move, from: 45, to: 51, armies: 18, if_captured: true}
  - {do: move, from: 51, to: 50, armies: 20}
  - {do: move, from: 28, to: 9, armies: 1}
  - {do: aim, province: 17, at: missiles, if_captured: true}
  - {do: aim, province: 26, at: missiles, if_captured: true}
  - {do: aim, province: 45, at: missiles, if_captured: true}
  Sand:
  - {do: transform, province: 12, population: 4}
  - {do: transform, province: 35, population: 4}
  - {do: transform, province: 13, population: 4}
  Robot 11:
  - {do: attack, from: 39, to: 41, armies: 22}
  - {do: attack, from: 41, to: 44, armies: 8, if_captured: true}
  - {do: transform, province: 34, population: 4}
  - {do: transform, province: 41, population: 4, if_captured: true}
  - {do: aim, province: 41, at: missiles, if_captured: true}
  - {do: aim, province: 44, at: missiles, if_captured: true}
  Robot 12: []
events:
- {event: absent, side: Bo, player: Bo, stand_in: cautious}
- {event: absent, side: Cy, player: Cy, stand_in: raider}
- {event: fire, player: Cy, from: 1, to: 6, defender: Gold, missiles: 15, hits: 1}
- {event: fire, player: Cy, from: 10, to: 38, defender: Gold, missiles: 10, hits: 0}
- {event: fire, player: Cy, from: 43, to: 55, defender: Robot 11, missiles: 10, hits: 3}
- {event: fire, player: Bo, from: 29, to: 25, defender: Blue, missiles: 15, hits: 1}
- {event: battle, player: Teal, from: 31, to: 47, defender: Gold, attackers: 5, defenders: 1, odds: 0.868312757, captured: false, survivors: 1}
- {event: void, player: Teal, order: "if captured, attack 15 from 47 with 3", reason: not-captured, why: Teal did not capture 47 this turn}
- {event: void, player: Teal, order: "if captured, attack 9 from 15 with 2", reason: not-captured, why: Teal did not capture 15 this turn}
- {event: battle, player: Cy, from: 10, to: 38, defender: Gold, attackers: 29, defenders: 3, odds: 0.999999696, captured: true, survivors: 29}
- {event: battle, player: Cy, from: 43, to: 55, defender: Robot 11, attackers: 30, defenders: 2, odds: 0.99999996, captured: true, survivors: 29}
- {event: battle, player: Cy, from: 55, to: 50, defender: Jade, attackers: 26, defenders: 8, odds: 0.999062668, captured: true, survivors: 15}
- {event: battle, player: Plum, from: 5, to: 40, defender: Teal, attackers: 40, defenders: 0, odds: 1.0, captured: true, survivors: 40}
- {event: battle, player: Plum, from: 5, to: 47, defender: Gold, attackers: 8, defenders: 1, odds: 0.960981558, captured: true, survivors: 5}
- {event: battle, player: Plum, from: 47, to: 15, defender: Gold, attackers: 5, defenders: 1, odds: 0.938750982, captured: false, survivors: 1}
- {event: void, player: Jade, order: attack 17 from 50 with 8, reason: not-own, why: Jade does not own 50}
- {event: battle, player: Jade, from: 30, to: 26, defender: Bo, attackers: 31, defenders: 4, odds: 0.990518683, captured: true, survivors: 20}
- {event: battle, player: Jade, from: 26, to: 45, defender: null, attackers: 20, defenders: 2, odds: 0.999994123, captured: true, survivors: 18}
- {event: battle, player: Robot 11, from: 39, to: 41, defender: Cy, attackers: 22, defenders: 5, odds: 0.928472376, captured: true, survivors: 1}
- {event: battle, player: Robot 11, from: 41, to: 44, defender: Cy, attackers: 1, defenders: 1, odds: 0.385061715, captured: false, survivors: 1}
- {event: battle, player: Blue, from: 21, to: 29, defender: Bo, attackers: 7, defenders: 2, odds: 0.854200834, captured: true, survivors: 7}
- {event: battle, player: Gold, from: 6, to: 1, defender: Cy, attackers: 27, defenders: 3, odds: 0.999899097, captured: true, survivors: 15}
- {event: battle, player: Gold, from: 1, to: 17, defender: Cy, attackers: 15, defenders: 3, odds: 0.983493752, captured: true, survivors: 8}
- {event: battle, player: Gold, from: 17, to: 56, defender: Cy, attackers: 8, defenders: 3, odds: 0.573297407, captured: false, survivors: 3}
- {event: battle, player: Bo, from: 11, to: 25, defender: Blue, attackers: 4, defenders: 2, odds: 0.827632536, captured: false, survivors: 1}
- {event: transform, player: Teal, province: 2, population: 4, armies: 1}
- {event: void, player: Teal, order: transform 4 in 40, reason: not-own, why: Teal does not own 40}
- {event: void, player: Teal, order: "if captured, transform 4 in 47", reason: not-captured, why: Teal did not capture 47 this turn}
- {event: void, player: Cy, order: transform 4 in 17, reason: not-own, why: Cy does not own 17}
- {event: void, player: Cy, order: transform 4 in 41, reason: not-own, why: Cy does not own 41}
- {event: transform, player: Cy, province: 38, population: 4, armies: 1}
- {event: transform, player: Plum, province: 8, population: 4, armies: 1}
- {event: transform, player: Plum, province: 40, population: 4, armies: 1}
- {event: transform, player: Plum, province: 54, population: 4, armies: 1}
- {event: transform, player: Jade, province: 32, population: 4, armies: 1}
- {event: transform, player: Jade, province: 16, population: 4, armies: 1}
- {event: transform, player: Jade, province: 51, population: 4, armies: 1}
- {event: transform, player: Robot 11, province: 34, population: 4, armies: 1}
- {event: transform, player: Robot 11, province: 41, population: 4, armies: 1}
- {event: transform, player: Blue, province: 46, population: 4, armies: 1}
- {event: transform, player: Blue, province: 19, population: 4, armies: 1}
- {event: transform, player: Sand, province: 12, population: 4, armies: 1}
- {event: transform, player: Sand, province: 35, population: 4, armies: 1}
- {event: transform, player: Sand, province: 13, population: 4, armies: 1}
- {event: transform, player: Gold, province: 6, population: 4, armies: 1}
- {event: transform, player: Gold, province: 7, population: 4, armies: 1}
- {event: transform, player: Gold, province: 27, population: 4, armies: 1}
- {event: void, player: Bo, order: transform 4 in 26, reason: not-own, why: Bo does not own 26}
- {event: void, player: Teal, order: move 6 from 18 to 40, reason: destination-not-own, why: Teal does not own 40}
- {event: void, player: Cy, order: move 3 from 1 to 56, reason: not-own, why: Cy does not own 1}
- {event: void, player: Cy, order: move 3 from 17 to 56, reason: not-own, why: Cy does not own 17}
- {event: void, player: Cy, order: move 2 from 41 to 42, reason: not-own, why: Cy does not own 41}
- {event: move, player: Plum, from: 48, to: 22, armies: 22}
- {event: move, player: Plum, from: 54, to: 22, armies: 1}
- {event: move, player: Jade, from: 45, to: 51, armies: 18}
- {event: void, player: Jade, order: move 20 from 51 to 50, reason: destination-not-own, why: Jade does not own 50}
- {event: move, player: Jade, from: 28, to: 9, armies: 1}
- {event: move, player: Blue, from: 14, to: 25, armies: 7}
- {event: void, player: Gold, order: move 3 from 38 to 7, reason: not-own, why: Gold does not own 38}
- {event: move, player: Gold, from: 27, to: 4, armies: 1}
- {event: void, player: Bo, order: move 1 from 11 to 29, reason: destination-not-own, why: Bo does not own 29}
- {event: void, player: Teal, order: "if captured, aim 47 at missiles", reason: not-captured, why: Teal did not capture 47 this turn}
- {event: void, player: Teal, order: "if captured, aim 15 at missiles", reason: not-captured, why: Teal did not capture 15 this turn}
- {event: void, player: Teal, order: "if captured, aim 9 at missiles", reason: not-captured, why: Teal did not capture 9 this turn}
- {event: aim, player: Plum, province: 40, at: missiles}
- {event: aim, player: Plum, province: 47, at: missiles}
- {event: void, player: Plum, order: "if captured, aim 15 at missiles", reason: not-captured, why: Plum did not capture 15 this turn}
- {event: void, player: Jade, order: "if captured, aim 17 at missiles", reason: not-captured, why: Jade did not capture 17 this turn}
- {event: aim, player: Jade, province: 26, at: missiles}
- {event: aim, player: Jade, province: 45, at: missiles}
- {event: aim, player: Robot 11, province: 41, at: missiles}
- {event: void, player: Robot 11, order: "if captured, aim 44 at missiles", reason: not-captured, why: Robot 11 did not capture 44 this turn}
- {event: aim, player: Blue, province: 29, at: missiles}
- {event: aim, player: Gold, province: 1, at: missiles}
- {event: aim, player: Gold, province: 17, at: missiles}
- {event: void, player: Gold, order: "if captured, aim 56 at missiles", reason: not-captured, why: Gold did not capture 56 this turn}
- {event: aim, player: Bo, province: 11, at: effectiveness}
