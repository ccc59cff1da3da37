format: 1
game: heads
variant: duel
turn: 3
seed: 22
turn_limit: 4
rules:
  robots_keep_head: true
personalities:
  raider: {base: maneuver, reserve_share: 0.05, contact_avoidance: 0.5}
players:
  Ada: {kind: human, home: 44, capital: 44, stand_in: auto, effectiveness: 95}
  Bo: {kind: human, home: 49, stand_in: cautious, effectiveness: 97}
  Cy: {kind: human, home: 14, stand_in: raider, effectiveness: 95}
  Red: {kind: robot, home: 13, head: none, personality: auto, effectiveness: 93}
  Green: {kind: robot, home: 31, capital: 31, head: 1, personality: average, effectiveness: 93}
  Blue: {kind: robot, home: 45, head: 9, personality: cautious, effectiveness: 93}
  Gold: {kind: robot, home: 37, head: none, personality: aggressive, effectiveness: 93}
  Grey: {kind: robot, home: 39, capital: 39, head: 5, personality: delay, effectiveness: 93}
  Teal: {kind: robot, home: 55, head: 4, personality: seize, effectiveness: 93}
  Plum: {kind: robot, home: 16, head: 29, personality: maneuver, effectiveness: 93}
  Rust: {kind: robot, home: 25, head: 38, personality: ultra-cautious, effectiveness: 93}
  Jade: {kind: robot, home: 23, head: 52, personality: berserk, effectiveness: 93}
  Sand: {kind: robot, home: 17, head: 27, personality: incompetent, effectiveness: 93}
  Robot 11: {kind: robot, home: 54, head: none, personality: raider, effectiveness: 93}
  Robot 12: {kind: robot, home: 33, head: none, effectiveness: 93}
provinces:
  1: {owner: Green, neighbours: [11, 20, 22, 30], armies: 43, population: 17, workers: 16, defence: 0.3, aim: missiles}
  2: {neighbours: [6, 17, 40], armies: 11, population: 60, workers: 16, defence: 0.3}
  3: {owner: Plum, neighbours: [16, 29, 32], armies: 5, population: 27, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  4: {owner: Teal, neighbours: [18, 41, 44, 50], armies: 12, population: 1, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  5: {owner: Grey, neighbours: [35, 37, 39], armies: 50, population: 4, workers: 16, defence: 0.3, aim: missiles}
  6: {owner: Rust, neighbours: [2, 25, 38], armies: 5, population: 10, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  7: {neighbours: [16, 32, 51], armies: 11, population: 85, workers: 16, defence: 0.3}
  8: {owner: Cy, neighbours: [14, 24, 42], armies: 23, population: 2, workers: 16, defence: 0.3, aim: effectiveness}
  9: {owner: Blue, neighbours: [39, 51, 53], armies: 46, population: 4, workers: 16, defence: 0.3, aim: missiles}
  10: {owner: Cy, neighbours: [42, 45, 51], armies: 0, population: 63, workers: 16, defence: 0.3, aim: missiles}
  11: {neighbours: [1, 20, 22, 41, 50], armies: 11, population: 107, workers: 16, defence: 0.3}
  12: {owner: Bo, neighbours: [15, 26, 46, 49], armies: 13, population: 2, workers: 16, defence: 0.3, aim: effectiveness}
  13: {owner: Red, neighbours: [21, 48], armies: 5, population: 123, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  14: {owner: Cy, neighbours: [8, 26, 29], armies: 1, population: 2, workers: 24, defence: 1.0, aim: effectiveness}
  15: {owner: Bo, neighbours: [12, 46, 49], armies: 0, population: 3, workers: 16, missiles: 5, defence: 0.3, aim: effectiveness}
  16: {owner: Plum, neighbours: [3, 7, 32], armies: 5, population: 123, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  17: {owner: Sand, neighbours: [2, 20, 30], armies: 5, population: 123, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  18: {owner: Teal, neighbours: [4, 44, 55], armies: 5, population: 38, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  19: {owner: Robot 12, neighbours: [33, 43, 44], armies: 0, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  20: {neighbours: [1, 11, 17, 33], armies: 11, population: 81, workers: 16, defence: 0.3}
  21: {owner: Red, neighbours: [13, 23, 43, 48], armies: 0, population: 23, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  22: {owner: Green, neighbours: [1, 11, 31, 35, 53], armies: 5, population: 42, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  23: {owner: Jade, neighbours: [21, 40, 52], armies: 5, population: 123, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  24: {owner: Robot 11, neighbours: [8, 27, 54], armies: 0, population: 5, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  25: {owner: Rust, neighbours: [6, 30, 34], armies: 5, population: 123, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  26: {neighbours: [12, 14, 28, 46], armies: 11, population: 70, workers: 16, defence: 0.3}
  27: {owner: Sand, neighbours: [24, 30, 31, 47, 54], armies: 24, population: 4, workers: 16, defence: 0.3, aim: missiles}
  28: {owner: Bo, neighbours: [26, 34, 54], armies: 23, population: 3, workers: 16, defence: 0.3, aim: missiles}
  29: {owner: Plum, neighbours: [3, 14, 32], armies: 34, population: 3, workers: 16, defence: 0.3, aim: missiles}
  30: {owner: Sand, neighbours: [1, 17, 25, 27, 54], armies: 5, population: 3, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  31: {owner: Green, neighbours: [22, 27, 47, 53], armies: 5, population: 123, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  32: {owner: Cy, neighbours: [3, 7, 16, 29, 42], armies: 28, population: 1, workers: 16, defence: 0.3, aim: missiles}
  33: {owner: Robot 12, neighbours: [19, 20, 40, 41], armies: 5, population: 123, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  34: {owner: Bo, neighbours: [25, 28, 38, 49, 54], armies: 26, population: 2, workers: 16, defence: 0.3, aim: missiles}
  35: {owner: Grey, neighbours: [5, 22, 39, 50, 53], armies: 5, population: 27, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  36: {neighbours: [55, 56], armies: 11, population: 74, workers: 16, defence: 0.3}
  37: {owner: Gold, neighbours: [5, 50, 56], armies: 5, population: 123, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  38: {owner: Rust, neighbours: [6, 34, 49], armies: 46, population: 2, workers: 16, defence: 0.3, aim: missiles}
  39: {owner: Grey, neighbours: [5, 9, 35, 53], armies: 5, population: 123, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  40: {owner: Jade, neighbours: [2, 23, 33, 52], armies: 5, population: 38, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  41: {neighbours: [4, 11, 33, 44, 50], armies: 9, population: 66, workers: 16, defence: 0.3}
  42: {owner: Cy, neighbours: [8, 10, 32, 47], armies: 40, population: 2, workers: 16, missiles: 5, defence: 0.3, aim: effectiveness}
  43: {owner: Ada, neighbours: [19, 21, 44], armies: 38, population: 4, workers: 16, defence: 0.3, aim: missiles}
  44: {owner: Ada, neighbours: [4, 18, 19, 41, 43], armies: 4, population: 2, workers: 24, defence: 1.0, aim: effectiveness}
  45: {owner: Blue, neighbours: [10, 47, 51, 53], armies: 5, population: 123, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  46: {owner: Bo, neighbours: [12, 15, 26], armies: 40, population: 2, workers: 16, defence: 0.3, aim: missiles}
  47: {owner: Cy, neighbours: [27, 31, 42, 45], armies: 1, population: 2, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  48: {neighbours: [13, 21, 52], armies: 11, population: 58, workers: 16, defence: 0.3}
  49: {owner: Bo, neighbours: [12, 15, 34, 38], armies: 43, population: 2, workers: 24, defence: 1.0, aim: effectiveness}
  50: {owner: Gold, neighbours: [4, 11, 35, 37, 41], armies: 0, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  51: {owner: Blue, neighbours: [7, 9, 10, 45], armies: 5, population: 23, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  52: {owner: Jade, neighbours: [23, 40, 48], armies: 50, population: 19, workers: 16, defence: 0.3, aim: missiles}
  53: {neighbours: [9, 22, 31, 35, 39, 45], armies: 11, population: 70, workers: 16, defence: 0.3}
  54: {owner: Robot 11, neighbours: [24, 27, 28, 30, 34], armies: 5, population: 123, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  55: {owner: Teal, neighbours: [18, 36, 56], armies: 5, population: 123, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  56: {neighbours: [36, 37, 55], armies: 11, population: 72, workers: 16, defence: 0.3}
