format: 1
kind: orders
game: thaw
turn: 2
board: sha256:70a36b98c6c5e338da9d3752e59de7966777a8c6413cff35a3f5c8dadf953bd1
planner: 4
players:
  Red:
    personality: classic
    status: attacking
    reason: "1 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: attack, from: 5, to: 1, armies: 21, all: true, why: "1 is the lowest-numbered target next to its head."}
    - {do: transform, province: 1, population: 48, if_captured: true}
    - {do: transform, province: 1, population: 48, if_captured: true}
    - {do: move, from: 1, to: 5, armies: 5, if_captured: true}
    - {do: aim, province: 1, at: missiles, if_captured: true}
    considered:
    - {province: 1, verdict: chosen}
    - {province: 2, verdict: own}
    - {province: 4, verdict: higher}
    - {province: 11, verdict: higher}
    - {province: 13, verdict: higher}
    - {province: 15, verdict: higher}
  Green:
    personality: classic
    status: attacking
    reason: "7 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: attack, from: 6, to: 7, armies: 25, all: true, why: "7 is the lowest-numbered target next to its head."}
    - {do: transform, province: 7, population: 48, if_captured: true}
    - {do: transform, province: 7, population: 48, if_captured: true}
    - {do: move, from: 7, to: 6, armies: 5, if_captured: true}
    - {do: aim, province: 7, at: missiles, if_captured: true}
    considered:
    - {province: 3, verdict: own}
    - {province: 7, verdict: chosen}
    - {province: 12, verdict: higher}
    - {province: 15, verdict: higher}
collisions: []
