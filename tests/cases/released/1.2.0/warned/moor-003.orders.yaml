format: 1
kind: orders
game: moor
turn: 3
board: sha256:c88f1b9c2eec6fd2c175677b1dea21af745e7b7de23775ce7d57e6d1e7095250
planner: 3
players:
  Red:
    personality: classic
    status: attacking
    reason: "4 is the only target next to its head."
    character: null
    orders:
    - {do: attack, from: 5, to: 4, armies: 40, all: true, why: "4 is the only target next to its head."}
    - {do: transform, province: 4, population: 48, if_captured: true}
    - {do: transform, province: 4, population: 48, if_captured: true}
    - {do: move, from: 4, to: 5, armies: 5, if_captured: true}
    - {do: aim, province: 4, at: missiles, if_captured: true}
    considered:
    - {province: 4, verdict: chosen}
collisions: []
