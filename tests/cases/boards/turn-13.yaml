format: 1
variant: duel
turn: 13
seed: 14
turn_limit: 14
players:
  Ada: {kind: human, home: 4, stand_in: average}
  Bo: {kind: human, home: 27, stand_in: average}
  Red: {kind: robot, home: 18, personality: average, effectiveness: 31}
  Green: {kind: robot, home: 15, head: none, effectiveness: 83, eliminated_by: Red}
  Blue: {kind: robot, home: 26, personality: seize, effectiveness: 59}
provinces:
  1: {owner: Ada, neighbours: [8, 22, 23, 27], armies: 0, population: 3, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  2: {owner: Blue, neighbours: [8, 14, 27], armies: 2, population: 1, workers: 16, missiles: 50, defence: 0.3, aim: missiles}
  3: {owner: Red, neighbours: [18, 21, 23], armies: 0, population: 7, workers: 16, missiles: 50, defence: 0.3, aim: missiles}
  4: {owner: Ada, neighbours: [12, 13, 22], armies: 0, population: 4, workers: 24, missiles: 8, victory_points: 2, defence: 1.0, aim: effectiveness}
  5: {owner: Red, neighbours: [7, 11, 14, 28], armies: 0, population: 8, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  6: {owner: Red, neighbours: [19, 20, 25], armies: 9, population: 4, workers: 16, missiles: 50, defence: 0.3, aim: missiles}
  7: {owner: Red, neighbours: [5, 11, 15, 28], armies: 0, population: 5, workers: 16, missiles: 25, defence: 0.3, aim: missiles}
  8: {owner: Red, neighbours: [1, 2, 25, 28], armies: 4, population: 4, workers: 16, missiles: 15, victory_points: 3, defence: 0.3, aim: missiles}
  9: {owner: Bo, neighbours: [12, 13, 17], armies: 1, population: 2, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  10: {owner: Bo, neighbours: [17, 24, 29], armies: 0, population: 1, workers: 16, missiles: 10, defence: 0.3, aim: effectiveness}
  11: {owner: Bo, neighbours: [5, 7, 14], armies: 5, population: 3, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  12: {owner: Bo, neighbours: [4, 9, 13], armies: 1, population: 3, workers: 16, missiles: 5, victory_points: 1, defence: 0.46, aim: missiles}
  13: {owner: Ada, neighbours: [4, 9, 12, 17], armies: 3, population: 3, workers: 16, missiles: 10, defence: 0.58, aim: missiles}
  14: {owner: Bo, neighbours: [2, 5, 11, 24, 26, 30], armies: 1, population: 4, workers: 16, missiles: 25, defence: 0.3, aim: missiles}
  15: {owner: Red, neighbours: [7, 16, 28], armies: 0, population: 4, workers: 24, missiles: 88, defence: 1.0, aim: missiles}
  16: {neighbours: [15, 19], armies: 31, population: 61, workers: 16, victory_points: 2, defence: 0.3}
  17: {owner: Bo, neighbours: [9, 10, 13, 24, 30], armies: 3, population: 3, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  18: {owner: Red, neighbours: [3, 20], armies: 1, population: 8, workers: 24, missiles: 88, defence: 1.0, aim: missiles}
  19: {owner: Red, neighbours: [6, 16, 25, 28], armies: 1, population: 1, workers: 16, missiles: 40, defence: 0.3, aim: missiles}
  20: {owner: Red, neighbours: [6, 18, 23], armies: 30, population: 8, workers: 16, missiles: 55, victory_points: 3, defence: 0.3, aim: missiles}
  21: {owner: Red, neighbours: [3, 22, 23], armies: 5, population: 4, workers: 16, missiles: 45, defence: 0.3, aim: missiles}
  22: {owner: Ada, neighbours: [1, 4, 21], armies: 2, population: 1, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  23: {owner: Ada, neighbours: [1, 3, 20, 21, 25], armies: 4, population: 1, workers: 16, missiles: 55, defence: 0.3, aim: missiles}
  24: {owner: Bo, neighbours: [10, 14, 17, 26, 29, 30], armies: 1, population: 2, workers: 16, missiles: 10, victory_points: 1, defence: 0.3, aim: missiles}
  25: {owner: Red, neighbours: [6, 8, 19, 23], armies: 2, population: 4, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  26: {owner: Bo, neighbours: [14, 24, 29], armies: 1, population: 4, workers: 24, missiles: 16, defence: 1.06, aim: effectiveness}
  27: {owner: Red, neighbours: [1, 2, 30], armies: 2, population: 4, workers: 24, missiles: 48, defence: 1.0, aim: missiles}
  28: {owner: Red, neighbours: [5, 7, 8, 15, 19], armies: 11, population: 3, workers: 16, missiles: 40, victory_points: 2, defence: 0.3, aim: missiles}
  29: {owner: Bo, neighbours: [10, 24, 26], armies: 0, population: 4, workers: 16, defence: 0.3, aim: defence}
  30: {owner: Red, neighbours: [14, 17, 24, 27], armies: 1, population: 4, workers: 16, missiles: 25, defence: 0.3, aim: missiles}
