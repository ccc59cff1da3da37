format: 1
kind: orders
game: rime
turn: 3
board: sha256:44bb1e1367cf3870a5756cb772145037cdefeeb9f6b46a80798af69934156a8c
planner: 4
players:
  Red:
    personality: classic
    status: attacking
    reason: "5 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: attack, from: 15, to: 5, armies: 38, all: true, why: "5 is the lowest-numbered target next to its head."}
    - {do: transform, province: 5, population: 48, if_captured: true}
    - {do: transform, province: 5, population: 48, if_captured: true}
    - {do: move, from: 5, to: 15, armies: 5, if_captured: true}
    - {do: aim, province: 5, at: missiles, if_captured: true}
    considered:
    - {province: 5, verdict: chosen}
    - {province: 6, verdict: own}
    - {province: 8, verdict: own}
    - {province: 20, verdict: higher}
  Green:
    personality: classic
    status: attacking
    reason: "18 is the only target next to its head."
    character: null
    orders:
    - {do: attack, from: 4, to: 18, armies: 30, all: true, why: "18 is the only target next to its head."}
    - {do: transform, province: 18, population: 48, if_captured: true}
    - {do: transform, province: 18, population: 48, if_captured: true}
    - {do: move, from: 18, to: 4, armies: 5, if_captured: true}
    - {do: aim, province: 18, at: missiles, if_captured: true}
    considered:
    - {province: 2, verdict: own}
    - {province: 7, verdict: own}
    - {province: 18, verdict: chosen}
  Blue:
    personality: classic
    status: attacking
    reason: "19 is the only target next to its head; robots hold 8."
    character: null
    orders:
    - {do: attack, from: 16, to: 19, armies: 47, all: true, why: "19 is the only target next to its head; robots hold 8."}
    - {do: transform, province: 19, population: 48, if_captured: true}
    - {do: transform, province: 19, population: 48, if_captured: true}
    - {do: move, from: 19, to: 16, armies: 5, if_captured: true}
    - {do: aim, province: 19, at: missiles, if_captured: true}
    considered:
    - {province: 1, verdict: own}
    - {province: 8, verdict: robot}
    - {province: 14, verdict: own}
    - {province: 19, verdict: chosen}
  Gold:
    personality: classic
    status: attacking
    reason: "13 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: attack, from: 3, to: 13, armies: 37, all: true, why: "13 is the lowest-numbered target next to its head."}
    - {do: transform, province: 13, population: 48, if_captured: true}
    - {do: transform, province: 13, population: 48, if_captured: true}
    - {do: move, from: 13, to: 3, armies: 5, if_captured: true}
    - {do: aim, province: 13, at: missiles, if_captured: true}
    considered:
    - {province: 13, verdict: chosen}
    - {province: 17, verdict: own}
    - {province: 19, verdict: higher}
collisions: []
