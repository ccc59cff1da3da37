format: 1
kind: orders
game: entered
turn: 4
board: sha256:c2bdac17ba801b9cbc6d68ba190ac7449900bf8b4d5377b09a3eca332ae6c159
planner: 2
players:
  Red:
    personality: classic
    status: attacking
    reason: Province 10 is the lowest-numbered human or neutral province next to its head, 9.
    orders:
    - {do: attack, from: 9, to: 10, armies: 31, all: true}
    - {do: transform, province: 10, population: 48, if_captured: true}
    - {do: transform, province: 10, population: 48, if_captured: true}
    - {do: move, from: 10, to: 9, armies: 5, if_captured: true}
    - {do: aim, province: 10, at: missiles, if_captured: true}
    considered:
    - {province: 10, verdict: chosen}
  Blue:
    personality: classic
    status: attacking
    reason: Province 10 is the lowest-numbered human or neutral province next to its head, 11.
    orders:
    - {do: attack, from: 11, to: 10, armies: 10, all: true}
    - {do: transform, province: 10, population: 48, if_captured: true}
    - {do: transform, province: 10, population: 48, if_captured: true}
    - {do: move, from: 10, to: 11, armies: 5, if_captured: true}
    - {do: aim, province: 10, at: missiles, if_captured: true}
    considered:
    - {province: 10, verdict: chosen}
collisions:
- {province: 10, players: [Red, Blue]}
