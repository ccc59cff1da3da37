format: 1
kind: record
game: rime
turn: 1
board: sha256:94766a576b5d112c630d5459e793fa974ec112191b2f47b7e2f987fd9ca30e9a
next_board: sha256:0182e2c6beed8e9b1264c05389c8c18448042581c7f2b8b76c31d1445806dd8a
order_of_play: [Red, Ada, Bo]
orders:
  Ada:
  - {do: attack, from: 6, to: 9, armies: 18}
  Bo:
  - {do: attack, from: 2, to: 3, armies: 15}
  Red:
  - {do: attack, from: 13, to: 1, armies: 17}
  - {do: transform, province: 13, population: 100}
  - {do: transform, province: 1, population: 80, if_captured: true}
  - {do: aim, province: 13, at: missiles}
  - {do: aim, province: 1, at: missiles, if_captured: true}
events:
- {event: battle, player: Red, from: 13, to: 1, defender: null, attackers: 17, defenders: 7, odds: 0.999535229, captured: true, survivors: 13}
- {event: battle, player: Ada, from: 6, to: 9, defender: null, attackers: 18, defenders: 7, odds: 0.999897908, captured: true, survivors: 15}
- {event: battle, player: Bo, from: 2, to: 3, defender: null, attackers: 15, defenders: 7, odds: 0.999560803, captured: true, survivors: 12}
- {event: transform, player: Red, province: 13, population: 100, armies: 25}
- {event: transform, player: Red, province: 1, population: 80, armies: 20}
- {event: aim, player: Red, province: 13, at: missiles}
- {event: aim, player: Red, province: 1, at: missiles}
