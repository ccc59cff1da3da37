format: 1
game: free
variant: duel
turn: 1
seed: 120
turn_limit: 4
planner: 3
rules:
  population_regrowth: 8
players:
  Ada: {kind: human, home: 10, stand_in: auto}
  Ada 2: {kind: human, side: Ada, home: 27, stand_in: auto}
  Bo: {kind: human, home: 12, stand_in: auto}
  Bo 2: {kind: human, side: Bo, home: 29, stand_in: auto}
  Red: {kind: robot, home: 30, personality: auto}
  Green: {kind: robot, home: 6, personality: seize}
  Blue: {kind: robot, home: 17, personality: berserk}
  Gold: {kind: robot, home: 26, head: 26}
provinces:
  1: {neighbours: [3, 6, 15, 23, 25, 26], armies: 7, population: 86, workers: 16, victory_points: 1, defence: 0.8, at: [263, 361]}
  2: {neighbours: [12, 16, 19, 20], armies: 7, population: 121, workers: 16, defence: 0.2, at: [289, 87]}
  3: {neighbours: [1, 25, 26], armies: 7, population: 58, workers: 16, defence: 0.8, at: [283, 439]}
  4: {neighbours: [9, 14, 17, 21, 24], armies: 7, population: 78, workers: 16, defence: 0.1, at: [533, 187]}
  5: {neighbours: [15, 26], armies: 7, population: 54, workers: 16, defence: 0.3, at: [103, 452]}
  6: {owner: Green, neighbours: [1, 13, 16], armies: 20, population: 100, workers: 24, defence: 1.0, at: [288, 246]}
  7: {neighbours: [18, 25, 29], armies: 7, population: 91, workers: 16, defence: 0.5, at: [416, 429]}
  8: {neighbours: [12, 28], armies: 7, population: 50, workers: 16, victory_points: 1, defence: 0.3, at: [113, 101]}
  9: {neighbours: [4, 14, 16, 30], armies: 7, population: 104, workers: 16, defence: 0.3, at: [453, 186]}
  10: {owner: Ada, neighbours: [11, 22, 24], armies: 20, population: 100, workers: 24, defence: 1.0, at: [667, 331]}
  11: {neighbours: [10, 18, 22, 24], armies: 7, population: 60, workers: 16, defence: 0.8, at: [567, 339]}
  12: {owner: Bo, neighbours: [2, 8, 19], armies: 20, population: 100, workers: 24, defence: 1.0, at: [184, 102]}
  13: {neighbours: [6, 14, 16, 25, 29], armies: 7, population: 67, workers: 16, defence: 0.8, at: [389, 259]}
  14: {neighbours: [4, 9, 13, 24], armies: 7, population: 79, workers: 16, defence: 0.2, at: [489, 272]}
  15: {neighbours: [1, 5, 27], armies: 7, population: 109, workers: 16, at: [164, 363]}
  16: {neighbours: [2, 6, 9, 13, 19, 20], armies: 7, population: 63, workers: 16, defence: 0.8, at: [337, 191]}
  17: {owner: Blue, neighbours: [4, 21, 24], armies: 20, population: 100, workers: 24, defence: 1.0, at: [643, 168]}
  18: {neighbours: [7, 11, 22], armies: 7, population: 60, workers: 16, victory_points: 1, defence: 0.3, at: [517, 450]}
  19: {neighbours: [2, 12, 16, 28], armies: 7, population: 64, workers: 16, defence: 0.2, at: [248, 192]}
  20: {neighbours: [2, 16, 30], armies: 7, population: 61, workers: 16, at: [415, 87]}
  21: {neighbours: [4, 17, 30], armies: 7, population: 130, workers: 16, victory_points: 1, defence: 0.8, at: [607, 87]}
  22: {neighbours: [10, 11, 18], armies: 7, population: 74, workers: 16, defence: 0.1, at: [612, 438]}
  23: {neighbours: [1, 27, 28], armies: 7, population: 98, workers: 16, defence: 0.8, at: [212, 248]}
  24: {neighbours: [4, 10, 11, 14, 17], armies: 7, population: 105, workers: 16, defence: 0.1, at: [599, 258]}
  25: {neighbours: [1, 3, 7, 13, 29], armies: 7, population: 117, workers: 16, defence: 0.2, at: [343, 344]}
  26: {owner: Gold, neighbours: [1, 3, 5], armies: 20, population: 100, workers: 24, defence: 1.0, at: [190, 422]}
  27: {owner: Ada 2, neighbours: [15, 23, 28], armies: 20, population: 100, workers: 24, defence: 1.0, at: [86, 265]}
  28: {neighbours: [8, 19, 23, 27], armies: 7, population: 50, workers: 16, defence: 1.0, at: [139, 168]}
  29: {owner: Bo 2, neighbours: [7, 13, 25], armies: 20, population: 100, workers: 24, defence: 1.0, at: [466, 363]}
  30: {owner: Red, neighbours: [9, 20, 21], armies: 20, population: 100, workers: 24, defence: 1.0, at: [506, 69]}
