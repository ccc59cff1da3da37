format: 1
game: heads
variant: duel
turn: 2
seed: 22
turn_limit: 4
rules:
  robots_keep_head: true
personalities:
  raider: {base: maneuver, reserve_share: 0.05, contact_avoidance: 0.5}
players:
  Ada: {kind: human, home: 44, capital: 44, stand_in: auto, effectiveness: 92}
  Bo: {kind: human, home: 49, stand_in: cautious, effectiveness: 94}
  Cy: {kind: human, home: 14, stand_in: raider, effectiveness: 92}
  Red: {kind: robot, home: 13, head: 21, personality: auto, effectiveness: 96}
  Green: {kind: robot, home: 31, capital: 31, head: 22, personality: average, effectiveness: 96}
  Blue: {kind: robot, home: 45, head: 51, personality: cautious, effectiveness: 96}
  Gold: {kind: robot, home: 37, head: 50, personality: aggressive, effectiveness: 96}
  Grey: {kind: robot, home: 39, capital: 39, head: 35, personality: delay, effectiveness: 96}
  Teal: {kind: robot, home: 55, head: 18, personality: seize, effectiveness: 96}
  Plum: {kind: robot, home: 16, head: 3, personality: maneuver, effectiveness: 96}
  Rust: {kind: robot, home: 25, head: 6, personality: ultra-cautious, effectiveness: 96}
  Jade: {kind: robot, home: 23, head: 40, personality: berserk, effectiveness: 96}
  Sand: {kind: robot, home: 17, head: 30, personality: incompetent, effectiveness: 96}
  Robot 11: {kind: robot, home: 54, head: 24, personality: raider, effectiveness: 96}
  Robot 12: {kind: robot, home: 33, head: 19, effectiveness: 96}
provinces:
  1: {neighbours: [11, 20, 22, 30], armies: 9, population: 111, workers: 16, defence: 0.3}
  2: {neighbours: [6, 17, 40], armies: 9, population: 60, workers: 16, defence: 0.3}
  3: {owner: Plum, neighbours: [16, 29, 32], armies: 33, population: 24, workers: 16, defence: 0.3, aim: missiles}
  4: {owner: Ada, neighbours: [18, 41, 44, 50], armies: 14, population: 4, workers: 16, defence: 0.3, aim: missiles}
  5: {neighbours: [35, 37, 39], armies: 9, population: 99, workers: 16, defence: 0.3}
  6: {owner: Rust, neighbours: [2, 25, 38], armies: 35, population: 9, workers: 16, defence: 0.3, aim: missiles}
  7: {neighbours: [16, 32, 51], armies: 9, population: 85, workers: 16, defence: 0.3}
  8: {owner: Cy, neighbours: [14, 24, 42], armies: 23, population: 1, workers: 16, defence: 0.3, aim: effectiveness}
  9: {neighbours: [39, 51, 53], armies: 9, population: 99, workers: 16, defence: 0.3}
  10: {neighbours: [42, 45, 51], armies: 9, population: 57, workers: 16, defence: 0.3}
  11: {neighbours: [1, 20, 22, 41, 50], armies: 9, population: 107, workers: 16, defence: 0.3}
  12: {owner: Bo, neighbours: [15, 26, 46, 49], armies: 35, population: 1, workers: 16, defence: 0.3, aim: effectiveness}
  13: {owner: Red, neighbours: [21, 48], armies: 5, population: 111, workers: 24, defence: 1.0, aim: missiles}
  14: {owner: Cy, neighbours: [8, 26, 29], armies: 26, population: 1, workers: 24, defence: 1.0, aim: effectiveness}
  15: {owner: Bo, neighbours: [12, 46, 49], armies: 34, population: 2, workers: 16, defence: 0.3, aim: missiles}
  16: {owner: Plum, neighbours: [3, 7, 32], armies: 5, population: 111, workers: 24, defence: 1.0, aim: missiles}
  17: {owner: Sand, neighbours: [2, 20, 30], armies: 5, population: 111, workers: 24, defence: 1.0, aim: missiles}
  18: {owner: Teal, neighbours: [4, 44, 55], armies: 33, population: 34, workers: 16, defence: 0.3, aim: missiles}
  19: {owner: Robot 12, neighbours: [33, 43, 44], armies: 30, population: 3, workers: 16, defence: 0.3, aim: missiles}
  20: {neighbours: [1, 11, 17, 33], armies: 9, population: 81, workers: 16, defence: 0.3}
  21: {owner: Red, neighbours: [13, 23, 43, 48], armies: 38, population: 20, workers: 16, defence: 0.3, aim: missiles}
  22: {owner: Green, neighbours: [1, 11, 31, 35, 53], armies: 32, population: 38, workers: 16, defence: 0.3, aim: missiles}
  23: {owner: Jade, neighbours: [21, 40, 52], armies: 5, population: 111, workers: 24, defence: 1.0, aim: missiles}
  24: {owner: Robot 11, neighbours: [8, 27, 54], armies: 25, population: 4, workers: 16, defence: 0.3, aim: missiles}
  25: {owner: Rust, neighbours: [6, 30, 34], armies: 5, population: 111, workers: 24, defence: 1.0, aim: missiles}
  26: {neighbours: [12, 14, 28, 46], armies: 9, population: 70, workers: 16, defence: 0.3}
  27: {neighbours: [24, 30, 31, 47, 54], armies: 9, population: 79, workers: 16, defence: 0.3}
  28: {neighbours: [26, 34, 54], armies: 9, population: 74, workers: 16, defence: 0.3}
  29: {neighbours: [3, 14, 32], armies: 9, population: 78, workers: 16, defence: 0.3}
  30: {owner: Sand, neighbours: [1, 17, 25, 27, 54], armies: 32, population: 2, workers: 16, defence: 0.3, aim: missiles}
  31: {owner: Green, neighbours: [22, 27, 47, 53], armies: 5, population: 111, workers: 24, defence: 1.0, aim: missiles}
  32: {neighbours: [3, 7, 16, 29, 42], armies: 9, population: 60, workers: 16, defence: 0.3}
  33: {owner: Robot 12, neighbours: [19, 20, 40, 41], armies: 5, population: 111, workers: 24, defence: 1.0, aim: missiles}
  34: {neighbours: [25, 28, 38, 49, 54], armies: 9, population: 93, workers: 16, defence: 0.3}
  35: {owner: Grey, neighbours: [5, 22, 39, 50, 53], armies: 36, population: 24, workers: 16, defence: 0.3, aim: missiles}
  36: {neighbours: [55, 56], armies: 9, population: 74, workers: 16, defence: 0.3}
  37: {owner: Gold, neighbours: [5, 50, 56], armies: 5, population: 111, workers: 24, defence: 1.0, aim: missiles}
  38: {neighbours: [6, 34, 49], armies: 9, population: 73, workers: 16, defence: 0.3}
  39: {owner: Grey, neighbours: [5, 9, 35, 53], armies: 5, population: 111, workers: 24, defence: 1.0, aim: missiles}
  40: {owner: Jade, neighbours: [2, 23, 33, 52], armies: 36, population: 34, workers: 16, defence: 0.3, aim: missiles}
  41: {neighbours: [4, 11, 33, 44, 50], armies: 7, population: 66, workers: 16, defence: 0.3}
  42: {owner: Cy, neighbours: [8, 10, 32, 47], armies: 35, population: 1, workers: 16, defence: 0.3, aim: missiles}
  43: {neighbours: [19, 21, 44], armies: 9, population: 95, workers: 16, defence: 0.3}
  44: {owner: Ada, neighbours: [4, 18, 19, 41, 43], armies: 27, population: 1, workers: 24, defence: 1.0, aim: effectiveness}
  45: {owner: Blue, neighbours: [10, 47, 51, 53], armies: 5, population: 111, workers: 24, defence: 1.0, aim: missiles}
  46: {neighbours: [12, 15, 26], armies: 9, population: 105, workers: 16, defence: 0.3}
  47: {owner: Cy, neighbours: [27, 31, 42, 45], armies: 8, population: 109, workers: 16, defence: 0.3, aim: missiles}
  48: {neighbours: [13, 21, 52], armies: 9, population: 58, workers: 16, defence: 0.3}
  49: {owner: Bo, neighbours: [12, 15, 34, 38], armies: 31, population: 1, workers: 24, defence: 1.0, aim: effectiveness}
  50: {owner: Gold, neighbours: [4, 11, 35, 37, 41], armies: 36, population: 3, workers: 16, defence: 0.3, aim: missiles}
  51: {owner: Blue, neighbours: [7, 9, 10, 45], armies: 32, population: 20, workers: 16, defence: 0.3, aim: missiles}
  52: {neighbours: [23, 40, 48], armies: 9, population: 113, workers: 16, defence: 0.3}
  53: {neighbours: [9, 22, 31, 35, 39, 45], armies: 9, population: 70, workers: 16, defence: 0.3}
  54: {owner: Robot 11, neighbours: [24, 27, 28, 30, 34], armies: 5, population: 111, workers: 24, defence: 1.0, aim: missiles}
  55: {owner: Teal, neighbours: [18, 36, 56], armies: 5, population: 111, workers: 24, defence: 1.0, aim: missiles}
  56: {neighbours: [36, 37, 55], armies: 9, population: 72, workers: 16, defence: 0.3}
