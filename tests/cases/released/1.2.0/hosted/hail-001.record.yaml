format: 1
kind: record
game: hail
turn: 1
board: sha256:563d030eb65155cca92c05f2cf10412e2d4f06fd9e656e6f4539abdc11d3e5e4
next_board: sha256:b357787be59ba3c7820956a9c8857fea5e3b088ca7e943a5bad514d6863fd0c3
order_of_play: [Ada, Bo, Red]
orders:
  Ada:
  - {do: attack, from: 6, to: 5, armies: 18}
  Bo:
  - {do: attack, from: 4, to: 7, armies: 18}
  Red:
  - {do: attack, from: 11, to: 3, armies: 14}
  - {do: transform, province: 3, population: 52, if_captured: true}
  - {do: transform, province: 11, population: 100}
  - {do: aim, province: 11, at: missiles}
  - {do: aim, province: 3, at: missiles, if_captured: true}
events:
- {event: battle, player: Ada, from: 6, to: 5, defender: null, attackers: 18, defenders: 7, odds: 0.999897908, captured: true, survivors: 18}
- {event: battle, player: Bo, from: 4, to: 7, defender: null, attackers: 18, defenders: 7, odds: 0.999527329, captured: true, survivors: 14}
- {event: battle, player: Red, from: 11, to: 3, defender: null, attackers: 14, defenders: 7, odds: 0.994130694, captured: true, survivors: 11}
- {event: transform, player: Red, province: 3, population: 52, armies: 13}
- {event: transform, player: Red, province: 11, population: 100, armies: 25}
- {event: aim, player: Red, province: 11, at: missiles}
- {event: aim, player: Red, province: 3, at: missiles}
