format: 1
kind: orders
game: rime
turn: 4
board: sha256:014fef87415694fe87ac21c3ad760831f141159e0a0732f6eb949d6719aa6223
planner: 4
players:
  Red:
    personality: classic
    status: attacking
    reason: "11 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: attack, from: 5, to: 11, armies: 3, all: true, why: "11 is the lowest-numbered target next to its head."}
    - {do: transform, province: 11, population: 48, if_captured: true}
    - {do: transform, province: 11, population: 48, if_captured: true}
    - {do: move, from: 11, to: 5, armies: 5, if_captured: true}
    - {do: aim, province: 11, at: missiles, if_captured: true}
    considered:
    - {province: 11, verdict: chosen}
    - {province: 15, verdict: own}
    - {province: 20, verdict: higher}
  Green:
    personality: classic
    status: attacking
    reason: "2 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: attack, from: 18, to: 2, armies: 24, all: true, why: "2 is the lowest-numbered target next to its head."}
    - {do: transform, province: 2, population: 48, if_captured: true}
    - {do: transform, province: 2, population: 48, if_captured: true}
    - {do: move, from: 2, to: 18, armies: 5, if_captured: true}
    - {do: aim, province: 2, at: missiles, if_captured: true}
    considered:
    - {province: 2, verdict: chosen}
    - {province: 4, verdict: own}
    - {province: 9, verdict: robot}
    - {province: 10, verdict: higher}
    - {province: 17, verdict: robot}
  Blue:
    personality: classic
    status: attacking
    reason: Its head can attack only robots' provinces, and 3 is the only one.
    character: null
    orders:
    - {do: attack, from: 19, to: 3, armies: 49, all: true, why: "Its head can attack only robots' provinces, and 3 is the only one."}
    - {do: transform, province: 3, population: 48, if_captured: true}
    - {do: transform, province: 3, population: 48, if_captured: true}
    - {do: move, from: 3, to: 19, armies: 5, if_captured: true}
    - {do: aim, province: 3, at: missiles, if_captured: true}
    considered:
    - {province: 1, verdict: own}
    - {province: 3, verdict: chosen}
    - {province: 16, verdict: own}
  Gold:
    personality: classic
    status: attacking
    reason: "10 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: attack, from: 13, to: 10, armies: 11, all: true, why: "10 is the lowest-numbered target next to its head."}
    - {do: transform, province: 10, population: 48, if_captured: true}
    - {do: transform, province: 10, population: 48, if_captured: true}
    - {do: move, from: 10, to: 13, armies: 5, if_captured: true}
    - {do: aim, province: 10, at: missiles, if_captured: true}
    considered:
    - {province: 3, verdict: own}
    - {province: 10, verdict: chosen}
    - {province: 11, verdict: higher}
    - {province: 20, verdict: higher}
collisions: []
