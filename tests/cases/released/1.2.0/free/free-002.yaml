format: 1
game: free
variant: duel
turn: 2
seed: 120
turn_limit: 4
planner: 3
rules:
  population_regrowth: 8
players:
  Ada: {kind: human, home: 10, stand_in: auto, effectiveness: 92}
  Ada 2: {kind: human, side: Ada, home: 27, stand_in: auto, effectiveness: 92}
  Bo: {kind: human, home: 12, stand_in: auto, effectiveness: 92}
  Bo 2: {kind: human, side: Bo, home: 29, stand_in: auto, effectiveness: 92}
  Red: {kind: robot, home: 30, personality: auto, effectiveness: 92}
  Green: {kind: robot, home: 6, personality: seize, effectiveness: 96}
  Blue: {kind: robot, home: 17, personality: berserk, effectiveness: 92}
  Gold: {kind: robot, home: 26, head: none, effectiveness: 96}
provinces:
  1: {owner: Green, neighbours: [3, 6, 15, 23, 25, 26], armies: 31, population: 10, workers: 16, victory_points: 1, defence: 0.8, aim: missiles, at: [263, 361]}
  2: {neighbours: [12, 16, 19, 20], armies: 9, population: 121, workers: 16, defence: 0.2, at: [289, 87]}
  3: {neighbours: [1, 25, 26], armies: 9, population: 58, workers: 16, defence: 0.8, at: [283, 439]}
  4: {owner: Red, neighbours: [9, 14, 17, 21, 24], armies: 19, population: 10, workers: 16, defence: 0.1, aim: missiles, at: [533, 187]}
  5: {neighbours: [15, 26], armies: 9, population: 54, workers: 16, defence: 0.3, at: [103, 452]}
  6: {owner: Green, neighbours: [1, 13, 16], armies: 28, population: 8, workers: 24, defence: 1.0, aim: missiles, at: [288, 246]}
  7: {neighbours: [18, 25, 29], armies: 9, population: 91, workers: 16, defence: 0.5, at: [416, 429]}
  8: {owner: Bo, neighbours: [12, 28], armies: 12, population: 10, workers: 16, victory_points: 1, defence: 0.3, aim: effectiveness, at: [113, 101]}
  9: {owner: Red, neighbours: [4, 14, 16, 30], armies: 38, population: 8, workers: 16, defence: 0.3, aim: missiles, at: [453, 186]}
  10: {owner: Ada, neighbours: [11, 22, 24], armies: 27, population: 8, workers: 24, defence: 1.0, aim: effectiveness, at: [667, 331]}
  11: {neighbours: [10, 18, 22, 24], armies: 9, population: 60, workers: 16, defence: 0.8, at: [567, 339]}
  12: {owner: Bo, neighbours: [2, 8, 19], armies: 27, population: 8, workers: 24, defence: 1.0, aim: effectiveness, at: [184, 102]}
  13: {owner: Bo 2, neighbours: [6, 14, 16, 25, 29], armies: 16, population: 11, workers: 16, defence: 0.8, aim: effectiveness, at: [389, 259]}
  14: {neighbours: [4, 9, 13, 24], armies: 9, population: 79, workers: 16, defence: 0.2, at: [489, 272]}
  15: {owner: Ada 2, neighbours: [1, 5, 27], armies: 27, population: 9, workers: 16, aim: effectiveness, at: [164, 363]}
  16: {neighbours: [2, 6, 9, 13, 19, 20], armies: 9, population: 63, workers: 16, defence: 0.8, at: [337, 191]}
  17: {owner: Blue, neighbours: [4, 21, 24], armies: 0, population: 118, workers: 24, defence: 1.0, aim: missiles, at: [643, 168]}
  18: {owner: Ada, neighbours: [7, 11, 22], armies: 6, population: 74, workers: 16, victory_points: 1, defence: 0.3, aim: effectiveness, at: [517, 450]}
  19: {neighbours: [2, 12, 16, 28], armies: 9, population: 64, workers: 16, defence: 0.2, at: [248, 192]}
  20: {neighbours: [2, 16, 30], armies: 9, population: 61, workers: 16, at: [415, 87]}
  21: {owner: Red, neighbours: [4, 17, 30], armies: 0, population: 150, workers: 16, victory_points: 1, defence: 0.8, aim: missiles, at: [607, 87]}
  22: {owner: Ada, neighbours: [10, 11, 18], armies: 18, population: 10, workers: 16, defence: 0.1, aim: effectiveness, at: [612, 438]}
  23: {owner: Ada 2, neighbours: [1, 27, 28], armies: 55, population: 10, workers: 16, defence: 0.8, aim: effectiveness, at: [212, 248]}
  24: {owner: Ada, neighbours: [4, 10, 11, 14, 17], armies: 32, population: 9, workers: 16, defence: 0.1, aim: effectiveness, at: [599, 258]}
  25: {owner: Bo 2, neighbours: [1, 3, 7, 13, 29], armies: 29, population: 9, workers: 16, defence: 0.2, aim: effectiveness, at: [343, 344]}
  26: {owner: Gold, neighbours: [1, 3, 5], armies: 0, population: 118, workers: 24, defence: 1.0, aim: missiles, at: [190, 422]}
  27: {owner: Ada 2, neighbours: [15, 23, 28], armies: 0, population: 8, workers: 24, defence: 1.0, aim: effectiveness, at: [86, 265]}
  28: {owner: Bo, neighbours: [8, 19, 23, 27], armies: 12, population: 10, workers: 16, defence: 1.0, aim: effectiveness, at: [139, 168]}
  29: {owner: Bo 2, neighbours: [7, 13, 25], armies: 27, population: 8, workers: 24, defence: 1.0, aim: effectiveness, at: [466, 363]}
  30: {owner: Red, neighbours: [9, 20, 21], armies: 27, population: 8, workers: 24, defence: 1.0, aim: missiles, at: [506, 69]}
