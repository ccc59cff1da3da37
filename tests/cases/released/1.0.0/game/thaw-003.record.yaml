format: 1
kind: record
game: thaw
turn: 3
board: sha256:e559750e9b366de0768704fb0f0d90dbcfeff112f08fb9d32daac77d6ef8ecea
next_board: sha256:161948380cc02725941bc0df1a9a7d09da3ca011f7a9a3369d5e052c1918ebfa
order_of_play: [Bo, Red, Green, Ada]
orders:
  Ada:
  - {do: fire, from: 16, to: 7, missiles: 5}
  - {do: attack, from: 10, to: 1, armies: 0, all: true}
  - {do: attack, from: 16, to: 7, armies: 0, all: true}
  - {do: move, from: 9, to: 16, armies: 10}
  Bo:
  - {do: attack, from: 15, to: 5, armies: 0, all: true}
  - {do: attack, from: 5, to: 1, armies: 0, all: true, if_captured: true}
  - {do: attack, from: 11, to: 2, armies: 0, all: true}
  - {do: attack, from: 8, to: 12, armies: 0, all: true}
  - {do: transform, province: 11, population: 96}
  Red:
  - {do: attack, from: 1, to: 10, armies: 26, all: true}
  - {do: transform, province: 10, population: 48, if_captured: true}
  - {do: transform, province: 10, population: 48, if_captured: true}
  - {do: move, from: 10, to: 1, armies: 5, if_captured: true}
  - {do: aim, province: 10, at: missiles, if_captured: true}
  Green:
  - {do: attack, from: 7, to: 16, armies: 17, all: true}
  - {do: transform, province: 16, population: 48, if_captured: true}
  - {do: transform, province: 16, population: 48, if_captured: true}
  - {do: move, from: 16, to: 7, armies: 5, if_captured: true}
  - {do: aim, province: 16, at: missiles, if_captured: true}
events:
- {event: fire, player: Ada, from: 16, to: 7, defender: Green, missiles: 5, hits: 4}
- {event: battle, player: Bo, from: 15, to: 5, defender: Red, attackers: 46, defenders: 5, odds: 0.99999992, captured: true, survivors: 39}
- {event: battle, player: Bo, from: 5, to: 1, defender: Red, attackers: 39, defenders: 26, odds: 0.624857212, captured: false, survivors: 9}
- {event: battle, player: Bo, from: 11, to: 2, defender: Red, attackers: 15, defenders: 5, odds: 0.759367257, captured: true, survivors: 3}
- {event: void, player: Bo, order: attack 12 from 8 with all, reason: over-limit, why: it is past the limit of 3 a turn}
- {event: battle, player: Red, from: 1, to: 10, defender: Ada, attackers: 9, defenders: 37, odds: 0.000000052, captured: false, survivors: 33}
- {event: headless, player: Red, province: 10, cause: lost-battle}
- {event: battle, player: Green, from: 7, to: 16, defender: Ada, attackers: 13, defenders: 14, odds: 0.16403083, captured: false, survivors: 5}
- {event: headless, player: Green, province: 16, cause: lost-battle}
- {event: battle, player: Ada, from: 10, to: 1, defender: Red, attackers: 33, defenders: 0, odds: 1.0, captured: true, survivors: 33}
- {event: battle, player: Ada, from: 16, to: 7, defender: Green, attackers: 5, defenders: 0, odds: 1.0, captured: true, survivors: 5}
- {event: transform, player: Bo, province: 11, population: 96, armies: 24}
- {event: void, player: Red, order: "if captured, transform 48 in 10", reason: not-captured, why: Red did not capture 10 this turn}
- {event: void, player: Red, order: "if captured, transform 48 in 10", reason: not-captured, why: Red did not capture 10 this turn}
- {event: void, player: Green, order: "if captured, transform 48 in 16", reason: not-captured, why: Green did not capture 16 this turn}
- {event: void, player: Green, order: "if captured, transform 48 in 16", reason: not-captured, why: Green did not capture 16 this turn}
- {event: void, player: Red, order: "if captured, move 5 from 10 to 1", reason: not-captured, why: Red did not capture 10 this turn}
- {event: void, player: Green, order: "if captured, move 5 from 16 to 7", reason: not-captured, why: Green did not capture 16 this turn}
- {event: move, player: Ada, from: 9, to: 16, armies: 10}
- {event: void, player: Red, order: "if captured, aim 10 at missiles", reason: not-captured, why: Red did not capture 10 this turn}
- {event: void, player: Green, order: "if captured, aim 16 at missiles", reason: not-captured, why: Green did not capture 16 this turn}
- {event: eliminated, player: Red, by: Ada, province: 1, cause: last-province}
- {event: end, winner: Bo, why: most points at the turn limit}
