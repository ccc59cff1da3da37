format: 1
kind: record
game: thaw
turn: 1
board: sha256:f0ff9aae40d732d7bdde5c782c480cc2cc7c67debe60cf971a5f415afb11c322
next_board: sha256:70a36b98c6c5e338da9d3752e59de7966777a8c6413cff35a3f5c8dadf953bd1
order_of_play: [Bo, Ada, Red, Green]
orders:
  Ada:
  - {do: attack, from: 9, to: 16, armies: 0, all: true}
  - {do: transform, province: 16, population: 120, if_captured: true}
  - {do: transform, province: 9, population: 100}
  - {do: aim, province: 9, at: effectiveness}
  - {do: aim, province: 16, at: missiles, if_captured: true}
  Bo:
  - {do: attack, from: 14, to: 4, armies: 20}
  - {do: transform, province: 4, population: 96, if_captured: true}
  - {do: transform, province: 14, population: 100}
  - {do: aim, province: 14, at: defence}
  Red:
  - {do: aim, province: 2, at: missiles}
  - {do: attack, from: 2, to: 5, armies: 20, all: true}
  - {do: transform, province: 5, population: 48, if_captured: true}
  - {do: transform, province: 5, population: 48, if_captured: true}
  - {do: move, from: 5, to: 2, armies: 5, if_captured: true}
  - {do: aim, province: 5, at: missiles, if_captured: true}
  Green:
  - {do: aim, province: 3, at: missiles}
  - {do: attack, from: 3, to: 6, armies: 20, all: true}
  - {do: transform, province: 6, population: 48, if_captured: true}
  - {do: transform, province: 6, population: 48, if_captured: true}
  - {do: move, from: 6, to: 3, armies: 5, if_captured: true}
  - {do: aim, province: 6, at: missiles, if_captured: true}
events:
- {event: battle, player: Bo, from: 14, to: 4, defender: null, attackers: 20, defenders: 7, odds: 0.999875742, captured: true, survivors: 19}
- {event: battle, player: Ada, from: 9, to: 16, defender: null, attackers: 20, defenders: 7, odds: 0.999875742, captured: true, survivors: 4}
- {event: battle, player: Red, from: 2, to: 5, defender: null, attackers: 20, defenders: 7, odds: 0.999875742, captured: true, survivors: 10}
- {event: battle, player: Green, from: 3, to: 6, defender: null, attackers: 20, defenders: 7, odds: 0.999875742, captured: true, survivors: 7}
- {event: transform, player: Bo, province: 4, population: 96, armies: 24}
- {event: transform, player: Bo, province: 14, population: 100, armies: 25}
- {event: transform, player: Ada, province: 16, population: 120, armies: 30}
- {event: transform, player: Ada, province: 9, population: 100, armies: 25}
- {event: transform, player: Red, province: 5, population: 48, armies: 12}
- {event: transform, player: Red, province: 5, population: 16, armies: 4}
- {event: transform, player: Green, province: 6, population: 48, armies: 12}
- {event: transform, player: Green, province: 6, population: 44, armies: 11}
- {event: move, player: Red, from: 5, to: 2, armies: 5}
- {event: move, player: Green, from: 6, to: 3, armies: 5}
- {event: aim, player: Bo, province: 14, at: defence}
- {event: aim, player: Ada, province: 9, at: effectiveness}
- {event: aim, player: Ada, province: 16, at: missiles}
- {event: aim, player: Red, province: 2, at: missiles}
- {event: aim, player: Red, province: 5, at: missiles}
- {event: aim, player: Green, province: 3, at: missiles}
- {event: aim, player: Green, province: 6, at: missiles}
