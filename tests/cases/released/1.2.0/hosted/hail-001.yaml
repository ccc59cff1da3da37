format: 1
game: hail
variant: duel
turn: 1
seed: 12
planner: 3
rules:
  population_regrowth: 8
players:
  Ada: {kind: human, home: 6, email: ada@example.org, password: evxfsjj9xw}
  Bo: {kind: human, home: 4, email: bo@example.org, password: hck9zbbnhm}
  Red: {kind: robot, home: 11, personality: cautious}
provinces:
  1: {neighbours: [2, 4, 5, 6, 8, 12], armies: 7, population: 118, workers: 16, defence: 0.3, at: [360, 189]}
  2: {neighbours: [1, 8, 12], armies: 7, population: 53, workers: 16, defence: 1.0, at: [407, 272]}
  3: {neighbours: [7, 11, 12], armies: 7, population: 54, workers: 16, defence: 0.3, at: [192, 243]}
  4: {owner: Bo, neighbours: [1, 5, 7], armies: 20, population: 100, workers: 24, defence: 1.0, at: [262, 183]}
  5: {neighbours: [1, 4, 6, 10], armies: 7, population: 94, workers: 16, defence: 0.1, at: [302, 94]}
  6: {owner: Ada, neighbours: [1, 5, 8], armies: 20, population: 100, workers: 24, defence: 1.0, at: [416, 89]}
  7: {neighbours: [3, 4, 9, 10, 11], armies: 7, population: 127, workers: 16, defence: 0.3, at: [142, 191]}
  8: {neighbours: [1, 2, 6], armies: 7, population: 72, workers: 16, defence: 0.8, at: [468, 163]}
  9: {neighbours: [7, 10], armies: 7, population: 114, workers: 16, defence: 0.5, at: [98, 102]}
  10: {neighbours: [5, 7, 9], armies: 7, population: 72, workers: 16, defence: 0.1, at: [188, 83]}
  11: {owner: Red, neighbours: [3, 7], armies: 20, population: 100, workers: 24, defence: 1.0, at: [108, 244]}
  12: {neighbours: [1, 2, 3], armies: 7, population: 111, workers: 16, defence: 1.0, at: [311, 274]}
