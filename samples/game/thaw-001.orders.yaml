format: 1
kind: orders
game: thaw
turn: 1
board: sha256:f0ff9aae40d732d7bdde5c782c480cc2cc7c67debe60cf971a5f415afb11c322
planner: 4
players:
  Red:
    personality: classic
    status: attacking
    reason: "5 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: aim, province: 2, at: missiles}
    - {do: attack, from: 2, to: 5, armies: 20, all: true, why: "5 is the lowest-numbered target next to its head."}
    - {do: transform, province: 5, population: 48, if_captured: true}
    - {do: transform, province: 5, population: 48, if_captured: true}
    - {do: move, from: 5, to: 2, armies: 5, if_captured: true}
    - {do: aim, province: 5, at: missiles, if_captured: true}
    considered:
    - {province: 5, verdict: chosen}
    - {province: 11, verdict: higher}
    - {province: 13, verdict: higher}
  Green:
    personality: classic
    status: attacking
    reason: "6 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: aim, province: 3, at: missiles}
    - {do: attack, from: 3, to: 6, armies: 20, all: true, why: "6 is the lowest-numbered target next to its head."}
    - {do: transform, province: 6, population: 48, if_captured: true}
    - {do: transform, province: 6, population: 48, if_captured: true}
    - {do: move, from: 6, to: 3, armies: 5, if_captured: true}
    - {do: aim, province: 6, at: missiles, if_captured: true}
    considered:
    - {province: 6, verdict: chosen}
    - {province: 7, verdict: higher}
    - {province: 12, verdict: higher}
collisions: []
