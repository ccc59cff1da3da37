format: 1
game: free
variant: duel
turn: 8
seed: 110
turn_limit: 8
planner: 2
rules:
  population_regrowth: 8
players:
  Ada: {kind: human, home: 41, capital: 41, stand_in: auto, effectiveness: 90, eliminated_by: Red}
  Ada 2: {kind: human, side: Ada, home: 48, stand_in: auto, effectiveness: 90}
  Bo: {kind: human, home: 19, stand_in: cautious, effectiveness: 91}
  Bo 2: {kind: human, side: Bo, home: 45, stand_in: maneuver, effectiveness: 96}
  Red: {kind: robot, home: 26, personality: auto, effectiveness: 54}
  Green: {kind: robot, home: 60, capital: 60, personality: average, effectiveness: 72}
  Blue: {kind: robot, home: 3, personality: cautious, effectiveness: 68}
  Gold: {kind: robot, home: 12, personality: aggressive, effectiveness: 54}
  Grey: {kind: robot, home: 4, capital: 4, personality: delay, effectiveness: 62}
  Teal: {kind: robot, home: 50, personality: seize, effectiveness: 80}
  Plum: {kind: robot, home: 39, personality: maneuver, effectiveness: 54}
  Rust: {kind: robot, home: 5, personality: ultra-cautious, effectiveness: 56}
  Jade: {kind: robot, home: 38, capital: 38, personality: berserk, effectiveness: 72, eliminated_by: Red}
  Sand: {kind: robot, home: 53, personality: incompetent, effectiveness: 70}
  Robot 11: {kind: robot, home: 17, head: none, effectiveness: 80}
provinces:
  1: {owner: Ada 2, neighbours: [40, 45, 63], armies: 0, population: 11, workers: 16, missiles: 5, defence: 0.3, aim: effectiveness, at: [599, 594]}
  2: {owner: Bo 2, neighbours: [4, 10, 42, 62], armies: 0, population: 20, workers: 16, missiles: 20, defence: 0.2, aim: missiles, at: [907, 267]}
  3: {owner: Blue, neighbours: [8, 15, 23, 31, 43], armies: 40, population: 16, workers: 24, missiles: 48, defence: 1.0, aim: missiles, at: [583, 279]}
  4: {owner: Grey, neighbours: [2, 7, 62], armies: 25, population: 9, workers: 24, missiles: 48, defence: 1.0, aim: missiles, at: [867, 348]}
  5: {owner: Rust, neighbours: [9, 28, 35], armies: 23, population: 30, workers: 24, missiles: 48, defence: 1.0, aim: missiles, at: [187, 266]}
  6: {owner: Grey, neighbours: [27, 34, 48], armies: 1, population: 17, workers: 16, missiles: 5, defence: 0.5, aim: missiles, at: [915, 614]}
  7: {owner: Blue, neighbours: [4, 11, 24, 34, 37], armies: 25, population: 11, workers: 16, missiles: 15, defence: 0.8, aim: missiles, at: [815, 418]}
  8: {owner: Blue, neighbours: [3, 18, 23], armies: 0, population: 8, workers: 16, missiles: 15, defence: 0.3, aim: missiles, at: [536, 331]}
  9: {owner: Green, neighbours: [5, 28, 35, 46, 60], armies: 0, population: 17, workers: 16, missiles: 30, defence: 0.3, aim: missiles, at: [144, 176]}
  10: {owner: Bo, neighbours: [2, 19, 32], armies: 51, population: 17, workers: 16, missiles: 5, victory_points: 1, defence: 0.24, aim: effectiveness, at: [967, 186]}
  11: {owner: Blue, neighbours: [7, 18, 23, 37], armies: 0, population: 9, workers: 16, missiles: 20, defence: 0.1, aim: missiles, at: [714, 441]}
  12: {owner: Gold, neighbours: [15, 16, 25, 29], armies: 16, population: 8, workers: 24, defence: 1.06, aim: missiles, at: [493, 93]}
  13: {owner: Plum, neighbours: [31, 39, 42], armies: 0, population: 25, workers: 16, missiles: 25, defence: 0.1, aim: missiles, at: [733, 187]}
  14: {owner: Bo, neighbours: [19, 32, 64], armies: 25, population: 17, workers: 16, defence: 0.62, aim: defence, at: [812, 83]}
  15: {owner: Bo, neighbours: [3, 12, 16, 29, 31, 43], armies: 11, population: 9, workers: 16, missiles: 15, victory_points: 1, defence: 0.34, aim: defence, at: [561, 182]}
  16: {owner: Plum, neighbours: [12, 15, 64], armies: 0, population: 35, workers: 16, missiles: 30, defence: 0.1, aim: missiles, at: [611, 72]}
  17: {owner: Robot 11, neighbours: [30, 33, 59], armies: 5, population: 150, workers: 24, missiles: 48, defence: 1.0, aim: missiles, at: [91, 619]}
  18: {neighbours: [8, 11, 23, 41, 56, 63], armies: 40, population: 8, workers: 16, defence: 0.3, aim: effectiveness, at: [599, 453]}
  19: {owner: Bo, neighbours: [10, 14, 32], armies: 0, population: 11, workers: 24, missiles: 16, defence: 1.06, aim: effectiveness, at: [910, 70]}
  20: {owner: Rust, neighbours: [38, 49, 53, 57], armies: 0, population: 25, workers: 16, missiles: 25, defence: 0.1, aim: missiles, at: [199, 425]}
  21: {owner: Green, neighbours: [25, 28, 36, 60], armies: 0, population: 20, workers: 16, missiles: 30, aim: missiles, at: [284, 105]}
  22: {owner: Red, neighbours: [41, 52, 58], armies: 17, population: 9, workers: 16, missiles: 25, defence: 0.5, aim: missiles, at: [467, 524]}
  23: {owner: Plum, neighbours: [3, 8, 11, 18, 39], armies: 13, population: 10, workers: 16, missiles: 15, defence: 0.2, aim: missiles, at: [668, 361]}
  24: {owner: Blue, neighbours: [7, 27, 34, 63], armies: 5, population: 17, workers: 16, missiles: 5, defence: 1.0, aim: missiles, at: [764, 506]}
  25: {owner: Gold, neighbours: [12, 21, 36], armies: 5, population: 8, workers: 16, missiles: 25, defence: 0.3, aim: missiles, at: [402, 91]}
  26: {owner: Bo, neighbours: [43, 55, 56, 58], armies: 0, population: 25, workers: 24, missiles: 48, defence: 1.0, aim: defence, at: [454, 343]}
  27: {owner: Bo 2, neighbours: [6, 24, 45], armies: 5, population: 8, workers: 16, missiles: 5, victory_points: 1, defence: 0.2, aim: missiles, at: [795, 605]}
  28: {owner: Green, neighbours: [5, 9, 21, 36, 51], armies: 9, population: 8, workers: 16, missiles: 30, aim: missiles, at: [249, 158]}
  29: {owner: Rust, neighbours: [12, 15, 36, 43, 55], armies: 25, population: 9, workers: 16, missiles: 5, defence: 0.14, aim: missiles, at: [434, 177]}
  30: {owner: Robot 11, neighbours: [17, 33], armies: 5, population: 85, workers: 16, missiles: 30, defence: 1.0, aim: missiles, at: [162, 690]}
  31: {owner: Blue, neighbours: [3, 13, 15, 39, 64], armies: 29, population: 19, workers: 16, missiles: 10, defence: 0.24, aim: missiles, at: [640, 164]}
  32: {owner: Bo, neighbours: [10, 14, 19, 42], armies: 0, population: 17, workers: 16, defence: 0.66, aim: defence, at: [867, 168]}
  33: {owner: Robot 11, neighbours: [17, 30, 50, 59, 61], armies: 5, population: 103, workers: 16, missiles: 25, defence: 0.3, aim: missiles, at: [215, 627]}
  34: {owner: Bo 2, neighbours: [6, 7, 24, 47, 48], armies: 6, population: 9, workers: 16, missiles: 5, victory_points: 1, defence: 0.8, aim: missiles, at: [854, 536]}
  35: {owner: Rust, neighbours: [5, 9, 57], armies: 20, population: 11, workers: 16, missiles: 30, defence: 0.1, aim: missiles, at: [84, 266]}
  36: {owner: Green, neighbours: [21, 25, 28, 29, 51], armies: 12, population: 9, workers: 16, missiles: 25, defence: 0.8, aim: missiles, at: [345, 168]}
  37: {owner: Grey, neighbours: [7, 11, 42], armies: 11, population: 8, workers: 16, missiles: 25, aim: missiles, at: [742, 350]}
  38: {owner: Rust, neighbours: [20, 44, 51], armies: 0, population: 25, workers: 24, missiles: 48, defence: 1.0, aim: missiles, at: [233, 360]}
  39: {owner: Plum, neighbours: [13, 23, 31, 42], armies: 1, population: 36, workers: 24, missiles: 48, defence: 1.0, aim: missiles, at: [695, 253]}
  40: {owner: Ada 2, neighbours: [1, 41, 54], armies: 11, population: 16, workers: 16, missiles: 15, defence: 0.1, aim: missiles, at: [493, 610]}
  41: {owner: Red, neighbours: [18, 22, 40], armies: 5, population: 25, workers: 24, missiles: 32, defence: 1.0, aim: missiles, at: [558, 530]}
  42: {owner: Ada 2, neighbours: [2, 13, 32, 37, 39], armies: 9, population: 10, workers: 16, missiles: 25, defence: 0.1, aim: missiles, at: [791, 248]}
  43: {owner: Bo, neighbours: [3, 15, 26, 29], armies: 0, population: 59, workers: 16, missiles: 25, defence: 0.3, aim: defence, at: [501, 264]}
  44: {owner: Rust, neighbours: [38, 49, 51, 55, 58], armies: 1, population: 17, workers: 16, missiles: 30, victory_points: 1, defence: 0.3, aim: missiles, at: [367, 345]}
  45: {owner: Ada 2, neighbours: [1, 27, 63], armies: 12, population: 19, workers: 24, defence: 1.0, aim: effectiveness, at: [689, 624]}
  46: {owner: Green, neighbours: [9, 60], armies: 13, population: 16, workers: 16, missiles: 25, aim: missiles, at: [96, 72]}
  47: {owner: Bo 2, neighbours: [34, 48, 62], armies: 0, population: 25, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [882, 427]}
  48: {owner: Grey, neighbours: [6, 34, 47], armies: 0, population: 16, workers: 24, missiles: 24, defence: 1.0, aim: missiles, at: [932, 540]}
  49: {owner: Red, neighbours: [20, 44, 52, 58, 61], armies: 3, population: 16, workers: 16, missiles: 30, defence: 0.2, aim: missiles, at: [288, 421]}
  50: {owner: Teal, neighbours: [33, 52, 54], armies: 12, population: 9, workers: 24, missiles: 48, defence: 1.0, aim: missiles, at: [316, 618]}
  51: {owner: Gold, neighbours: [28, 36, 38, 44], armies: 4, population: 16, workers: 16, missiles: 25, defence: 0.2, aim: missiles, at: [285, 255]}
  52: {owner: Teal, neighbours: [22, 49, 50, 54, 61], armies: 51, population: 8, workers: 16, missiles: 30, victory_points: 1, defence: 0.1, aim: missiles, at: [340, 525]}
  53: {owner: Red, neighbours: [20, 57, 59], armies: 18, population: 16, workers: 24, missiles: 40, defence: 1.0, aim: missiles, at: [103, 444]}
  54: {neighbours: [40, 50, 52], armies: 45, population: 8, workers: 16, defence: 0.1, aim: missiles, at: [388, 596]}
  55: {owner: Rust, neighbours: [26, 29, 44], armies: 0, population: 26, workers: 16, missiles: 25, defence: 0.3, aim: missiles, at: [394, 276]}
  56: {owner: Plum, neighbours: [18, 26, 58], armies: 39, population: 8, workers: 16, missiles: 25, defence: 0.1, aim: missiles, at: [504, 438]}
  57: {owner: Rust, neighbours: [20, 35, 53], armies: 4, population: 25, workers: 16, missiles: 30, victory_points: 1, defence: 0.1, aim: missiles, at: [153, 352]}
  58: {owner: Bo, neighbours: [22, 26, 44, 49, 56], armies: 2, population: 46, workers: 16, missiles: 30, defence: 0.2, aim: defence, at: [403, 446]}
  59: {owner: Sand, neighbours: [17, 33, 53], armies: 3, population: 8, workers: 16, missiles: 25, defence: 0.3, aim: missiles, at: [156, 504]}
  60: {owner: Green, neighbours: [9, 21, 46], armies: 5, population: 8, workers: 24, missiles: 48, defence: 1.0, aim: missiles, at: [212, 86]}
  61: {owner: Robot 11, neighbours: [33, 49, 52], armies: 5, population: 53, workers: 16, missiles: 20, defence: 0.1, aim: missiles, at: [249, 514]}
  62: {owner: Bo 2, neighbours: [2, 4, 47], armies: 3, population: 61, workers: 16, missiles: 25, defence: 0.3, aim: missiles, at: [957, 334]}
  63: {owner: Red, neighbours: [1, 18, 24, 45], armies: 22, population: 10, workers: 16, missiles: 10, victory_points: 1, aim: missiles, at: [666, 522]}
  64: {owner: Plum, neighbours: [14, 16, 31], armies: 6, population: 20, workers: 16, missiles: 10, victory_points: 1, defence: 0.18, aim: missiles, at: [700, 72]}
