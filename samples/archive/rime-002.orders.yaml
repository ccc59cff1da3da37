format: 1
kind: orders
game: rime
turn: 2
board: sha256:f8b015eec405b507bfa13192ca954d53d6d6c5afd4a074eb326c92c121330b73
planner: 4
players:
  Red:
    personality: classic
    status: attacking
    reason: "15 is the lowest-numbered target next to its head; robots hold 14."
    character: null
    orders:
    - {do: attack, from: 8, to: 15, armies: 29, all: true, why: "15 is the lowest-numbered target next to its head; robots hold 14."}
    - {do: transform, province: 15, population: 48, if_captured: true}
    - {do: transform, province: 15, population: 48, if_captured: true}
    - {do: move, from: 15, to: 8, armies: 5, if_captured: true}
    - {do: aim, province: 15, at: missiles, if_captured: true}
    considered:
    - {province: 6, verdict: own}
    - {province: 14, verdict: robot}
    - {province: 15, verdict: chosen}
    - {province: 16, verdict: higher}
    - {province: 20, verdict: higher}
  Green:
    personality: classic
    status: attacking
    reason: "4 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: attack, from: 2, to: 4, armies: 29, all: true, why: "4 is the lowest-numbered target next to its head."}
    - {do: transform, province: 4, population: 48, if_captured: true}
    - {do: transform, province: 4, population: 48, if_captured: true}
    - {do: move, from: 4, to: 2, armies: 5, if_captured: true}
    - {do: aim, province: 4, at: missiles, if_captured: true}
    considered:
    - {province: 4, verdict: chosen}
    - {province: 7, verdict: own}
    - {province: 10, verdict: higher}
    - {province: 12, verdict: higher}
    - {province: 18, verdict: higher}
  Blue:
    personality: classic
    status: attacking
    reason: "16 is the only target next to its head; robots hold 8."
    character: null
    orders:
    - {do: attack, from: 14, to: 16, armies: 36, all: true, why: "16 is the only target next to its head; robots hold 8."}
    - {do: transform, province: 16, population: 48, if_captured: true}
    - {do: transform, province: 16, population: 48, if_captured: true}
    - {do: move, from: 16, to: 14, armies: 5, if_captured: true}
    - {do: aim, province: 16, at: missiles, if_captured: true}
    considered:
    - {province: 1, verdict: own}
    - {province: 8, verdict: robot}
    - {province: 16, verdict: chosen}
  Gold:
    personality: classic
    status: attacking
    reason: "3 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: attack, from: 17, to: 3, armies: 25, all: true, why: "3 is the lowest-numbered target next to its head."}
    - {do: transform, province: 3, population: 48, if_captured: true}
    - {do: transform, province: 3, population: 48, if_captured: true}
    - {do: move, from: 3, to: 17, armies: 5, if_captured: true}
    - {do: aim, province: 3, at: missiles, if_captured: true}
    considered:
    - {province: 3, verdict: chosen}
    - {province: 9, verdict: own}
    - {province: 18, verdict: higher}
collisions: []
