format: 1
game: heads
variant: duel
turn: 5
seed: 22
turn_limit: 4
result:
  winner: Cy
  reason: most points at the turn limit
rules:
  robots_keep_head: true
personalities:
  raider: {base: maneuver, reserve_share: 0.05, contact_avoidance: 0.5}
players:
  Ada: {kind: human, home: 44, capital: 44, stand_in: auto, effectiveness: 87, eliminated_by: Teal}
  Bo: {kind: human, home: 49, stand_in: cautious}
  Cy: {kind: human, home: 14, stand_in: raider, effectiveness: 97}
  Red: {kind: robot, home: 13, head: none, personality: auto, effectiveness: 91}
  Green: {kind: robot, home: 31, capital: 31, head: none, personality: average, effectiveness: 87, eliminated_by: Blue}
  Blue: {kind: robot, home: 45, head: 31, personality: cautious, effectiveness: 87}
  Gold: {kind: robot, home: 37, head: none, personality: aggressive, effectiveness: 91}
  Grey: {kind: robot, home: 39, capital: 39, head: 56, personality: delay, effectiveness: 87}
  Teal: {kind: robot, home: 55, head: 44, personality: seize, effectiveness: 89}
  Plum: {kind: robot, home: 16, head: 8, personality: maneuver, effectiveness: 87}
  Rust: {kind: robot, home: 25, head: 34, personality: ultra-cautious, effectiveness: 89}
  Jade: {kind: robot, home: 23, head: 21, personality: berserk, effectiveness: 87}
  Sand: {kind: robot, home: 17, head: 47, personality: incompetent, effectiveness: 89}
  Robot 11: {kind: robot, home: 54, head: none, personality: raider, effectiveness: 91, eliminated_by: Cy}
  Robot 12: {kind: robot, home: 33, head: none, effectiveness: 91}
provinces:
  1: {neighbours: [11, 20, 22, 30], armies: 5, population: 21, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  2: {neighbours: [6, 17, 40], armies: 15, population: 60, workers: 16, defence: 0.3}
  3: {owner: Cy, neighbours: [16, 29, 32], armies: 2, population: 1, workers: 16, missiles: 5, defence: 0.3, aim: effectiveness}
  4: {owner: Teal, neighbours: [18, 41, 44, 50], armies: 5, population: 3, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  5: {owner: Grey, neighbours: [35, 37, 39], armies: 5, population: 6, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  6: {owner: Bo, neighbours: [2, 25, 38], armies: 7, population: 1, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  7: {neighbours: [16, 32, 51], armies: 15, population: 85, workers: 16, defence: 0.3}
  8: {owner: Plum, neighbours: [14, 24, 42], armies: 1, population: 4, workers: 16, defence: 0.3, aim: missiles}
  9: {owner: Blue, neighbours: [39, 51, 53], armies: 5, population: 6, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  10: {owner: Cy, neighbours: [42, 45, 51], armies: 1, population: 5, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  11: {neighbours: [1, 20, 22, 41, 50], armies: 5, population: 15, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  12: {owner: Bo, neighbours: [15, 26, 46, 49], armies: 0, population: 4, workers: 16, defence: 0.3, aim: effectiveness}
  13: {owner: Red, neighbours: [21, 48], armies: 5, population: 150, workers: 24, missiles: 24, defence: 1.0, aim: missiles}
  14: {owner: Plum, neighbours: [8, 26, 29], armies: 5, population: 4, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  15: {owner: Bo, neighbours: [12, 46, 49], armies: 0, population: 5, workers: 16, missiles: 5, defence: 0.3, aim: effectiveness}
  16: {owner: Cy, neighbours: [3, 7, 32], armies: 59, population: 1, workers: 24, missiles: 24, defence: 1.0, aim: missiles}
  17: {owner: Sand, neighbours: [2, 20, 30], armies: 5, population: 150, workers: 24, missiles: 24, defence: 1.0, aim: missiles}
  18: {owner: Teal, neighbours: [4, 44, 55], armies: 5, population: 47, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  19: {owner: Robot 12, neighbours: [33, 43, 44], armies: 0, population: 6, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  20: {neighbours: [1, 11, 17, 33], armies: 15, population: 81, workers: 16, defence: 0.3}
  21: {owner: Jade, neighbours: [13, 23, 43, 48], armies: 40, population: 1, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  22: {neighbours: [1, 11, 31, 35, 53], armies: 5, population: 52, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  23: {neighbours: [21, 40, 52], armies: 33, population: 4, workers: 24, missiles: 16, defence: 1.0, aim: missiles}
  24: {owner: Cy, neighbours: [8, 27, 54], armies: 1, population: 7, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  25: {owner: Cy, neighbours: [6, 30, 34], armies: 39, population: 1, workers: 24, missiles: 24, defence: 1.0, aim: missiles}
  26: {owner: Bo, neighbours: [12, 14, 28, 46], armies: 33, population: 4, workers: 16, defence: 0.34, aim: missiles}
  27: {owner: Sand, neighbours: [24, 30, 31, 47, 54], armies: 4, population: 6, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  28: {owner: Bo, neighbours: [26, 34, 54], armies: 24, population: 1, workers: 16, missiles: 5, defence: 0.34, aim: missiles}
  29: {owner: Plum, neighbours: [3, 14, 32], armies: 5, population: 5, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  30: {owner: Cy, neighbours: [1, 17, 25, 27, 54], armies: 0, population: 5, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  31: {owner: Blue, neighbours: [22, 27, 47, 53], armies: 55, population: 45, workers: 24, missiles: 24, defence: 1.0, aim: missiles}
  32: {owner: Cy, neighbours: [3, 7, 16, 29, 42], armies: 1, population: 3, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  33: {owner: Robot 12, neighbours: [19, 20, 40, 41], armies: 5, population: 150, workers: 24, missiles: 24, defence: 1.0, aim: missiles}
  34: {owner: Rust, neighbours: [25, 28, 38, 49, 54], armies: 10, population: 4, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  35: {owner: Grey, neighbours: [5, 22, 39, 50, 53], armies: 5, population: 34, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  36: {neighbours: [55, 56], armies: 15, population: 74, workers: 16, defence: 0.3}
  37: {owner: Grey, neighbours: [5, 50, 56], armies: 5, population: 34, workers: 24, missiles: 24, defence: 1.0, aim: missiles}
  38: {owner: Bo, neighbours: [6, 34, 49], armies: 2, population: 4, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  39: {owner: Grey, neighbours: [5, 9, 35, 53], armies: 5, population: 150, workers: 24, missiles: 24, defence: 1.0, aim: missiles}
  40: {neighbours: [2, 23, 33, 52], armies: 27, population: 3, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  41: {neighbours: [4, 11, 33, 44, 50], armies: 59, population: 3, workers: 16, defence: 0.3, aim: missiles}
  42: {owner: Cy, neighbours: [8, 10, 32, 47], armies: 55, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  43: {neighbours: [19, 21, 44], armies: 7, population: 5, workers: 16, missiles: 5, defence: 0.3, aim: effectiveness}
  44: {owner: Teal, neighbours: [4, 18, 19, 41, 43], armies: 2, population: 4, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  45: {owner: Blue, neighbours: [10, 47, 51, 53], armies: 5, population: 150, workers: 24, missiles: 24, defence: 1.0, aim: missiles}
  46: {owner: Bo, neighbours: [12, 15, 26], armies: 0, population: 4, workers: 16, missiles: 5, defence: 0.34, aim: defence}
  47: {owner: Sand, neighbours: [27, 31, 42, 45], armies: 19, population: 4, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  48: {owner: Jade, neighbours: [13, 21, 52], armies: 5, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  49: {owner: Bo, neighbours: [12, 15, 34, 38], armies: 12, population: 4, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  50: {owner: Gold, neighbours: [4, 11, 35, 37, 41], armies: 0, population: 6, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  51: {owner: Blue, neighbours: [7, 9, 10, 45], armies: 5, population: 29, workers: 16, missiles: 15, defence: 0.3, aim: missiles}
  52: {owner: Jade, neighbours: [23, 40, 48], armies: 5, population: 24, workers: 16, missiles: 10, defence: 0.3, aim: missiles}
  53: {owner: Blue, neighbours: [9, 22, 31, 35, 39, 45], armies: 5, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles}
  54: {owner: Cy, neighbours: [24, 27, 28, 30, 34], armies: 5, population: 5, workers: 24, missiles: 8, defence: 1.0, aim: missiles}
  55: {owner: Teal, neighbours: [18, 36, 56], armies: 5, population: 150, workers: 24, missiles: 24, defence: 1.0, aim: missiles}
  56: {owner: Grey, neighbours: [36, 37, 55], armies: 61, population: 1, workers: 16, defence: 0.3, aim: missiles}
