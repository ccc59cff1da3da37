format: 1
game: heads
variant: duel
turn: 1
seed: 111
turn_limit: 4
planner: 2
rules:
  robots_keep_head: true
  population_regrowth: 8
players:
  Ada: {kind: human, home: 24, stand_in: seize}
  Bo: {kind: human, home: 21, stand_in: seize}
  Red: {kind: robot, home: 33, head: 33, personality: auto}
  Green: {kind: robot, home: 46, head: 46, personality: average}
  Blue: {kind: robot, home: 14, head: 14, personality: cautious}
  Gold: {kind: robot, home: 36, head: 36, personality: aggressive}
  Grey: {kind: robot, home: 43, head: 43, personality: delay}
  Teal: {kind: robot, home: 49, head: 49, personality: seize}
  Plum: {kind: robot, home: 47, head: 47, personality: maneuver}
  Rust: {kind: robot, home: 32, head: 32, personality: ultra-cautious}
  Jade: {kind: robot, home: 10, head: 10, personality: berserk}
  Sand: {kind: robot, home: 45, head: 45, personality: incompetent}
provinces:
  1: {neighbours: [2, 11, 29, 49], armies: 7, population: 113, workers: 16, defence: 0.2, at: [398, 271]}
  2: {neighbours: [1, 39, 42, 46], armies: 7, population: 120, workers: 16, defence: 0.1, at: [342, 333]}
  3: {neighbours: [11, 24, 28, 33], armies: 7, population: 118, workers: 16, defence: 0.8, at: [413, 87]}
  4: {neighbours: [5, 16, 45], armies: 7, population: 102, workers: 16, defence: 0.1, at: [206, 78]}
  5: {neighbours: [4, 18, 27, 45], armies: 7, population: 122, workers: 16, defence: 0.3, at: [156, 187]}
  6: {neighbours: [7, 8, 20, 31], armies: 7, population: 108, workers: 16, defence: 1.0, at: [589, 252]}
  7: {neighbours: [6, 8, 31, 49], armies: 7, population: 75, workers: 16, defence: 0.8, at: [552, 339]}
  8: {neighbours: [6, 7, 11], armies: 7, population: 109, workers: 16, defence: 1.0, at: [498, 256]}
  9: {neighbours: [12, 22, 26, 46], armies: 7, population: 93, workers: 16, defence: 1.0, at: [445, 526]}
  10: {owner: Jade, neighbours: [23, 34, 41], armies: 20, population: 100, workers: 24, defence: 1.0, at: [649, 182]}
  11: {neighbours: [1, 3, 8, 20, 33], armies: 7, population: 129, workers: 16, defence: 0.8, at: [452, 156]}
  12: {neighbours: [9, 39, 47], armies: 7, population: 83, workers: 16, defence: 0.2, at: [332, 515]}
  13: {neighbours: [30, 36, 38], armies: 7, population: 119, workers: 16, defence: 0.5, at: [790, 449]}
  14: {owner: Blue, neighbours: [17, 38, 48], armies: 20, population: 100, workers: 24, defence: 1.0, at: [763, 356]}
  15: {neighbours: [21, 37, 40, 50], armies: 7, population: 78, workers: 16, defence: 0.3, at: [144, 507]}
  16: {neighbours: [4, 24, 27, 28], armies: 7, population: 86, workers: 16, defence: 0.5, at: [242, 165]}
  17: {neighbours: [14, 19, 31, 36, 43], armies: 7, population: 94, workers: 16, defence: 0.1, at: [692, 430]}
  18: {neighbours: [5, 27, 35], armies: 7, population: 74, workers: 16, defence: 0.1, at: [105, 266]}
  19: {neighbours: [17, 36, 43], armies: 7, population: 99, workers: 16, defence: 1.0, at: [634, 522]}
  20: {neighbours: [6, 11, 33, 41], armies: 7, population: 63, workers: 16, defence: 0.2, at: [544, 166]}
  21: {owner: Bo, neighbours: [15, 35, 40], armies: 20, population: 100, workers: 24, defence: 1.0, at: [92, 434]}
  22: {neighbours: [9, 26, 43], armies: 7, population: 75, workers: 16, defence: 0.5, at: [567, 540]}
  23: {neighbours: [10, 25, 34, 41], armies: 7, population: 103, workers: 16, defence: 0.3, at: [708, 82]}
  24: {owner: Ada, neighbours: [3, 16, 28, 29], armies: 20, population: 100, workers: 24, defence: 1.0, at: [358, 188]}
  25: {neighbours: [23, 32, 34], armies: 7, population: 54, workers: 16, defence: 0.1, at: [789, 74]}
  26: {neighbours: [9, 22, 43, 49], armies: 7, population: 104, workers: 16, defence: 0.8, at: [484, 453]}
  27: {neighbours: [5, 16, 18, 35], armies: 7, population: 64, workers: 16, defence: 0.1, at: [187, 277]}
  28: {neighbours: [3, 16, 24], armies: 7, population: 106, workers: 16, at: [310, 78]}
  29: {neighbours: [1, 24, 42], armies: 7, population: 52, workers: 16, defence: 0.1, at: [284, 246]}
  30: {neighbours: [13, 36], armies: 7, population: 84, workers: 16, at: [860, 535]}
  31: {neighbours: [6, 7, 17, 44], armies: 7, population: 55, workers: 16, defence: 0.3, at: [657, 342]}
  32: {owner: Rust, neighbours: [25, 34, 48], armies: 20, population: 100, workers: 24, defence: 1.0, at: [845, 191]}
  33: {owner: Red, neighbours: [3, 11, 20], armies: 20, population: 100, workers: 24, defence: 1.0, at: [491, 73]}
  34: {neighbours: [10, 23, 25, 32, 44], armies: 7, population: 102, workers: 16, defence: 0.2, at: [733, 183]}
  35: {neighbours: [18, 21, 27, 40, 42], armies: 7, population: 125, workers: 16, defence: 0.5, at: [165, 350]}
  36: {owner: Gold, neighbours: [13, 17, 19, 30], armies: 20, population: 100, workers: 24, defence: 1.0, at: [748, 524]}
  37: {neighbours: [15, 47, 50], armies: 7, population: 63, workers: 16, defence: 0.1, at: [189, 600]}
  38: {neighbours: [13, 14, 48], armies: 7, population: 65, workers: 16, defence: 0.1, at: [863, 366]}
  39: {neighbours: [2, 12, 40, 46, 47], armies: 7, population: 91, workers: 16, defence: 0.5, at: [309, 427]}
  40: {neighbours: [15, 21, 35, 39, 47], armies: 7, population: 76, workers: 16, defence: 0.8, at: [208, 431]}
  41: {neighbours: [10, 20, 23], armies: 7, population: 67, workers: 16, defence: 0.1, at: [583, 77]}
  42: {neighbours: [2, 29, 35], armies: 7, population: 106, workers: 16, defence: 0.1, at: [266, 343]}
  43: {owner: Grey, neighbours: [17, 19, 22, 26], armies: 20, population: 100, workers: 24, defence: 1.0, at: [600, 453]}
  44: {neighbours: [31, 34, 48], armies: 7, population: 125, workers: 16, defence: 0.1, at: [709, 279]}
  45: {owner: Sand, neighbours: [4, 5], armies: 20, population: 100, workers: 24, defence: 1.0, at: [108, 80]}
  46: {owner: Green, neighbours: [2, 9, 39], armies: 20, population: 100, workers: 24, defence: 1.0, at: [417, 440]}
  47: {owner: Plum, neighbours: [12, 37, 39, 40], armies: 20, population: 100, workers: 24, defence: 1.0, at: [240, 510]}
  48: {neighbours: [14, 32, 38, 44], armies: 7, population: 128, workers: 16, defence: 0.3, at: [798, 268]}
  49: {owner: Teal, neighbours: [1, 7, 26], armies: 20, population: 100, workers: 24, defence: 1.0, at: [454, 363]}
  50: {neighbours: [15, 37], armies: 7, population: 59, workers: 16, defence: 0.5, at: [85, 618]}
