format: 1
variant: duel
turn: 3
seed: 11
players:
  Ada: {kind: human, home: 18, stand_in: average, effectiveness: 97}
  Bo: {kind: human, home: 23, stand_in: average, effectiveness: 97}
  Red: {kind: robot, home: 28, personality: average, effectiveness: 87}
  Green: {kind: robot, home: 12, head: 6, effectiveness: 93}
  Blue: {kind: robot, home: 1, personality: seize, effectiveness: 87}
provinces:
  1: {owner: Blue, neighbours: [6, 24, 26], armies: 8, population: 2, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  2: {neighbours: [5, 11, 18], armies: 11, population: 59, workers: 16, defence: 0.3}
  3: {owner: Green, neighbours: [6, 12], armies: 5, population: 5, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  4: {owner: Bo, neighbours: [8, 15, 17, 23], armies: 44, population: 3, workers: 16, defence: 0.3, aim: missiles}
  5: {owner: Blue, neighbours: [2, 11, 15, 20], armies: 27, population: 1, workers: 16, defence: 0.3, aim: missiles}
  6: {owner: Green, neighbours: [1, 3, 15], armies: 29, population: 2, workers: 16, defence: 0.3, aim: missiles}
  7: {owner: Red, neighbours: [22, 25, 28], armies: 34, population: 1, workers: 16, defence: 0.3, aim: missiles}
  8: {neighbours: [4, 17, 29], armies: 11, population: 57, workers: 16, defence: 0.3}
  9: {owner: Ada, neighbours: [21, 24, 27], armies: 13, population: 4, workers: 16, defence: 0.3, aim: effectiveness}
  10: {owner: Red, neighbours: [13, 16, 19], armies: 54, population: 3, workers: 16, defence: 0.3, aim: missiles}
  11: {neighbours: [2, 5, 19, 22], armies: 11, population: 87, workers: 16, defence: 0.3}
  12: {owner: Green, neighbours: [3, 15, 17], armies: 5, population: 123, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  13: {owner: Red, neighbours: [10, 16, 28], armies: 7, population: 2, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  14: {owner: Bo, neighbours: [25, 29, 30], armies: 34, population: 2, workers: 16, defence: 0.3, aim: effectiveness}
  15: {owner: Blue, neighbours: [4, 5, 6, 12, 17, 26], armies: 6, population: 5, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  16: {owner: Red, neighbours: [10, 13, 19, 22, 28], armies: 6, population: 5, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  17: {owner: Blue, neighbours: [4, 8, 12, 15], armies: 34, population: 2, workers: 16, defence: 0.3, aim: missiles}
  18: {owner: Ada, neighbours: [2, 19, 21], armies: 5, population: 2, workers: 24, defence: 1.0, aim: effectiveness}
  19: {owner: Ada, neighbours: [10, 11, 16, 18], armies: 42, population: 4, workers: 16, defence: 0.3, aim: missiles}
  20: {owner: Ada, neighbours: [5, 21, 24], armies: 27, population: 4, workers: 16, defence: 0.3, aim: missiles}
  21: {owner: Ada, neighbours: [9, 18, 20], armies: 0, population: 3, workers: 16, missiles: 5, defence: 0.3, aim: effectiveness}
  22: {owner: Red, neighbours: [7, 11, 16, 30], armies: 41, population: 1, workers: 16, defence: 0.3, aim: missiles}
  23: {owner: Bo, neighbours: [4, 29, 30], armies: 7, population: 2, workers: 24, defence: 1.0, aim: effectiveness}
  24: {neighbours: [1, 9, 20, 26, 27], armies: 11, population: 97, workers: 16, defence: 0.3}
  25: {owner: Bo, neighbours: [7, 14, 30], armies: 28, population: 3, workers: 16, defence: 0.3, aim: missiles}
  26: {owner: Blue, neighbours: [1, 15, 24], armies: 33, population: 3, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  27: {owner: Ada, neighbours: [9, 24], armies: 50, population: 2, workers: 16, defence: 0.3, aim: missiles}
  28: {owner: Red, neighbours: [7, 13, 16], armies: 6, population: 2, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  29: {owner: Bo, neighbours: [8, 14, 23, 30], armies: 5, population: 2, workers: 16, defence: 0.3, aim: missiles}
  30: {owner: Bo, neighbours: [14, 22, 23, 25, 29], armies: 5, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
