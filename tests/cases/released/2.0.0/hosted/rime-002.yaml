format: 1
game: rime
variant: duel
turn: 2
seed: 7
rules:
  population_regrowth: 8
players:
  Ada: {kind: human, home: 6, stand_in: average, effectiveness: 96, email: ada@example.org, password: "22ykm9rz3q"}
  Bo: {kind: human, home: 2, stand_in: average, effectiveness: 96, email: bo@example.org, password: "4yr7wk7jgf"}
  Red: {kind: robot, home: 13, personality: seize, effectiveness: 96}
provinces:
  1: {owner: Red, neighbours: [8, 11, 13], armies: 33, population: 9, workers: 16, defence: 0.2, aim: missiles, at: [209, 104]}
  2: {owner: Bo, neighbours: [3, 10, 14], armies: 5, population: 118, workers: 24, defence: 1.0, at: [259, 340]}
  3: {owner: Bo, neighbours: [2, 8, 9, 14], armies: 12, population: 71, workers: 16, at: [302, 253]}
  4: {neighbours: [5, 8, 13, 14], armies: 9, population: 72, workers: 16, defence: 0.1, at: [154, 160]}
  5: {neighbours: [4, 10, 14], armies: 9, population: 82, workers: 16, at: [103, 267]}
  6: {owner: Ada, neighbours: [7, 9, 12], armies: 2, population: 118, workers: 24, defence: 1.0, at: [462, 168]}
  7: {neighbours: [6, 11, 12], armies: 9, population: 113, workers: 16, at: [403, 75]}
  8: {neighbours: [1, 3, 4, 12, 14], armies: 9, population: 82, workers: 16, defence: 0.2, at: [258, 176]}
  9: {owner: Ada, neighbours: [3, 6, 12], armies: 15, population: 103, workers: 16, defence: 0.1, at: [394, 269]}
  10: {neighbours: [2, 5, 14], armies: 9, population: 84, workers: 16, defence: 0.2, at: [162, 332]}
  11: {neighbours: [1, 7, 12], armies: 9, population: 65, workers: 16, defence: 0.1, at: [301, 99]}
  12: {neighbours: [6, 7, 8, 9, 11], armies: 9, population: 127, workers: 16, defence: 0.5, at: [339, 178]}
  13: {owner: Red, neighbours: [1, 4], armies: 28, population: 8, workers: 24, defence: 1.0, aim: missiles, at: [108, 72]}
  14: {neighbours: [2, 3, 4, 5, 8, 10], armies: 9, population: 82, workers: 16, at: [191, 257]}
