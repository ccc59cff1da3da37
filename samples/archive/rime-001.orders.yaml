format: 1
kind: orders
game: rime
turn: 1
board: sha256:ef926b4fbf1102ae15e5880a632016e051b09cae282e59327d4e839f926cd5ed
planner: 4
players:
  Red:
    personality: classic
    status: attacking
    reason: "8 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: aim, province: 6, at: missiles}
    - {do: attack, from: 6, to: 8, armies: 20, all: true, why: "8 is the lowest-numbered target next to its head."}
    - {do: transform, province: 8, population: 48, if_captured: true}
    - {do: transform, province: 8, population: 48, if_captured: true}
    - {do: move, from: 8, to: 6, armies: 5, if_captured: true}
    - {do: aim, province: 8, at: missiles, if_captured: true}
    considered:
    - {province: 8, verdict: chosen}
    - {province: 15, verdict: higher}
  Green:
    personality: classic
    status: attacking
    reason: "2 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: aim, province: 7, at: missiles}
    - {do: attack, from: 7, to: 2, armies: 20, all: true, why: "2 is the lowest-numbered target next to its head."}
    - {do: transform, province: 2, population: 48, if_captured: true}
    - {do: transform, province: 2, population: 48, if_captured: true}
    - {do: move, from: 2, to: 7, armies: 5, if_captured: true}
    - {do: aim, province: 2, at: missiles, if_captured: true}
    considered:
    - {province: 2, verdict: chosen}
    - {province: 4, verdict: higher}
    - {province: 12, verdict: higher}
  Blue:
    personality: classic
    status: attacking
    reason: "14 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: aim, province: 1, at: missiles}
    - {do: attack, from: 1, to: 14, armies: 20, all: true, why: "14 is the lowest-numbered target next to its head."}
    - {do: transform, province: 14, population: 48, if_captured: true}
    - {do: transform, province: 14, population: 48, if_captured: true}
    - {do: move, from: 14, to: 1, armies: 5, if_captured: true}
    - {do: aim, province: 14, at: missiles, if_captured: true}
    considered:
    - {province: 14, verdict: chosen}
    - {province: 16, verdict: higher}
    - {province: 19, verdict: higher}
  Gold:
    personality: classic
    status: attacking
    reason: "17 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: aim, province: 9, at: missiles}
    - {do: attack, from: 9, to: 17, armies: 20, all: true, why: "17 is the lowest-numbered target next to its head."}
    - {do: transform, province: 17, population: 48, if_captured: true}
    - {do: transform, province: 17, population: 48, if_captured: true}
    - {do: move, from: 17, to: 9, armies: 5, if_captured: true}
    - {do: aim, province: 17, at: missiles, if_captured: true}
    considered:
    - {province: 17, verdict: chosen}
    - {province: 18, verdict: higher}
collisions: []
