format: 1
game: heads
variant: duel
turn: 5
seed: 111
turn_limit: 4
planner: 2
result:
  winner: none
  reason: level on points at the turn limit
rules:
  robots_keep_head: true
  population_regrowth: 8
players:
  Ada: {kind: human, home: 24, stand_in: seize}
  Bo: {kind: human, home: 21, stand_in: seize}
  Red: {kind: robot, home: 33, head: none, personality: auto, effectiveness: 91, eliminated_by: Ada}
  Green: {kind: robot, home: 46, head: 24, personality: average, effectiveness: 87}
  Blue: {kind: robot, home: 14, head: none, personality: cautious, effectiveness: 93}
  Gold: {kind: robot, home: 36, head: 30, personality: aggressive, effectiveness: 91}
  Grey: {kind: robot, home: 43, head: 22, personality: delay, effectiveness: 89}
  Teal: {kind: robot, home: 49, head: 6, personality: seize, effectiveness: 87}
  Plum: {kind: robot, home: 47, head: 12, personality: maneuver, effectiveness: 91}
  Rust: {kind: robot, home: 32, head: none, personality: ultra-cautious, effectiveness: 87}
  Jade: {kind: robot, home: 10, head: 32, personality: berserk, effectiveness: 87}
  Sand: {kind: robot, home: 45, head: none, personality: incompetent, effectiveness: 89}
provinces:
  1: {owner: Teal, neighbours: [2, 11, 29, 49], armies: 5, population: 59, workers: 16, missiles: 15, defence: 0.2, aim: missiles, at: [398, 271]}
  2: {owner: Green, neighbours: [1, 39, 42, 46], armies: 5, population: 70, workers: 16, missiles: 15, defence: 0.1, aim: missiles, at: [342, 333]}
  3: {owner: Ada, neighbours: [11, 24, 28, 33], armies: 2, population: 20, workers: 16, missiles: 5, defence: 0.8, aim: effectiveness, at: [413, 87]}
  4: {owner: Ada, neighbours: [5, 16, 45], armies: 22, population: 20, workers: 16, missiles: 5, defence: 0.1, aim: missiles, at: [206, 78]}
  5: {owner: Sand, neighbours: [4, 18, 27, 45], armies: 5, population: 59, workers: 16, missiles: 10, defence: 0.3, aim: missiles, at: [156, 187]}
  6: {owner: Teal, neighbours: [7, 8, 20, 31], armies: 34, population: 21, workers: 16, defence: 1.0, aim: missiles, at: [589, 252]}
  7: {neighbours: [6, 8, 31, 49], armies: 15, population: 75, workers: 16, defence: 0.8, at: [552, 339]}
  8: {owner: Teal, neighbours: [6, 7, 11], armies: 5, population: 32, workers: 16, missiles: 5, defence: 1.0, aim: missiles, at: [498, 256]}
  9: {owner: Grey, neighbours: [12, 22, 26, 46], armies: 5, population: 26, workers: 16, missiles: 10, defence: 1.0, aim: missiles, at: [445, 526]}
  10: {owner: Jade, neighbours: [23, 34, 41], armies: 5, population: 150, workers: 24, missiles: 24, defence: 1.0, aim: missiles, at: [649, 182]}
  11: {owner: Ada, neighbours: [1, 3, 8, 20, 33], armies: 42, population: 69, workers: 16, missiles: 10, defence: 0.8, aim: missiles, at: [452, 156]}
  12: {owner: Plum, neighbours: [9, 39, 47], armies: 45, population: 30, workers: 16, missiles: 10, defence: 0.2, aim: missiles, at: [332, 515]}
  13: {owner: Gold, neighbours: [30, 36, 38], armies: 5, population: 69, workers: 16, missiles: 15, defence: 0.5, aim: missiles, at: [790, 449]}
  14: {owner: Blue, neighbours: [17, 38, 48], armies: 0, population: 150, workers: 24, missiles: 24, defence: 1.0, aim: missiles, at: [763, 356]}
  15: {owner: Bo, neighbours: [21, 37, 40, 50], armies: 22, population: 20, workers: 16, defence: 0.3, aim: effectiveness, at: [144, 507]}
  16: {owner: Ada, neighbours: [4, 24, 27, 28], armies: 0, population: 20, workers: 16, defence: 0.5, aim: missiles, at: [242, 165]}
  17: {neighbours: [14, 19, 31, 36, 43], armies: 15, population: 94, workers: 16, defence: 0.1, at: [692, 430]}
  18: {owner: Ada, neighbours: [5, 27, 35], armies: 27, population: 11, workers: 16, missiles: 5, defence: 0.1, aim: missiles, at: [105, 266]}
  19: {neighbours: [17, 36, 43], armies: 15, population: 99, workers: 16, defence: 1.0, at: [634, 522]}
  20: {neighbours: [6, 11, 33, 41], armies: 15, population: 63, workers: 16, defence: 0.2, at: [544, 166]}
  21: {owner: Bo, neighbours: [15, 35, 40], armies: 0, population: 9, workers: 24, defence: 1.0, aim: missiles, at: [92, 434]}
  22: {owner: Grey, neighbours: [9, 26, 43], armies: 32, population: 20, workers: 16, missiles: 5, defence: 0.5, aim: missiles, at: [567, 540]}
  23: {owner: Jade, neighbours: [10, 25, 34, 41], armies: 5, population: 45, workers: 16, missiles: 15, defence: 0.3, aim: missiles, at: [708, 82]}
  24: {owner: Green, neighbours: [3, 16, 28, 29], armies: 51, population: 9, workers: 24, missiles: 8, defence: 1.0, aim: missiles, at: [358, 188]}
  25: {owner: Jade, neighbours: [23, 32, 34], armies: 5, population: 19, workers: 16, missiles: 5, defence: 0.1, aim: missiles, at: [789, 74]}
  26: {owner: Grey, neighbours: [9, 22, 43, 49], armies: 5, population: 46, workers: 16, missiles: 15, defence: 0.8, aim: missiles, at: [484, 453]}
  27: {owner: Ada, neighbours: [5, 16, 18, 35], armies: 24, population: 16, workers: 16, missiles: 10, defence: 0.1, aim: missiles, at: [187, 277]}
  28: {owner: Ada, neighbours: [3, 16, 24], armies: 11, population: 8, workers: 16, missiles: 10, aim: effectiveness, at: [310, 78]}
  29: {owner: Green, neighbours: [1, 24, 42], armies: 5, population: 16, workers: 16, missiles: 10, defence: 0.1, aim: missiles, at: [284, 246]}
  30: {owner: Gold, neighbours: [13, 36], armies: 40, population: 25, workers: 16, missiles: 10, aim: missiles, at: [860, 535]}
  31: {owner: Rust, neighbours: [6, 7, 17, 44], armies: 0, population: 20, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [657, 342]}
  32: {owner: Jade, neighbours: [25, 34, 48], armies: 56, population: 67, workers: 24, missiles: 24, defence: 1.0, aim: missiles, at: [845, 191]}
  33: {owner: Ada, neighbours: [3, 11, 20], armies: 0, population: 150, workers: 24, missiles: 24, defence: 1.0, aim: missiles, at: [491, 73]}
  34: {owner: Jade, neighbours: [10, 23, 25, 32, 44], armies: 5, population: 33, workers: 16, missiles: 10, defence: 0.2, aim: missiles, at: [733, 183]}
  35: {owner: Bo, neighbours: [18, 21, 27, 40, 42], armies: 17, population: 26, workers: 16, missiles: 10, defence: 0.5, aim: missiles, at: [165, 350]}
  36: {owner: Gold, neighbours: [13, 17, 19, 30], armies: 5, population: 150, workers: 24, missiles: 24, defence: 1.0, aim: missiles, at: [748, 524]}
  37: {owner: Bo, neighbours: [15, 47, 50], armies: 2, population: 30, workers: 16, missiles: 10, defence: 0.1, aim: missiles, at: [189, 600]}
  38: {neighbours: [13, 14, 48], armies: 15, population: 65, workers: 16, defence: 0.1, at: [863, 366]}
  39: {owner: Bo, neighbours: [2, 12, 40, 46, 47], armies: 3, population: 41, workers: 16, missiles: 15, defence: 0.5, aim: missiles, at: [309, 427]}
  40: {neighbours: [15, 21, 35, 39, 47], armies: 15, population: 76, workers: 16, defence: 0.8, at: [208, 431]}
  41: {neighbours: [10, 20, 23], armies: 15, population: 67, workers: 16, defence: 0.1, at: [583, 77]}
  42: {owner: Bo, neighbours: [2, 29, 35], armies: 0, population: 8, workers: 16, missiles: 10, defence: 0.1, aim: missiles, at: [266, 343]}
  43: {owner: Grey, neighbours: [17, 19, 22, 26], armies: 5, population: 150, workers: 24, missiles: 24, defence: 1.0, aim: missiles, at: [600, 453]}
  44: {owner: Rust, neighbours: [31, 34, 48], armies: 5, population: 63, workers: 16, missiles: 10, defence: 0.1, aim: missiles, at: [709, 279]}
  45: {owner: Sand, neighbours: [4, 5], armies: 4, population: 150, workers: 24, missiles: 24, defence: 1.0, aim: missiles, at: [108, 80]}
  46: {owner: Green, neighbours: [2, 9, 39], armies: 5, population: 150, workers: 24, missiles: 24, defence: 1.0, aim: missiles, at: [417, 440]}
  47: {owner: Bo, neighbours: [12, 37, 39, 40], armies: 54, population: 10, workers: 24, missiles: 8, defence: 1.0, aim: missiles, at: [240, 510]}
  48: {owner: Rust, neighbours: [14, 32, 38, 44], armies: 5, population: 82, workers: 16, missiles: 15, defence: 0.3, aim: missiles, at: [798, 268]}
  49: {owner: Teal, neighbours: [1, 7, 26], armies: 5, population: 150, workers: 24, missiles: 24, defence: 1.0, aim: missiles, at: [454, 363]}
  50: {owner: Bo, neighbours: [15, 37], armies: 0, population: 16, workers: 16, missiles: 10, defence: 0.5, aim: effectiveness, at: [85, 618]}
