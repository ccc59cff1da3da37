format: 1
variant: duel
turn: 10
seed: 13
turn_limit: 20
players:
  Ada: {kind: human, home: 22, stand_in: average}
  Bo: {kind: human, home: 21, stand_in: average, effectiveness: 90}
  Red: {kind: robot, home: 12, personality: average, effectiveness: 52}
  Green: {kind: robot, home: 30, head: none, effectiveness: 82}
  Blue: {kind: robot, home: 4, personality: seize, effectiveness: 48}
provinces:
  1: {owner: Green, neighbours: [6, 30], armies: 5, population: 29, workers: 16, missiles: 40, defence: 0.3, aim: missiles}
  2: {owner: Blue, neighbours: [3, 17, 28], armies: 0, population: 2, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  3: {owner: Blue, neighbours: [2, 4, 23, 25, 28], armies: 6, population: 2, workers: 16, missiles: 25, defence: 0.3, aim: missiles}
  4: {owner: Bo, neighbours: [3, 10, 23], armies: 4, population: 1, workers: 24, defence: 1.0, aim: effectiveness}
  5: {owner: Red, neighbours: [14, 15, 19], armies: 8, population: 2, workers: 16, missiles: 30, defence: 0.3, aim: missiles}
  6: {owner: Green, neighbours: [1, 7, 24, 30], armies: 5, population: 12, workers: 16, missiles: 35, defence: 0.3, aim: missiles}
  7: {owner: Red, neighbours: [6, 20, 29], armies: 0, population: 4, workers: 16, missiles: 35, defence: 0.3, aim: missiles}
  8: {owner: Ada, neighbours: [17, 19, 21], armies: 14, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  9: {owner: Ada, neighbours: [11, 13, 28], armies: 0, population: 4, workers: 16, missiles: 10, defence: 0.3, aim: effectiveness}
  10: {owner: Bo, neighbours: [4, 16, 27], armies: 2, population: 5, workers: 16, missiles: 40, defence: 0.3, aim: effectiveness}
  11: {owner: Ada, neighbours: [9, 13, 21], armies: 3, population: 3, workers: 16, missiles: 10, defence: 0.3, aim: effectiveness}
  12: {owner: Blue, neighbours: [14, 26, 29], armies: 17, population: 1, workers: 24, missiles: 24, defence: 1.0, aim: missiles}
  13: {owner: Ada, neighbours: [9, 11, 21, 28], armies: 0, population: 3, workers: 16, missiles: 5, defence: 0.42, aim: defence}
  14: {owner: Blue, neighbours: [5, 12, 15], armies: 0, population: 1, workers: 16, missiles: 35, defence: 0.3, aim: missiles}
  15: {owner: Blue, neighbours: [5, 14, 22, 29], armies: 3, population: 1, workers: 16, missiles: 35, defence: 0.3, aim: missiles}
  16: {owner: Bo, neighbours: [10, 18, 27], armies: 2, population: 1, workers: 16, missiles: 40, defence: 0.3, aim: missiles}
  17: {owner: Blue, neighbours: [2, 8, 22, 27], armies: 0, population: 3, workers: 16, missiles: 35, defence: 0.3, aim: missiles}
  18: {owner: Red, neighbours: [16, 27, 30], armies: 3, population: 3, workers: 16, missiles: 35, defence: 0.3, aim: missiles}
  19: {owner: Ada, neighbours: [5, 8, 21], armies: 2, population: 3, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  20: {owner: Bo, neighbours: [7, 24, 29], armies: 3, population: 1, workers: 16, missiles: 40, defence: 0.3, aim: missiles}
  21: {owner: Ada, neighbours: [8, 11, 13, 19], armies: 0, population: 1, workers: 24, missiles: 8, defence: 1.06, aim: defence}
  22: {owner: Blue, neighbours: [15, 17, 24, 27], armies: 4, population: 5, workers: 24, missiles: 48, defence: 1.0, aim: missiles}
  23: {owner: Bo, neighbours: [3, 4, 25], armies: 0, population: 3, workers: 16, defence: 0.3, aim: effectiveness}
  24: {owner: Bo, neighbours: [6, 20, 22, 27], armies: 1, population: 5, workers: 16, missiles: 30, defence: 0.3, aim: missiles}
  25: {owner: Ada, neighbours: [3, 23, 28], armies: 4, population: 2, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  26: {neighbours: [12, 29], armies: 23, population: 51, workers: 16, defence: 0.3}
  27: {owner: Bo, neighbours: [10, 16, 17, 18, 22, 24], armies: 1, population: 2, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  28: {owner: Blue, neighbours: [2, 3, 9, 13, 25], armies: 1, population: 5, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  29: {owner: Red, neighbours: [7, 12, 15, 20, 26], armies: 3, population: 2, workers: 16, missiles: 25, defence: 0.3, aim: missiles}
  30: {owner: Green, neighbours: [1, 6, 18], armies: 5, population: 150, workers: 24, missiles: 64, defence: 1.0, aim: missiles}
