format: 1
kind: record
game: thaw
turn: 3
board: sha256:e25a7aeba98ee1cebf2cb2f984b7627f3cceebaf3b3cf7092ba7df494e71e08d
next_board: sha256:d993f4a327bd74f6dd6ac15c2cb4ae651570a35601145aad6fadb144d4f29671
order_of_play: [Bo, Blue, Red, Green, Ada]
orders:
  Ada:
  - {do: attack, from: 3, to: 11, armies: 24}
  - {do: transform, province: 19, population: 8}
  - {do: transform, province: 11, population: 0, all: true, if_captured: true}
  - {do: transform, province: 3, population: 8}
  - {do: move, from: 3, to: 11, armies: 8, all: true}
  - {do: aim, province: 11, at: missiles, if_captured: true}
  Bo:
  - {do: attack, from: 13, to: 1, armies: 30}
  - {do: transform, province: 1, population: 0, all: true, if_captured: true}
  - {do: transform, province: 13, population: 8}
  - {do: aim, province: 1, at: effectiveness, if_captured: true}
  Red:
  - {do: attack, from: 7, to: 19, armies: 46}
  - {do: transform, province: 2, population: 84}
  - {do: transform, province: 7, population: 16}
  - {do: transform, province: 18, population: 16}
  - {do: move, from: 10, to: 18, armies: 28}
  - {do: move, from: 18, to: 2, armies: 32}
  - {do: move, from: 2, to: 11, armies: 53}
  - {do: aim, province: 19, at: missiles, if_captured: true}
  Green:
  - {do: attack, from: 16, to: 19, armies: 55}
  - {do: transform, province: 8, population: 16}
  - {do: transform, province: 17, population: 16}
  - {do: transform, province: 6, population: 8}
  - {do: move, from: 6, to: 16, armies: 25}
  - {do: move, from: 14, to: 8, armies: 3}
  - {do: aim, province: 19, at: missiles, if_captured: true}
  Blue:
  - {do: attack, from: 5, to: 20, armies: 20, all: true}
  - {do: transform, province: 20, population: 48, if_captured: true}
  - {do: transform, province: 20, population: 48, if_captured: true}
  - {do: move, from: 20, to: 5, armies: 5, if_captured: true}
  - {do: aim, province: 20, at: missiles, if_captured: true}
events:
- {event: absent, side: Ada, player: Ada, stand_in: seize}
- {event: absent, side: Bo, player: Bo, stand_in: seize}
- {event: battle, player: Bo, from: 13, to: 1, defender: Blue, attackers: 30, defenders: 5, odds: 0.999998666, captured: true, survivors: 25}
- {event: battle, player: Blue, from: 5, to: 20, defender: null, attackers: 20, defenders: 11, odds: 0.987505961, captured: true, survivors: 17}
- {event: battle, player: Red, from: 7, to: 19, defender: Ada, attackers: 46, defenders: 26, odds: 0.861251173, captured: true, survivors: 14}
- {event: battle, player: Green, from: 16, to: 19, defender: Red, attackers: 55, defenders: 14, odds: 0.999996714, captured: true, survivors: 29}
- {event: battle, player: Ada, from: 3, to: 11, defender: Red, attackers: 24, defenders: 1, odds: 0.99999997, captured: true, survivors: 23}
- {event: transform, player: Bo, province: 1, population: 16, armies: 4}
- {event: transform, player: Bo, province: 13, population: 8, armies: 2}
- {event: transform, player: Blue, province: 20, population: 48, armies: 12}
- {event: transform, player: Blue, province: 20, population: 4, armies: 1}
- {event: transform, player: Red, province: 2, population: 84, armies: 21}
- {event: transform, player: Red, province: 7, population: 16, armies: 4}
- {event: transform, player: Red, province: 18, population: 16, armies: 4}
- {event: transform, player: Green, province: 8, population: 16, armies: 4}
- {event: transform, player: Green, province: 17, population: 16, armies: 4}
- {event: transform, player: Green, province: 6, population: 8, armies: 2}
- {event: void, player: Ada, order: transform 8 in 19, reason: not-own, why: Ada does not own 19}
- {event: transform, player: Ada, province: 11, population: 20, armies: 5}
- {event: transform, player: Ada, province: 3, population: 8, armies: 2}
- {event: move, player: Blue, from: 20, to: 5, armies: 5}
- {event: move, player: Red, from: 10, to: 18, armies: 28}
- {event: move, player: Red, from: 18, to: 2, armies: 32}
- {event: void, player: Red, order: move 53 from 2 to 11, reason: destination-not-own, why: Red does not own 11}
- {event: move, player: Green, from: 6, to: 16, armies: 25}
- {event: move, player: Green, from: 14, to: 8, armies: 3}
- {event: move, player: Ada, from: 3, to: 11, armies: 8}
- {event: aim, player: Bo, province: 1, at: effectiveness}
- {event: aim, player: Blue, province: 20, at: missiles}
- {event: void, player: Red, order: "if captured, aim 19 at missiles", reason: not-own, why: Red does not own 19}
- {event: aim, player: Green, province: 19, at: missiles}
- {event: aim, player: Ada, province: 11, at: missiles}
- {event: end, winner: null, why: level on points at the turn limit}
