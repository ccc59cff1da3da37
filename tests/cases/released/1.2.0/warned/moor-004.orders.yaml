format: 1
kind: orders
game: moor
turn: 4
board: sha256:0f0dd69aa1b0159bff1a3ae7f6ab21c011db646addf9c112423c994ceb4d9fe8
planner: 3
players:
  Red:
    personality: classic
    status: attacking
    reason: "6 is the only target next to its head."
    character: null
    orders:
    - {do: attack, from: 4, to: 6, armies: 30, all: true, why: "6 is the only target next to its head."}
    - {do: transform, province: 6, population: 48, if_captured: true}
    - {do: transform, province: 6, population: 48, if_captured: true}
    - {do: move, from: 6, to: 4, armies: 5, if_captured: true}
    - {do: aim, province: 6, at: missiles, if_captured: true}
    considered:
    - {province: 5, verdict: own}
    - {province: 6, verdict: chosen}
collisions: []
