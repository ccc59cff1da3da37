format: 1
game: free
variant: duel
turn: 7
seed: 21
turn_limit: 6
result:
  winner: Cy
  reason: the last human side left
personalities:
  raider: {base: maneuver, reserve_share: 0.05, contact_avoidance: 0.5}
players:
  Ada: {kind: human, home: 19, capital: 19, stand_in: auto, effectiveness: 85, eliminated_by: Blue}
  Bo: {kind: human, home: 26, stand_in: cautious, effectiveness: 93, eliminated_by: Blue}
  Cy: {kind: human, home: 41, stand_in: raider}
  Red: {kind: robot, home: 40, personality: auto, effectiveness: 77, eliminated_by: Teal}
  Green: {kind: robot, home: 51, capital: 51, personality: average, effectiveness: 83, eliminated_by: Jade}
  Blue: {kind: robot, home: 46, personality: cautious, effectiveness: 63}
  Gold: {kind: robot, home: 47, personality: aggressive, effectiveness: 65}
  Grey: {kind: robot, home: 35, capital: 35, personality: delay, effectiveness: 79, eliminated_by: Sand}
  Teal: {kind: robot, home: 8, personality: seize, effectiveness: 67}
  Plum: {kind: robot, home: 36, personality: maneuver, effectiveness: 61}
  Rust: {kind: robot, home: 6, personality: ultra-cautious, effectiveness: 83, eliminated_by: Cy}
  Jade: {kind: robot, home: 16, personality: berserk, effectiveness: 59}
  Sand: {kind: robot, home: 2, personality: incompetent, effectiveness: 73}
  Robot 11: {kind: robot, home: 34, personality: raider, effectiveness: 65}
  Robot 12: {kind: robot, home: 56, head: none, effectiveness: 91, eliminated_by: Cy}
provinces:
  1: {owner: Gold, neighbours: [6, 10, 17, 56], armies: 0, population: 4, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  2: {owner: Teal, neighbours: [3, 12, 20, 49], armies: 0, population: 2, workers: 24, missiles: 40, defence: 1.0, aim: missiles}
  3: {owner: Teal, neighbours: [2, 35], armies: 2, population: 2, workers: 16, missiles: 25, defence: 0.3, aim: missiles}
  4: {owner: Gold, neighbours: [7, 27, 52], armies: 10, population: 5, workers: 16, missiles: 25, defence: 0.3, aim: missiles}
  5: {owner: Plum, neighbours: [7, 18, 33, 40, 47, 54], armies: 20, population: 4, workers: 16, missiles: 25, victory_points: 2, defence: 0.3, aim: missiles}
  6: {owner: Cy, neighbours: [1, 10, 38], armies: 29, population: 2, workers: 24, missiles: 40, defence: 1.0, aim: missiles}
  7: {owner: Gold, neighbours: [4, 5, 38, 47, 54], armies: 0, population: 2, workers: 16, missiles: 25, defence: 0.3, aim: missiles}
  8: {owner: Plum, neighbours: [12, 33, 48], armies: 12, population: 2, workers: 24, missiles: 40, defence: 1.0, aim: missiles}
  9: {owner: Jade, neighbours: [15, 28, 31, 34, 51], armies: 0, population: 3, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  10: {owner: Cy, neighbours: [1, 6, 27, 38], armies: 1, population: 4, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  11: {owner: Blue, neighbours: [25, 29, 46], armies: 6, population: 3, workers: 16, defence: 0.3, aim: missiles}
  12: {owner: Sand, neighbours: [2, 8, 20], armies: 0, population: 2, workers: 16, missiles: 25, defence: 0.3, aim: missiles}
  13: {owner: Sand, neighbours: [35, 49, 53], armies: 1, population: 2, workers: 16, missiles: 25, defence: 0.3, aim: missiles}
  14: {owner: Blue, neighbours: [21, 25, 55], armies: 10, population: 1, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  15: {owner: Plum, neighbours: [9, 31, 38, 47], armies: 36, population: 1, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  16: {owner: Jade, neighbours: [28, 30, 32], armies: 1, population: 2, workers: 24, missiles: 24, defence: 1.0, aim: missiles}
  17: {owner: Gold, neighbours: [1, 34, 50, 56], armies: 1, population: 2, workers: 16, missiles: 15, victory_points: 2, defence: 0.3, aim: missiles}
  18: {owner: Teal, neighbours: [5, 20, 33, 37, 40], armies: 7, population: 4, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  19: {owner: Blue, neighbours: [21, 29, 30], armies: 4, population: 2, workers: 24, missiles: 24, defence: 1.0, aim: missiles}
  20: {owner: Teal, neighbours: [2, 12, 18, 37, 49], armies: 0, population: 3, workers: 16, missiles: 25, defence: 0.3, aim: missiles}
  21: {owner: Blue, neighbours: [14, 19, 25, 26, 29, 45], armies: 1, population: 4, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  22: {owner: Plum, neighbours: [36, 48, 52, 54], armies: 3, population: 3, workers: 16, missiles: 25, defence: 0.3, aim: missiles}
  23: {neighbours: [32, 49, 53], armies: 44, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  24: {owner: Robot 11, neighbours: [25, 43, 46, 55], armies: 0, population: 3, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  25: {owner: Blue, neighbours: [11, 14, 21, 24, 29, 46], armies: 0, population: 1, workers: 16, missiles: 25, defence: 0.3, aim: missiles}
  26: {owner: Blue, neighbours: [21, 28, 30, 45], armies: 1, population: 2, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  27: {owner: Gold, neighbours: [4, 10, 38], armies: 0, population: 2, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  28: {owner: Blue, neighbours: [9, 16, 26, 32], armies: 2, population: 4, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  29: {owner: Blue, neighbours: [11, 19, 21, 25], armies: 5, population: 3, workers: 16, missiles: 10, victory_points: 2, defence: 0.3, aim: missiles}
  30: {owner: Jade, neighbours: [16, 19, 26, 53], armies: 0, population: 3, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  31: {owner: Jade, neighbours: [9, 15, 32, 40, 47], armies: 1, population: 4, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  32: {owner: Jade, neighbours: [16, 23, 28, 31, 37, 40], armies: 1, population: 2, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  33: {owner: Plum, neighbours: [5, 8, 18, 48], armies: 0, population: 3, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  34: {owner: Robot 11, neighbours: [9, 17, 50], armies: 0, population: 2, workers: 24, missiles: 40, defence: 1.0, aim: missiles}
  35: {owner: Sand, neighbours: [3, 13, 49], armies: 1, population: 2, workers: 24, missiles: 40, defence: 1.0, aim: missiles}
  36: {owner: Plum, neighbours: [22, 52], armies: 21, population: 2, workers: 24, missiles: 40, defence: 1.0, aim: missiles}
  37: {owner: Teal, neighbours: [18, 20, 32, 49], armies: 0, population: 4, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  38: {owner: Cy, neighbours: [6, 7, 10, 15, 27], armies: 1, population: 2, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  39: {owner: Cy, neighbours: [41, 43, 50], armies: 14, population: 3, workers: 16, missiles: 25, defence: 0.3, aim: defence}
  40: {owner: Plum, neighbours: [5, 18, 31, 32], armies: 0, population: 2, workers: 24, missiles: 40, defence: 1.0, aim: missiles}
  41: {owner: Cy, neighbours: [39, 42, 44], armies: 2, population: 2, workers: 24, missiles: 24, victory_points: 2, defence: 1.0, aim: defence}
  42: {owner: Cy, neighbours: [41, 44, 56], armies: 0, population: 1, workers: 16, defence: 0.34, aim: effectiveness}
  43: {owner: Jade, neighbours: [24, 39, 55], armies: 13, population: 3, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  44: {owner: Cy, neighbours: [41, 42, 56], armies: 0, population: 4, workers: 16, defence: 0.34, aim: effectiveness}
  45: {owner: Jade, neighbours: [21, 26, 51], armies: 1, population: 2, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  46: {owner: Blue, neighbours: [11, 24, 25], armies: 4, population: 2, workers: 24, missiles: 40, defence: 1.0, aim: missiles}
  47: {owner: Plum, neighbours: [5, 7, 15, 31], armies: 0, population: 2, workers: 24, missiles: 40, defence: 1.0, aim: missiles}
  48: {owner: Plum, neighbours: [8, 22, 33], armies: 0, population: 7, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  49: {owner: Sand, neighbours: [2, 13, 20, 23, 35, 37], armies: 1, population: 4, workers: 16, missiles: 25, defence: 0.3, aim: missiles}
  50: {owner: Cy, neighbours: [17, 34, 39, 51, 55], armies: 1, population: 4, workers: 16, missiles: 5, victory_points: 2, defence: 0.3, aim: missiles}
  51: {owner: Jade, neighbours: [9, 45, 50, 55], armies: 0, population: 2, workers: 24, missiles: 40, defence: 1.0, aim: missiles}
  52: {owner: Gold, neighbours: [4, 22, 36], armies: 0, population: 5, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  53: {owner: Sand, neighbours: [13, 23, 30], armies: 1, population: 2, workers: 16, missiles: 25, defence: 0.3, aim: missiles}
  54: {owner: Plum, neighbours: [5, 7, 22], armies: 0, population: 3, workers: 16, missiles: 25, defence: 0.3, aim: missiles}
  55: {owner: Jade, neighbours: [14, 24, 43, 50, 51], armies: 5, population: 3, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  56: {owner: Cy, neighbours: [1, 17, 42, 44], armies: 19, population: 3, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
