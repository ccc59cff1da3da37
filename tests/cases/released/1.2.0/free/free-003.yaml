format: 1
game: free
variant: duel
turn: 3
seed: 120
turn_limit: 4
planner: 3
rules:
  population_regrowth: 8
players:
  Ada: {kind: human, home: 10, stand_in: auto}
  Ada 2: {kind: human, side: Ada, home: 27, stand_in: auto}
  Bo: {kind: human, home: 12, stand_in: auto, effectiveness: 95}
  Bo 2: {kind: human, side: Bo, home: 29, stand_in: auto}
  Red: {kind: robot, home: 30, personality: auto, effectiveness: 85}
  Green: {kind: robot, home: 6, personality: seize, effectiveness: 95}
  Blue: {kind: robot, home: 17, personality: berserk, effectiveness: 91}
  Gold: {kind: robot, home: 26, head: none, effectiveness: 95}
provinces:
  1: {owner: Green, neighbours: [3, 6, 15, 23, 25, 26], armies: 63, population: 10, workers: 16, missiles: 5, victory_points: 1, defence: 0.8, aim: missiles, at: [263, 361]}
  2: {owner: Red, neighbours: [12, 16, 19, 20], armies: 49, population: 9, workers: 16, defence: 0.2, aim: missiles, at: [289, 87]}
  3: {owner: Bo 2, neighbours: [1, 25, 26], armies: 0, population: 10, workers: 16, defence: 0.8, aim: missiles, at: [283, 439]}
  4: {owner: Ada, neighbours: [9, 14, 17, 21, 24], armies: 31, population: 19, workers: 16, missiles: 5, defence: 0.1, aim: missiles, at: [533, 187]}
  5: {owner: Ada 2, neighbours: [15, 26], armies: 0, population: 10, workers: 16, defence: 0.3, aim: missiles, at: [103, 452]}
  6: {owner: Green, neighbours: [1, 13, 16], armies: 0, population: 8, workers: 24, missiles: 8, defence: 1.0, aim: missiles, at: [288, 246]}
  7: {owner: Bo 2, neighbours: [18, 25, 29], armies: 80, population: 11, workers: 16, defence: 0.5, aim: missiles, at: [416, 429]}
  8: {owner: Bo, neighbours: [12, 28], armies: 14, population: 10, workers: 16, victory_points: 1, defence: 0.3, aim: effectiveness, at: [113, 101]}
  9: {owner: Red, neighbours: [4, 14, 16, 30], armies: 5, population: 16, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [453, 186]}
  10: {owner: Ada, neighbours: [11, 22, 24], armies: 0, population: 16, workers: 24, defence: 1.0, aim: effectiveness, at: [667, 331]}
  11: {owner: Ada, neighbours: [10, 18, 22, 24], armies: 16, population: 8, workers: 16, defence: 0.8, aim: missiles, at: [567, 339]}
  12: {owner: Bo, neighbours: [2, 8, 19], armies: 3, population: 8, workers: 24, defence: 1.0, aim: effectiveness, at: [184, 102]}
  13: {owner: Bo 2, neighbours: [6, 14, 16, 25, 29], armies: 0, population: 20, workers: 16, defence: 0.8, aim: effectiveness, at: [389, 259]}
  14: {owner: Red, neighbours: [4, 9, 13, 24], armies: 48, population: 11, workers: 16, defence: 0.2, aim: missiles, at: [489, 272]}
  15: {owner: Ada 2, neighbours: [1, 5, 27], armies: 36, population: 17, workers: 16, aim: effectiveness, at: [164, 363]}
  16: {owner: Bo, neighbours: [2, 6, 9, 13, 19, 20], armies: 28, population: 11, workers: 16, defence: 0.8, aim: missiles, at: [337, 191]}
  17: {owner: Blue, neighbours: [4, 21, 24], armies: 29, population: 10, workers: 24, missiles: 8, defence: 1.0, aim: missiles, at: [643, 168]}
  18: {owner: Ada, neighbours: [7, 11, 22], armies: 24, population: 10, workers: 16, victory_points: 1, defence: 0.3, aim: missiles, at: [517, 450]}
  19: {owner: Ada 2, neighbours: [2, 12, 16, 28], armies: 0, population: 8, workers: 16, defence: 0.2, aim: missiles, at: [248, 192]}
  20: {owner: Red, neighbours: [2, 16, 30], armies: 0, population: 75, workers: 16, aim: missiles, at: [415, 87]}
  21: {owner: Red, neighbours: [4, 17, 30], armies: 37, population: 10, workers: 16, missiles: 5, victory_points: 1, defence: 0.8, aim: missiles, at: [607, 87]}
  22: {owner: Ada, neighbours: [10, 11, 18], armies: 1, population: 19, workers: 16, defence: 0.1, aim: effectiveness, at: [612, 438]}
  23: {owner: Ada 2, neighbours: [1, 27, 28], armies: 6, population: 19, workers: 16, defence: 0.8, aim: effectiveness, at: [212, 248]}
  24: {owner: Ada, neighbours: [4, 10, 11, 14, 17], armies: 0, population: 9, workers: 16, defence: 0.1, aim: missiles, at: [599, 258]}
  25: {owner: Bo 2, neighbours: [1, 3, 7, 13, 29], armies: 0, population: 9, workers: 16, defence: 0.2, aim: missiles, at: [343, 344]}
  26: {owner: Gold, neighbours: [1, 3, 5], armies: 0, population: 137, workers: 24, missiles: 8, defence: 1.0, aim: missiles, at: [190, 422]}
  27: {owner: Ada 2, neighbours: [15, 23, 28], armies: 0, population: 16, workers: 24, defence: 1.0, aim: effectiveness, at: [86, 265]}
  28: {owner: Ada 2, neighbours: [8, 19, 23, 27], armies: 65, population: 10, workers: 16, defence: 1.0, aim: missiles, at: [139, 168]}
  29: {owner: Bo 2, neighbours: [7, 13, 25], armies: 6, population: 16, workers: 24, defence: 1.0, aim: effectiveness, at: [466, 363]}
  30: {owner: Red, neighbours: [9, 20, 21], armies: 3, population: 16, workers: 24, missiles: 8, defence: 1.0, aim: missiles, at: [506, 69]}
