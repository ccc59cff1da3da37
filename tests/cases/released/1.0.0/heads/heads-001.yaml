format: 1
game: heads
variant: duel
turn: 1
seed: 22
turn_limit: 4
rules: {robots_keep_head: true}
personalities:
  raider: {base: maneuver, reserve_share: 0.05, contact_avoidance: 0.5}
players:
  Ada: {kind: human, home: 44, capital: 44, stand_in: auto}
  Bo: {kind: human, home: 49, stand_in: cautious}
  Cy: {kind: human, home: 14, stand_in: raider}
  Red: {kind: robot, home: 13, personality: auto}
  Green: {kind: robot, home: 31, capital: 31, personality: average}
  Blue: {kind: robot, home: 45, personality: cautious}
  Gold: {kind: robot, home: 37, personality: aggressive}
  Grey: {kind: robot, home: 39, capital: 39, personality: delay}
  Teal: {kind: robot, home: 55, personality: seize}
  Plum: {kind: robot, home: 16, personality: maneuver}
  Rust: {kind: robot, home: 25, personality: ultra-cautious}
  Jade: {kind: robot, home: 23, personality: berserk}
  Sand: {kind: robot, home: 17, personality: incompetent}
  Robot 11: {kind: robot, home: 54, personality: raider}
  Robot 12: {kind: robot, home: 33, head: 33}
provinces:
  1: {neighbours: [11, 20, 22, 30], armies: 7, population: 111, workers: 16, defence: 0.3}
  2: {neighbours: [6, 17, 40], armies: 7, population: 60, workers: 16, defence: 0.3}
  3: {neighbours: [16, 29, 32], armies: 7, population: 117, workers: 16, defence: 0.3}
  4: {neighbours: [18, 41, 44, 50], armies: 7, population: 59, workers: 16, defence: 0.3}
  5: {neighbours: [35, 37, 39], armies: 7, population: 99, workers: 16, defence: 0.3}
  6: {neighbours: [2, 25, 38], armies: 7, population: 104, workers: 16, defence: 0.3}
  7: {neighbours: [16, 32, 51], armies: 7, population: 85, workers: 16, defence: 0.3}
  8: {neighbours: [14, 24, 42], armies: 7, population: 88, workers: 16, defence: 0.3}
  9: {neighbours: [39, 51, 53], armies: 7, population: 99, workers: 16, defence: 0.3}
  10: {neighbours: [42, 45, 51], armies: 7, population: 57, workers: 16, defence: 0.3}
  11: {neighbours: [1, 20, 22, 41, 50], armies: 7, population: 107, workers: 16, defence: 0.3}
  12: {neighbours: [15, 26, 46, 49], armies: 7, population: 128, workers: 16, defence: 0.3}
  13: {owner: Red, neighbours: [21, 48], armies: 20, population: 100, workers: 24, defence: 1.0}
  14: {owner: Cy, neighbours: [8, 26, 29], armies: 20, population: 100, workers: 24, defence: 1.0}
  15: {neighbours: [12, 46, 49], armies: 7, population: 125, workers: 16, defence: 0.3}
  16: {owner: Plum, neighbours: [3, 7, 32], armies: 20, population: 100, workers: 24, defence: 1.0}
  17: {owner: Sand, neighbours: [2, 20, 30], armies: 20, population: 100, workers: 24, defence: 1.0}
  18: {neighbours: [4, 44, 55], armies: 7, population: 126, workers: 16, defence: 0.3}
  19: {neighbours: [33, 43, 44], armies: 7, population: 82, workers: 16, defence: 0.3}
  20: {neighbours: [1, 11, 17, 33], armies: 7, population: 81, workers: 16, defence: 0.3}
  21: {neighbours: [13, 23, 43, 48], armies: 7, population: 114, workers: 16, defence: 0.3}
  22: {neighbours: [1, 11, 31, 35, 53], armies: 7, population: 130, workers: 16, defence: 0.3}
  23: {owner: Jade, neighbours: [21, 40, 52], armies: 20, population: 100, workers: 24, defence: 1.0}
  24: {neighbours: [8, 27, 54], armies: 7, population: 87, workers: 16, defence: 0.3}
  25: {owner: Rust, neighbours: [6, 30, 34], armies: 20, population: 100, workers: 24, defence: 1.0}
  26: {neighbours: [12, 14, 28, 46], armies: 7, population: 70, workers: 16, defence: 0.3}
  27: {neighbours: [24, 30, 31, 47, 54], armies: 7, population: 79, workers: 16, defence: 0.3}
  28: {neighbours: [26, 34, 54], armies: 7, population: 74, workers: 16, defence: 0.3}
  29: {neighbours: [3, 14, 32], armies: 7, population: 78, workers: 16, defence: 0.3}
  30: {neighbours: [1, 17, 25, 27, 54], armies: 7, population: 77, workers: 16, defence: 0.3}
  31: {owner: Green, neighbours: [22, 27, 47, 53], armies: 20, population: 100, workers: 24, defence: 1.0}
  32: {neighbours: [3, 7, 16, 29, 42], armies: 7, population: 60, workers: 16, defence: 0.3}
  33: {owner: Robot 12, neighbours: [19, 20, 40, 41], armies: 20, population: 100, workers: 24, defence: 1.0}
  34: {neighbours: [25, 28, 38, 49, 54], armies: 7, population: 93, workers: 16, defence: 0.3}
  35: {neighbours: [5, 22, 39, 50, 53], armies: 7, population: 117, workers: 16, defence: 0.3}
  36: {neighbours: [55, 56], armies: 7, population: 74, workers: 16, defence: 0.3}
  37: {owner: Gold, neighbours: [5, 50, 56], armies: 20, population: 100, workers: 24, defence: 1.0}
  38: {neighbours: [6, 34, 49], armies: 7, population: 73, workers: 16, defence: 0.3}
  39: {owner: Grey, neighbours: [5, 9, 35, 53], armies: 20, population: 100, workers: 24, defence: 1.0}
  40: {neighbours: [2, 23, 33, 52], armies: 7, population: 126, workers: 16, defence: 0.3}
  41: {neighbours: [4, 11, 33, 44, 50], armies: 7, population: 66, workers: 16, defence: 0.3}
  42: {neighbours: [8, 10, 32, 47], armies: 7, population: 128, workers: 16, defence: 0.3}
  43: {neighbours: [19, 21, 44], armies: 7, population: 95, workers: 16, defence: 0.3}
  44: {owner: Ada, neighbours: [4, 18, 19, 41, 43], armies: 20, population: 100, workers: 24, defence: 1.0}
  45: {owner: Blue, neighbours: [10, 47, 51, 53], armies: 20, population: 100, workers: 24, defence: 1.0}
  46: {neighbours: [12, 15, 26], armies: 7, population: 105, workers: 16, defence: 0.3}
  47: {neighbours: [27, 31, 42, 45], armies: 7, population: 99, workers: 16, defence: 0.3}
  48: {neighbours: [13, 21, 52], armies: 7, population: 58, workers: 16, defence: 0.3}
  49: {owner: Bo, neighbours: [12, 15, 34, 38], armies: 20, population: 100, workers: 24, defence: 1.0}
  50: {neighbours: [4, 11, 35, 37, 41], armies: 7, population: 98, workers: 16, defence: 0.3}
  51: {neighbours: [7, 9, 10, 45], armies: 7, population: 114, workers: 16, defence: 0.3}
  52: {neighbours: [23, 40, 48], armies: 7, population: 113, workers: 16, defence: 0.3}
  53: {neighbours: [9, 22, 31, 35, 39, 45], armies: 7, population: 70, workers: 16, defence: 0.3}
  54: {owner: Robot 11, neighbours: [24, 27, 28, 30, 34], armies: 20, population: 100, workers: 24, defence: 1.0}
  55: {owner: Teal, neighbours: [18, 36, 56], armies: 20, population: 100, workers: 24, defence: 1.0}
  56: {neighbours: [36, 37, 55], armies: 7, population: 72, workers: 16, defence: 0.3}
