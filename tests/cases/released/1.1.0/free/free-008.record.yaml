format: 1
kind: record
game: free
turn: 8
board: sha256:fe09c5dc8e64f608e104d1ebd7df5826d8bdbbda3a9ea25b1611c2003141651c
next_board: sha256:20e93e94914d8244f1b642c2dcc862935cc428a27acda932d0b02d7978b071d8
order_of_play: [Jade, Green, Sand, Blue, Grey, Robot 11, Bo 2, Plum, Ada 2, Rust, Bo, Ada, Gold, Red, Teal]
orders:
  Ada: []
  Ada 2:
  - {do: fire, from: 40, to: 41, missiles: 15}
  - {do: attack, from: 45, to: 27, armies: 10}
  - {do: attack, from: 42, to: 32, armies: 1}
  - {do: attack, from: 42, to: 39, armies: 6}
  - {do: transform, province: 32, population: 0, all: true, if_captured: true}
  - {do: transform, province: 39, population: 0, all: true, if_captured: true}
  - {do: transform, province: 27, population: 0, all: true, if_captured: true}
  - {do: move, from: 39, to: 42, armies: 8, if_captured: true}
  - {do: aim, province: 40, at: effectiveness}
  - {do: aim, province: 42, at: effectiveness}
  - {do: aim, province: 45, at: missiles}
  - {do: aim, province: 27, at: missiles, if_captured: true}
  - {do: aim, province: 32, at: missiles, if_captured: true}
  - {do: aim, province: 39, at: missiles, if_captured: true}
  Bo:
  - {do: fire, from: 58, to: 44, missiles: 30}
  - {do: fire, from: 26, to: 56, missiles: 48}
  - {do: fire, from: 43, to: 3, missiles: 25}
  - {do: attack, from: 58, to: 44, armies: 2}
  - {do: attack, from: 14, to: 64, armies: 22}
  - {do: transform, province: 64, population: 0, all: true, if_captured: true}
  - {do: transform, province: 43, population: 56}
  - {do: transform, province: 15, population: 8}
  - {do: move, from: 43, to: 15, armies: 14}
  - {do: move, from: 10, to: 19, armies: 50}
  - {do: aim, province: 14, at: effectiveness}
  - {do: aim, province: 44, at: defence, if_captured: true}
  - {do: aim, province: 64, at: defence, if_captured: true}
  Bo 2:
  - {do: fire, from: 62, to: 4, missiles: 25}
  - {do: fire, from: 2, to: 4, missiles: 20}
  - {do: attack, from: 34, to: 48, armies: 4}
  - {do: attack, from: 27, to: 6, armies: 4}
  - {do: transform, province: 62, population: 60}
  - {do: transform, province: 34, population: 8}
  - {do: transform, province: 47, population: 24}
  - {do: move, from: 47, to: 34, armies: 6}
  - {do: move, from: 48, to: 34, armies: 4, if_captured: true}
  - {do: move, from: 6, to: 34, armies: 2, if_captured: true}
  - {do: aim, province: 2, at: effectiveness}
  - {do: aim, province: 27, at: effectiveness}
  - {do: aim, province: 48, at: missiles, if_captured: true}
  - {do: aim, province: 6, at: missiles, if_captured: true}
  Red:
  - {do: attack, from: 53, to: 57, armies: 18}
  - {do: attack, from: 63, to: 1, armies: 21}
  - {do: attack, from: 22, to: 58, armies: 17}
  - {do: transform, province: 58, population: 44, if_captured: true}
  - {do: transform, province: 1, population: 8, if_captured: true}
  - {do: transform, province: 57, population: 24, if_captured: true}
  - {do: move, from: 41, to: 22, armies: 5}
  - {do: aim, province: 57, at: missiles, if_captured: true}
  - {do: aim, province: 1, at: missiles, if_captured: true}
  - {do: aim, province: 58, at: missiles, if_captured: true}
  Green:
  - {do: attack, from: 36, to: 51, armies: 12}
  - {do: attack, from: 51, to: 44, armies: 8, all: true, if_captured: true}
  - {do: attack, from: 44, to: 58, armies: 7, all: true, if_captured: true}
  - {do: transform, province: 58, population: 44, if_captured: true}
  - {do: transform, province: 21, population: 20}
  - {do: transform, province: 9, population: 16}
  - {do: aim, province: 51, at: missiles, if_captured: true}
  - {do: aim, province: 44, at: missiles, if_captured: true}
  - {do: aim, province: 58, at: missiles, if_captured: true}
  Blue:
  - {do: attack, from: 3, to: 43, armies: 28}
  - {do: attack, from: 43, to: 26, armies: 28, all: true, if_captured: true}
  - {do: attack, from: 26, to: 58, armies: 28, all: true, if_captured: true}
  - {do: transform, province: 43, population: 56, if_captured: true}
  - {do: transform, province: 31, population: 16}
  - {do: transform, province: 3, population: 16}
  - {do: move, from: 43, to: 3, armies: 14, if_captured: true}
  - {do: move, from: 3, to: 31, armies: 9}
  - {do: move, from: 58, to: 26, armies: 25, if_captured: true}
  - {do: aim, province: 43, at: missiles, if_captured: true}
  - {do: aim, province: 26, at: missiles, if_captured: true}
  - {do: aim, province: 58, at: missiles, if_captured: true}
  Gold:
  - {do: attack, from: 51, to: 38, armies: 3}
  - {do: attack, from: 38, to: 44, armies: 3, all: true, if_captured: true}
  - {do: attack, from: 25, to: 21, armies: 4}
  - {do: transform, province: 12, population: 8}
  - {do: transform, province: 21, population: 20, if_captured: true}
  - {do: transform, province: 38, population: 24, if_captured: true}
  - {do: aim, province: 38, at: missiles, if_captured: true}
  - {do: aim, province: 44, at: missiles, if_captured: true}
  - {do: aim, province: 21, at: missiles, if_captured: true}
  Grey:
  - {do: transform, province: 4, population: 8}
  - {do: transform, province: 37, population: 8}
  Teal:
  - {do: transform, province: 50, population: 8}
  - {do: transform, province: 52, population: 8}
  Plum:
  - {do: attack, from: 56, to: 26, armies: 1}
  - {do: attack, from: 26, to: 43, armies: 1, all: true, if_captured: true}
  - {do: attack, from: 56, to: 58, armies: 33}
  - {do: transform, province: 58, population: 44, if_captured: true}
  - {do: transform, province: 26, population: 24, if_captured: true}
  - {do: transform, province: 23, population: 8}
  - {do: move, from: 39, to: 23, armies: 1}
  - {do: aim, province: 26, at: missiles, if_captured: true}
  - {do: aim, province: 43, at: missiles, if_captured: true}
  - {do: aim, province: 58, at: missiles, if_captured: true}
  Rust:
  - {do: transform, province: 44, population: 16}
  - {do: transform, province: 29, population: 8}
  - {do: transform, province: 55, population: 24}
  - {do: move, from: 55, to: 44, armies: 6}
  Jade: []
  Sand:
  - {do: transform, province: 59, population: 8}
  Robot 11: []
events:
- {event: absent, side: Ada, player: Ada 2, stand_in: auto}
- {event: absent, side: Bo, player: Bo, stand_in: cautious}
- {event: absent, side: Bo, player: Bo 2, stand_in: maneuver}
- {event: fire, player: Bo 2, from: 62, to: 4, defender: Grey, missiles: 25, hits: 3}
- {event: fire, player: Bo 2, from: 2, to: 4, defender: Grey, missiles: 20, hits: 3}
- {event: fire, player: Ada 2, from: 40, to: 41, defender: Red, missiles: 15, hits: 3}
- {event: fire, player: Bo, from: 58, to: 44, defender: Rust, missiles: 30, hits: 1}
- {event: fire, player: Bo, from: 26, to: 56, defender: Plum, missiles: 48, hits: 2}
- {event: fire, player: Bo, from: 43, to: 3, defender: Blue, missiles: 25, hits: 3}
- {event: battle, player: Green, from: 36, to: 51, defender: Gold, attackers: 12, defenders: 4, odds: 0.989537507, captured: true, survivors: 7}
- {event: battle, player: Green, from: 51, to: 44, defender: Rust, attackers: 7, defenders: 0, odds: 1.0, captured: true, survivors: 7}
- {event: battle, player: Green, from: 44, to: 58, defender: Bo, attackers: 7, defenders: 2, odds: 0.875578651, captured: true, survivors: 5}
- {event: battle, player: Blue, from: 3, to: 43, defender: Bo, attackers: 28, defenders: 0, odds: 1.0, captured: true, survivors: 28}
- {event: battle, player: Blue, from: 43, to: 26, defender: Bo, attackers: 28, defenders: 0, odds: 1.0, captured: true, survivors: 28}
- {event: battle, player: Blue, from: 26, to: 58, defender: Green, attackers: 28, defenders: 5, odds: 0.999892474, captured: true, survivors: 21}
- {event: battle, player: Bo 2, from: 34, to: 48, defender: Grey, attackers: 4, defenders: 0, odds: 1.0, captured: true, survivors: 4}
- {event: battle, player: Bo 2, from: 27, to: 6, defender: Grey, attackers: 4, defenders: 1, odds: 0.938826213, captured: true, survivors: 1}
- {event: battle, player: Plum, from: 56, to: 26, defender: Blue, attackers: 1, defenders: 0, odds: 1.0, captured: true, survivors: 1}
- {event: battle, player: Plum, from: 26, to: 43, defender: Blue, attackers: 1, defenders: 0, odds: 1.0, captured: true, survivors: 1}
- {event: battle, player: Plum, from: 56, to: 58, defender: Blue, attackers: 33, defenders: 21, odds: 0.585357824, captured: true, survivors: 7}
- {event: battle, player: Ada 2, from: 45, to: 27, defender: Bo 2, attackers: 10, defenders: 1, odds: 0.997425377, captured: true, survivors: 9}
- {event: battle, player: Ada 2, from: 42, to: 32, defender: Bo, attackers: 1, defenders: 0, odds: 1.0, captured: true, survivors: 1}
- {event: battle, player: Ada 2, from: 42, to: 39, defender: Plum, attackers: 6, defenders: 1, odds: 0.978462313, captured: true, survivors: 6}
- {event: void, player: Bo, order: attack 44 from 58 with 2, reason: not-own, why: Bo does not own 58}
- {event: battle, player: Bo, from: 14, to: 64, defender: Plum, attackers: 22, defenders: 6, odds: 0.999994202, captured: true, survivors: 20}
- {event: void, player: Gold, order: attack 38 from 51 with 3, reason: not-own, why: Gold does not own 51}
- {event: void, player: Gold, order: "if captured, attack 44 from 38 with all 3", reason: not-captured, why: Gold did not capture 38 this turn}
- {event: battle, player: Gold, from: 25, to: 21, defender: Green, attackers: 4, defenders: 0, odds: 1.0, captured: true, survivors: 4}
- {event: battle, player: Red, from: 53, to: 57, defender: Rust, attackers: 18, defenders: 4, odds: 0.998044778, captured: true, survivors: 14}
- {event: battle, player: Red, from: 63, to: 1, defender: Ada 2, attackers: 21, defenders: 0, odds: 1.0, captured: true, survivors: 21}
- {event: battle, player: Red, from: 22, to: 58, defender: Plum, attackers: 17, defenders: 7, odds: 0.962093817, captured: true, survivors: 10}
- {event: void, player: Green, order: "if captured, transform 44 in 58", reason: not-own, why: Green does not own 58}
- {event: void, player: Green, order: transform 20 in 21, reason: not-own, why: Green does not own 21}
- {event: transform, player: Green, province: 9, population: 16, armies: 4}
- {event: transform, player: Sand, province: 59, population: 8, armies: 2}
- {event: void, player: Blue, order: "if captured, transform 56 in 43", reason: not-own, why: Blue does not own 43}
- {event: transform, player: Blue, province: 31, population: 16, armies: 4}
- {event: transform, player: Blue, province: 3, population: 16, armies: 4}
- {event: transform, player: Grey, province: 4, population: 8, armies: 2}
- {event: transform, player: Grey, province: 37, population: 8, armies: 2}
- {event: transform, player: Bo 2, province: 62, population: 60, armies: 15}
- {event: transform, player: Bo 2, province: 34, population: 8, armies: 2}
- {event: transform, player: Bo 2, province: 47, population: 24, armies: 6}
- {event: void, player: Plum, order: "if captured, transform 44 in 58", reason: not-own, why: Plum does not own 58}
- {event: transform, player: Plum, province: 26, population: 24, armies: 6}
- {event: transform, player: Plum, province: 23, population: 8, armies: 2}
- {event: transform, player: Ada 2, province: 32, population: 16, armies: 4}
- {event: transform, player: Ada 2, province: 39, population: 36, armies: 9}
- {event: transform, player: Ada 2, province: 27, population: 8, armies: 2}
- {event: void, player: Rust, order: transform 16 in 44, reason: not-own, why: Rust does not own 44}
- {event: transform, player: Rust, province: 29, population: 8, armies: 2}
- {event: transform, player: Rust, province: 55, population: 24, armies: 6}
- {event: transform, player: Bo, province: 64, population: 20, armies: 5}
- {event: void, player: Bo, order: transform 56 in 43, reason: not-own, why: Bo does not own 43}
- {event: transform, player: Bo, province: 15, population: 8, armies: 2}
- {event: transform, player: Gold, province: 12, population: 8, armies: 2}
- {event: transform, player: Gold, province: 21, population: 20, armies: 5}
- {event: void, player: Gold, order: "if captured, transform 24 in 38", reason: not-captured, why: Gold did not capture 38 this turn}
- {event: transform, player: Red, province: 58, population: 44, armies: 11}
- {event: transform, player: Red, province: 1, population: 8, armies: 2}
- {event: transform, player: Red, province: 57, population: 24, armies: 6}
- {event: transform, player: Teal, province: 50, population: 8, armies: 2}
- {event: transform, player: Teal, province: 52, population: 8, armies: 2}
- {event: void, player: Blue, order: "if captured, move 14 from 43 to 3", reason: not-own, why: Blue does not own 43}
- {event: move, player: Blue, from: 3, to: 31, armies: 9}
- {event: void, player: Blue, order: "if captured, move 25 from 58 to 26", reason: not-own, why: Blue does not own 58}
- {event: move, player: Bo 2, from: 47, to: 34, armies: 6}
- {event: move, player: Bo 2, from: 48, to: 34, armies: 4}
- {event: move, player: Bo 2, from: 6, to: 34, armies: 1}
- {event: void, player: Plum, order: move 1 from 39 to 23, reason: not-own, why: Plum does not own 39}
- {event: move, player: Ada 2, from: 39, to: 42, armies: 8}
- {event: void, player: Rust, order: move 6 from 55 to 44, reason: destination-not-own, why: Rust does not own 44}
- {event: void, player: Bo, order: move 14 from 43 to 15, reason: not-own, why: Bo does not own 43}
- {event: move, player: Bo, from: 10, to: 19, armies: 50}
- {event: move, player: Red, from: 41, to: 22, armies: 2}
- {event: aim, player: Green, province: 51, at: missiles}
- {event: aim, player: Green, province: 44, at: missiles}
- {event: void, player: Green, order: "if captured, aim 58 at missiles", reason: not-own, why: Green does not own 58}
- {event: void, player: Blue, order: "if captured, aim 43 at missiles", reason: not-own, why: Blue does not own 43}
- {event: void, player: Blue, order: "if captured, aim 26 at missiles", reason: not-own, why: Blue does not own 26}
- {event: void, player: Blue, order: "if captured, aim 58 at missiles", reason: not-own, why: Blue does not own 58}
- {event: aim, player: Bo 2, province: 2, at: effectiveness}
- {event: void, player: Bo 2, order: aim 27 at effectiveness, reason: not-own, why: Bo 2 does not own 27}
- {event: aim, player: Bo 2, province: 48, at: missiles}
- {event: aim, player: Bo 2, province: 6, at: missiles}
- {event: aim, player: Plum, province: 26, at: missiles}
- {event: aim, player: Plum, province: 43, at: missiles}
- {event: void, player: Plum, order: "if captured, aim 58 at missiles", reason: not-own, why: Plum does not own 58}
- {event: aim, player: Ada 2, province: 40, at: effectiveness}
- {event: aim, player: Ada 2, province: 42, at: effectiveness}
- {event: aim, player: Ada 2, province: 45, at: missiles}
- {event: aim, player: Ada 2, province: 27, at: missiles}
- {event: aim, player: Ada 2, province: 32, at: missiles}
- {event: aim, player: Ada 2, province: 39, at: missiles}
- {event: aim, player: Bo, province: 14, at: effectiveness}
- {event: void, player: Bo, order: "if captured, aim 44 at defence", reason: not-captured, why: Bo did not capture 44 this turn}
- {event: aim, player: Bo, province: 64, at: defence}
- {event: void, player: Gold, order: "if captured, aim 38 at missiles", reason: not-captured, why: Gold did not capture 38 this turn}
- {event: void, player: Gold, order: "if captured, aim 44 at missiles", reason: not-captured, why: Gold did not capture 44 this turn}
- {event: aim, player: Gold, province: 21, at: missiles}
- {event: aim, player: Red, province: 57, at: missiles}
- {event: aim, player: Red, province: 1, at: missiles}
- {event: aim, player: Red, province: 58, at: missiles}
- {event: end, winner: Bo, why: most points at the turn limit}
