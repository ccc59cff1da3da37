format: 1
variant: duel
turn: 6
seed: 12
turn_limit: 8
players:
  Ada: {kind: human, home: 20, stand_in: average}
  Bo: {kind: human, home: 14, capital: 14, stand_in: average}
  Red: {kind: robot, home: 4, capital: 4, personality: average, effectiveness: 70}
  Green: {kind: robot, home: 6, head: none, effectiveness: 86, eliminated_by: Ada}
  Blue: {kind: robot, home: 12, personality: seize, effectiveness: 72}
provinces:
  1: {owner: Bo, neighbours: [6, 13, 18, 21], armies: 0, population: 1, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  2: {owner: Red, neighbours: [12, 23, 25], armies: 0, population: 3, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  3: {owner: Blue, neighbours: [12, 13, 22], armies: 0, population: 2, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  4: {owner: Red, neighbours: [7, 8, 15], armies: 12, population: 5, workers: 24, missiles: 32, victory_points: 2, defence: 1.0, aim: missiles}
  5: {owner: Ada, neighbours: [10, 15, 18], armies: 28, population: 2, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  6: {owner: Ada, neighbours: [1, 18, 27], armies: 8, population: 2, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  7: {owner: Red, neighbours: [4, 8, 15, 18, 21], armies: 10, population: 4, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  8: {owner: Red, neighbours: [4, 7, 21, 23], armies: 32, population: 3, workers: 16, missiles: 10, victory_points: 3, defence: 0.3, aim: missiles}
  9: {owner: Ada, neighbours: [20, 24], armies: 24, population: 6, workers: 16, missiles: 10, defence: 0.3, aim: effectiveness}
  10: {owner: Ada, neighbours: [5, 18, 26], armies: 6, population: 4, workers: 16, missiles: 10, defence: 0.3, aim: effectiveness}
  11: {owner: Bo, neighbours: [17, 22, 29], armies: 9, population: 4, workers: 16, missiles: 10, defence: 0.3, aim: effectiveness}
  12: {owner: Red, neighbours: [2, 3, 25], armies: 5, population: 1, workers: 24, missiles: 32, victory_points: 1, defence: 1.0, aim: missiles}
  13: {owner: Bo, neighbours: [1, 3, 16, 22, 27], armies: 14, population: 1, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  14: {owner: Bo, neighbours: [19, 29], armies: 5, population: 5, workers: 24, defence: 1.0, aim: effectiveness}
  15: {owner: Red, neighbours: [4, 5, 7], armies: 6, population: 2, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  16: {owner: Blue, neighbours: [13, 21, 25], armies: 14, population: 4, workers: 16, missiles: 15, victory_points: 2, defence: 0.3, aim: missiles}
  17: {owner: Ada, neighbours: [11, 27, 28, 29, 30], armies: 3, population: 2, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  18: {owner: Red, neighbours: [1, 5, 6, 7, 10, 21], armies: 0, population: 1, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  19: {owner: Blue, neighbours: [14, 22, 29], armies: 1, population: 4, workers: 16, missiles: 5, defence: 0.34, aim: missiles}
  20: {owner: Bo, neighbours: [9, 26, 28], armies: 12, population: 5, workers: 24, missiles: 8, victory_points: 3, defence: 1.0, aim: missiles}
  21: {owner: Blue, neighbours: [1, 7, 8, 16, 18, 25], armies: 1, population: 2, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  22: {owner: Blue, neighbours: [3, 11, 13, 19], armies: 2, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  23: {owner: Red, neighbours: [2, 8, 25], armies: 0, population: 5, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  24: {owner: Ada, neighbours: [9, 28, 30], armies: 1, population: 2, workers: 16, missiles: 5, victory_points: 1, defence: 0.3, aim: missiles}
  25: {owner: Red, neighbours: [2, 12, 16, 21, 23], armies: 8, population: 4, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  26: {owner: Bo, neighbours: [10, 20, 28], armies: 1, population: 3, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  27: {owner: Ada, neighbours: [6, 13, 17], armies: 2, population: 2, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  28: {owner: Bo, neighbours: [17, 20, 24, 26], armies: 7, population: 2, workers: 16, missiles: 10, victory_points: 2, defence: 0.3, aim: missiles}
  29: {owner: Ada, neighbours: [11, 14, 17, 19, 30], armies: 21, population: 3, workers: 16, missiles: 10, defence: 0.38, aim: missiles}
  30: {owner: Bo, neighbours: [17, 24, 29], armies: 0, population: 7, workers: 16, defence: 0.38, aim: missiles}
