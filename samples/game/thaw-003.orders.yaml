format: 1
kind: orders
game: thaw
turn: 3
board: sha256:e559750e9b366de0768704fb0f0d90dbcfeff112f08fb9d32daac77d6ef8ecea
planner: 4
players:
  Red:
    personality: classic
    status: attacking
    reason: "10 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: attack, from: 1, to: 10, armies: 26, all: true, why: "10 is the lowest-numbered target next to its head."}
    - {do: transform, province: 10, population: 48, if_captured: true}
    - {do: transform, province: 10, population: 48, if_captured: true}
    - {do: move, from: 10, to: 1, armies: 5, if_captured: true}
    - {do: aim, province: 10, at: missiles, if_captured: true}
    considered:
    - {province: 5, verdict: own}
    - {province: 10, verdict: chosen}
    - {province: 16, verdict: higher}
  Green:
    personality: classic
    status: attacking
    reason: "16 is the only target next to its head."
    character: null
    orders:
    - {do: attack, from: 7, to: 16, armies: 17, all: true, why: "16 is the only target next to its head."}
    - {do: transform, province: 16, population: 48, if_captured: true}
    - {do: transform, province: 16, population: 48, if_captured: true}
    - {do: move, from: 16, to: 7, armies: 5, if_captured: true}
    - {do: aim, province: 16, at: missiles, if_captured: true}
    considered:
    - {province: 3, verdict: own}
    - {province: 6, verdict: own}
    - {province: 16, verdict: chosen}
collisions: []
