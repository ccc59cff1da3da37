format: 1
kind: record
game: thaw
turn: 2
board: sha256:70a36b98c6c5e338da9d3752e59de7966777a8c6413cff35a3f5c8dadf953bd1
next_board: sha256:e559750e9b366de0768704fb0f0d90dbcfeff112f08fb9d32daac77d6ef8ecea
order_of_play: [Bo, Ada, Green, Red]
orders:
  Ada:
  - {do: attack, from: 9, to: 10, armies: 0, all: true}
  - {do: attack, from: 16, to: 7, armies: 20}
  - {do: transform, province: 10, population: 112, if_captured: true}
  - {do: move, from: 10, to: 9, armies: 10, if_captured: true}
  Bo:
  - {do: attack, from: 4, to: 15, armies: 22}
  - {do: attack, from: 14, to: 8, armies: 20}
  - {do: attack, from: 4, to: 11, armies: 0, all: true}
  - {do: transform, province: 15, population: 112, if_captured: true}
  Red:
  - {do: attack, from: 5, to: 1, armies: 21, all: true}
  - {do: transform, province: 1, population: 48, if_captured: true}
  - {do: transform, province: 1, population: 48, if_captured: true}
  - {do: move, from: 1, to: 5, armies: 5, if_captured: true}
  - {do: aim, province: 1, at: missiles, if_captured: true}
  Green:
  - {do: attack, from: 6, to: 7, armies: 25, all: true}
  - {do: transform, province: 7, population: 48, if_captured: true}
  - {do: transform, province: 7, population: 48, if_captured: true}
  - {do: move, from: 7, to: 6, armies: 5, if_captured: true}
  - {do: aim, province: 7, at: missiles, if_captured: true}
events:
- {event: unread, side: Bo, line: dig in at 14, why: "it is not an order; use attack, transform, move, aim or fire"}
- {event: battle, player: Bo, from: 4, to: 15, defender: null, attackers: 22, defenders: 9, odds: 0.99973958, captured: true, survivors: 18}
- {event: battle, player: Bo, from: 14, to: 8, defender: null, attackers: 20, defenders: 9, odds: 0.998948844, captured: true, survivors: 12}
- {event: battle, player: Bo, from: 4, to: 11, defender: null, attackers: 21, defenders: 9, odds: 0.999284222, captured: true, survivors: 15}
- {event: battle, player: Ada, from: 9, to: 10, defender: null, attackers: 25, defenders: 9, odds: 0.999960601, captured: true, survivors: 19}
- {event: battle, player: Ada, from: 16, to: 7, defender: null, attackers: 20, defenders: 9, odds: 0.998948844, captured: true, survivors: 14}
- {event: battle, player: Green, from: 6, to: 7, defender: Ada, attackers: 25, defenders: 14, odds: 0.868312424, captured: true, survivors: 4}
- {event: battle, player: Red, from: 5, to: 1, defender: null, attackers: 21, defenders: 9, odds: 0.999521046, captured: true, survivors: 12}
- {event: transform, player: Bo, province: 15, population: 112, armies: 28}
- {event: transform, player: Ada, province: 10, population: 112, armies: 28}
- {event: transform, player: Green, province: 7, population: 48, armies: 12}
- {event: transform, player: Green, province: 7, population: 24, armies: 6}
- {event: transform, player: Red, province: 1, population: 48, armies: 12}
- {event: transform, player: Red, province: 1, population: 28, armies: 7}
- {event: move, player: Ada, from: 10, to: 9, armies: 10}
- {event: move, player: Green, from: 7, to: 6, armies: 5}
- {event: move, player: Red, from: 1, to: 5, armies: 5}
- {event: aim, player: Green, province: 7, at: missiles}
- {event: aim, player: Red, province: 1, at: missiles}
