format: 1
game: free
variant: duel
turn: 6
seed: 21
turn_limit: 6
personalities:
  raider: {base: maneuver, reserve_share: 0.05, contact_avoidance: 0.5}
players:
  Ada: {kind: human, home: 19, capital: 19, stand_in: auto, effectiveness: 86, eliminated_by: Blue}
  Bo: {kind: human, home: 26, stand_in: cautious, effectiveness: 94}
  Cy: {kind: human, home: 41, stand_in: raider}
  Red: {kind: robot, home: 40, personality: auto, effectiveness: 78, eliminated_by: Teal}
  Green: {kind: robot, home: 51, capital: 51, personality: average, effectiveness: 84, eliminated_by: Jade}
  Blue: {kind: robot, home: 46, personality: cautious, effectiveness: 70}
  Gold: {kind: robot, home: 47, personality: aggressive, effectiveness: 66}
  Grey: {kind: robot, home: 35, capital: 35, personality: delay, effectiveness: 80, eliminated_by: Sand}
  Teal: {kind: robot, home: 8, personality: seize, effectiveness: 70}
  Plum: {kind: robot, home: 36, personality: maneuver, effectiveness: 68}
  Rust: {kind: robot, home: 6, personality: ultra-cautious, effectiveness: 84, eliminated_by: Cy}
  Jade: {kind: robot, home: 16, personality: berserk, effectiveness: 66}
  Sand: {kind: robot, home: 2, personality: incompetent, effectiveness: 76}
  Robot 11: {kind: robot, home: 34, personality: raider, effectiveness: 70}
  Robot 12: {kind: robot, home: 56, head: none, effectiveness: 92, eliminated_by: Cy}
provinces:
  1: {owner: Gold, neighbours: [6, 10, 17, 56], armies: 0, population: 3, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  2: {owner: Teal, neighbours: [3, 12, 20, 49], armies: 1, population: 1, workers: 24, missiles: 32, defence: 1.0, aim: missiles}
  3: {owner: Sand, neighbours: [2, 35], armies: 0, population: 5, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  4: {owner: Gold, neighbours: [7, 27, 52], armies: 1, population: 4, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  5: {owner: Plum, neighbours: [7, 18, 33, 40, 47, 54], armies: 8, population: 3, workers: 16, missiles: 20, victory_points: 2, defence: 0.3, aim: missiles}
  6: {owner: Gold, neighbours: [1, 10, 38], armies: 2, population: 1, workers: 24, missiles: 32, defence: 1.0, aim: missiles}
  7: {owner: Gold, neighbours: [4, 5, 38, 47, 54], armies: 9, population: 1, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  8: {owner: Plum, neighbours: [12, 33, 48], armies: 12, population: 1, workers: 24, missiles: 32, defence: 1.0, aim: missiles}
  9: {owner: Jade, neighbours: [15, 28, 31, 34, 51], armies: 1, population: 2, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  10: {owner: Cy, neighbours: [1, 6, 27, 38], armies: 1, population: 3, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  11: {owner: Bo, neighbours: [25, 29, 46], armies: 1, population: 2, workers: 16, missiles: 15, defence: 0.3, aim: effectiveness}
  12: {owner: Sand, neighbours: [2, 8, 20], armies: 1, population: 1, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  13: {owner: Sand, neighbours: [35, 49, 53], armies: 1, population: 1, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  14: {owner: Blue, neighbours: [21, 25, 55], armies: 0, population: 4, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  15: {owner: Gold, neighbours: [9, 31, 38, 47], armies: 1, population: 4, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  16: {owner: Jade, neighbours: [28, 30, 32], armies: 1, population: 1, workers: 24, missiles: 16, defence: 1.0, aim: missiles}
  17: {owner: Gold, neighbours: [1, 34, 50, 56], armies: 0, population: 5, workers: 16, missiles: 10, victory_points: 2, defence: 0.3, aim: missiles}
  18: {owner: Teal, neighbours: [5, 20, 33, 37, 40], armies: 6, population: 3, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  19: {owner: Blue, neighbours: [21, 29, 30], armies: 4, population: 1, workers: 24, missiles: 16, defence: 1.0, aim: missiles}
  20: {owner: Teal, neighbours: [2, 12, 18, 37, 49], armies: 1, population: 2, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  21: {owner: Blue, neighbours: [14, 19, 25, 26, 29, 45], armies: 3, population: 3, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  22: {owner: Plum, neighbours: [36, 48, 52, 54], armies: 24, population: 2, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  23: {neighbours: [32, 49, 53], armies: 42, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  24: {owner: Robot 11, neighbours: [25, 43, 46, 55], armies: 16, population: 2, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  25: {owner: Blue, neighbours: [11, 14, 21, 24, 29, 46], armies: 8, population: 4, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  26: {owner: Jade, neighbours: [21, 28, 30, 45], armies: 0, population: 5, workers: 24, defence: 1.0, aim: missiles}
  27: {owner: Gold, neighbours: [4, 10, 38], armies: 0, population: 1, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  28: {owner: Jade, neighbours: [9, 16, 26, 32], armies: 0, population: 3, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  29: {owner: Blue, neighbours: [11, 19, 21, 25], armies: 7, population: 2, workers: 16, missiles: 5, victory_points: 2, defence: 0.3, aim: missiles}
  30: {owner: Jade, neighbours: [16, 19, 26, 53], armies: 0, population: 2, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  31: {owner: Teal, neighbours: [9, 15, 32, 40, 47], armies: 0, population: 3, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  32: {owner: Jade, neighbours: [16, 23, 28, 31, 37, 40], armies: 1, population: 1, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  33: {owner: Plum, neighbours: [5, 8, 18, 48], armies: 5, population: 2, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  34: {owner: Robot 11, neighbours: [9, 17, 50], armies: 2, population: 1, workers: 24, missiles: 32, defence: 1.0, aim: missiles}
  35: {owner: Sand, neighbours: [3, 13, 49], armies: 1, population: 1, workers: 24, missiles: 32, defence: 1.0, aim: missiles}
  36: {owner: Gold, neighbours: [22, 52], armies: 2, population: 5, workers: 24, missiles: 32, defence: 1.0, aim: missiles}
  37: {owner: Teal, neighbours: [18, 20, 32, 49], armies: 0, population: 3, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  38: {owner: Cy, neighbours: [6, 7, 10, 15, 27], armies: 30, population: 1, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  39: {owner: Robot 11, neighbours: [41, 43, 50], armies: 1, population: 2, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  40: {owner: Plum, neighbours: [5, 18, 31, 32], armies: 41, population: 1, workers: 24, missiles: 32, defence: 1.0, aim: missiles}
  41: {owner: Robot 11, neighbours: [39, 42, 44], armies: 1, population: 1, workers: 24, missiles: 16, victory_points: 2, defence: 1.0, aim: missiles}
  42: {owner: Cy, neighbours: [41, 44, 56], armies: 15, population: 4, workers: 16, defence: 0.34, aim: effectiveness}
  43: {owner: Cy, neighbours: [24, 39, 55], armies: 1, population: 2, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  44: {owner: Cy, neighbours: [41, 42, 56], armies: 1, population: 3, workers: 16, defence: 0.34, aim: effectiveness}
  45: {owner: Jade, neighbours: [21, 26, 51], armies: 0, population: 5, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  46: {owner: Blue, neighbours: [11, 24, 25], armies: 12, population: 1, workers: 24, missiles: 32, defence: 1.0, aim: missiles}
  47: {owner: Plum, neighbours: [5, 7, 15, 31], armies: 0, population: 5, workers: 24, missiles: 32, defence: 1.0, aim: missiles}
  48: {owner: Plum, neighbours: [8, 22, 33], armies: 0, population: 6, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  49: {owner: Sand, neighbours: [2, 13, 20, 23, 35, 37], armies: 1, population: 3, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  50: {owner: Cy, neighbours: [17, 34, 39, 51, 55], armies: 15, population: 3, workers: 16, missiles: 20, victory_points: 2, defence: 0.3, aim: missiles}
  51: {owner: Jade, neighbours: [9, 45, 50, 55], armies: 20, population: 1, workers: 24, missiles: 32, defence: 1.0, aim: missiles}
  52: {owner: Gold, neighbours: [4, 22, 36], armies: 0, population: 4, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  53: {owner: Sand, neighbours: [13, 23, 30], armies: 0, population: 5, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  54: {owner: Plum, neighbours: [5, 7, 22], armies: 0, population: 2, workers: 16, missiles: 20, defence: 0.3, aim: missiles}
  55: {owner: Cy, neighbours: [14, 24, 43, 50, 51], armies: 3, population: 2, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  56: {owner: Cy, neighbours: [1, 17, 42, 44], armies: 3, population: 6, workers: 24, missiles: 8, defence: 1.0, aim: effectiveness}
