format: 1
game: free
variant: duel
turn: 4
seed: 21
turn_limit: 6
personalities:
  raider: {base: maneuver, reserve_share: 0.05, contact_avoidance: 0.5}
players:
  Ada: {kind: human, home: 19, capital: 19, stand_in: auto, effectiveness: 88, eliminated_by: Blue}
  Bo: {kind: human, home: 26, stand_in: cautious, effectiveness: 98}
  Cy: {kind: human, home: 41, stand_in: raider, effectiveness: 92}
  Red: {kind: robot, home: 40, personality: auto, effectiveness: 80}
  Green: {kind: robot, home: 51, capital: 51, personality: average, effectiveness: 86, eliminated_by: Jade}
  Blue: {kind: robot, home: 46, personality: cautious, effectiveness: 80}
  Gold: {kind: robot, home: 47, personality: aggressive, effectiveness: 80}
  Grey: {kind: robot, home: 35, capital: 35, personality: delay, effectiveness: 82, eliminated_by: Sand}
  Teal: {kind: robot, home: 8, personality: seize, effectiveness: 80}
  Plum: {kind: robot, home: 36, personality: maneuver, effectiveness: 78}
  Rust: {kind: robot, home: 6, personality: ultra-cautious, effectiveness: 86}
  Jade: {kind: robot, home: 16, personality: berserk, effectiveness: 78}
  Sand: {kind: robot, home: 2, personality: incompetent, effectiveness: 84}
  Robot 11: {kind: robot, home: 34, personality: raider, effectiveness: 82}
  Robot 12: {kind: robot, home: 56, head: none, effectiveness: 94, eliminated_by: Cy}
provinces:
  1: {owner: Rust, neighbours: [6, 10, 17, 56], armies: 39, population: 1, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  2: {owner: Teal, neighbours: [3, 12, 20, 49], armies: 0, population: 3, workers: 24, missiles: 16, defence: 1.0, aim: missiles}
  3: {owner: Sand, neighbours: [2, 35], armies: 0, population: 3, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  4: {owner: Gold, neighbours: [7, 27, 52], armies: 5, population: 2, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  5: {owner: Plum, neighbours: [7, 18, 33, 40, 47, 54], armies: 56, population: 1, workers: 16, missiles: 10, victory_points: 2, defence: 0.3, aim: missiles}
  6: {owner: Rust, neighbours: [1, 10, 38], armies: 0, population: 3, workers: 24, missiles: 16, defence: 1.0, aim: missiles}
  7: {owner: Gold, neighbours: [4, 5, 38, 47, 54], armies: 35, population: 3, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  8: {owner: Sand, neighbours: [12, 33, 48], armies: 10, population: 3, workers: 24, missiles: 16, defence: 1.0, aim: missiles}
  9: {owner: Jade, neighbours: [15, 28, 31, 34, 51], armies: 0, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  10: {owner: Rust, neighbours: [1, 6, 27, 38], armies: 0, population: 1, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  11: {owner: Blue, neighbours: [25, 29, 46], armies: 0, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  12: {owner: Sand, neighbours: [2, 8, 20], armies: 0, population: 3, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  13: {owner: Sand, neighbours: [35, 49, 53], armies: 30, population: 3, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  14: {owner: Blue, neighbours: [21, 25, 55], armies: 19, population: 2, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  15: {owner: Jade, neighbours: [9, 31, 38, 47], armies: 0, population: 2, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  16: {owner: Bo, neighbours: [28, 30, 32], armies: 0, population: 3, workers: 24, missiles: 16, defence: 1.0, aim: missiles}
  17: {owner: Cy, neighbours: [1, 34, 50, 56], armies: 3, population: 3, workers: 16, missiles: 10, victory_points: 2, defence: 0.3, aim: missiles}
  18: {owner: Teal, neighbours: [5, 20, 33, 37, 40], armies: 42, population: 1, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  19: {owner: Blue, neighbours: [21, 29, 30], armies: 6, population: 3, workers: 24, defence: 1.0, aim: missiles}
  20: {owner: Teal, neighbours: [2, 12, 18, 37, 49], armies: 0, population: 4, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  21: {neighbours: [14, 19, 25, 26, 29, 45], armies: 4, population: 1, workers: 16, missiles: 5, defence: 0.3, aim: effectiveness}
  22: {owner: Plum, neighbours: [36, 48, 52, 54], armies: 0, population: 4, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  23: {neighbours: [32, 49, 53], armies: 38, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  24: {owner: Cy, neighbours: [25, 43, 46, 55], armies: 1, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: effectiveness}
  25: {owner: Blue, neighbours: [11, 14, 21, 24, 29, 46], armies: 3, population: 2, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  26: {owner: Bo, neighbours: [21, 28, 30, 45], armies: 13, population: 3, workers: 24, defence: 1.0, aim: effectiveness}
  27: {owner: Gold, neighbours: [4, 10, 38], armies: 0, population: 3, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  28: {owner: Jade, neighbours: [9, 16, 26, 32], armies: 1, population: 1, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  29: {owner: Blue, neighbours: [11, 19, 21, 25], armies: 0, population: 4, workers: 16, missiles: 10, victory_points: 2, defence: 0.3, aim: missiles}
  30: {owner: Bo, neighbours: [16, 19, 26, 53], armies: 0, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  31: {owner: Red, neighbours: [9, 15, 32, 40, 47], armies: 5, population: 1, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  32: {owner: Jade, neighbours: [16, 23, 28, 31, 37, 40], armies: 37, population: 3, workers: 16, defence: 0.3, aim: missiles}
  33: {owner: Plum, neighbours: [5, 8, 18, 48], armies: 31, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  34: {owner: Robot 11, neighbours: [9, 17, 50], armies: 31, population: 3, workers: 24, missiles: 16, defence: 1.0, aim: missiles}
  35: {owner: Sand, neighbours: [3, 13, 49], armies: 0, population: 3, workers: 24, missiles: 16, defence: 1.0, aim: missiles}
  36: {owner: Gold, neighbours: [22, 52], armies: 2, population: 3, workers: 24, missiles: 16, defence: 1.0, aim: missiles}
  37: {owner: Teal, neighbours: [18, 20, 32, 49], armies: 0, population: 1, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  38: {owner: Gold, neighbours: [6, 7, 10, 15, 27], armies: 33, population: 3, workers: 16, defence: 0.3, aim: missiles}
  39: {owner: Robot 11, neighbours: [41, 43, 50], armies: 22, population: 4, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  40: {owner: Plum, neighbours: [5, 18, 31, 32], armies: 0, population: 3, workers: 24, missiles: 16, defence: 1.0, aim: missiles}
  41: {owner: Robot 11, neighbours: [39, 42, 44], armies: 11, population: 3, workers: 24, victory_points: 2, defence: 1.0, aim: missiles}
  42: {owner: Cy, neighbours: [41, 44, 56], armies: 15, population: 2, workers: 16, defence: 0.34, aim: effectiveness}
  43: {owner: Cy, neighbours: [24, 39, 55], armies: 30, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  44: {owner: Cy, neighbours: [41, 42, 56], armies: 28, population: 1, workers: 16, defence: 0.34, aim: effectiveness}
  45: {neighbours: [21, 26, 51], armies: 0, population: 4, workers: 16, defence: 0.3, aim: missiles}
  46: {owner: Blue, neighbours: [11, 24, 25], armies: 11, population: 3, workers: 24, missiles: 16, defence: 1.0, aim: missiles}
  47: {owner: Plum, neighbours: [5, 7, 15, 31], armies: 3, population: 3, workers: 24, missiles: 16, defence: 1.0, aim: missiles}
  48: {owner: Plum, neighbours: [8, 22, 33], armies: 22, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  49: {neighbours: [2, 13, 20, 23, 35, 37], armies: 0, population: 1, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  50: {neighbours: [17, 34, 39, 51, 55], armies: 13, population: 1, workers: 16, missiles: 10, victory_points: 2, defence: 0.3, aim: missiles}
  51: {owner: Jade, neighbours: [9, 45, 50, 55], armies: 17, population: 3, workers: 24, missiles: 16, defence: 1.0, aim: missiles}
  52: {owner: Gold, neighbours: [4, 22, 36], armies: 0, population: 2, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  53: {neighbours: [13, 23, 30], armies: 26, population: 3, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  54: {owner: Plum, neighbours: [5, 7, 22], armies: 0, population: 4, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  55: {owner: Cy, neighbours: [14, 24, 43, 50, 51], armies: 2, population: 4, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  56: {owner: Cy, neighbours: [1, 17, 42, 44], armies: 79, population: 4, workers: 24, missiles: 16, defence: 1.0, aim: missiles}
