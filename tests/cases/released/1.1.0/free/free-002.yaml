format: 1
game: free
variant: duel
turn: 2
seed: 110
turn_limit: 8
planner: 2
rules:
  population_regrowth: 8
players:
  Ada: {kind: human, home: 41, capital: 41, stand_in: auto, effectiveness: 92}
  Ada 2: {kind: human, side: Ada, home: 48, stand_in: auto, effectiveness: 96}
  Bo: {kind: human, home: 19, stand_in: cautious, effectiveness: 96}
  Bo 2: {kind: human, side: Bo, home: 45, stand_in: maneuver, effectiveness: 92}
  Red: {kind: robot, home: 26, personality: auto, effectiveness: 92}
  Green: {kind: robot, home: 60, capital: 60, personality: average, effectiveness: 92}
  Blue: {kind: robot, home: 3, personality: cautious, effectiveness: 96}
  Gold: {kind: robot, home: 12, personality: aggressive, effectiveness: 92}
  Grey: {kind: robot, home: 4, capital: 4, personality: delay, effectiveness: 96}
  Teal: {kind: robot, home: 50, personality: seize, effectiveness: 94}
  Plum: {kind: robot, home: 39, personality: maneuver, effectiveness: 92}
  Rust: {kind: robot, home: 5, personality: ultra-cautious, effectiveness: 94}
  Jade: {kind: robot, home: 38, capital: 38, personality: berserk, effectiveness: 92}
  Sand: {kind: robot, home: 53, personality: incompetent, effectiveness: 92}
  Robot 11: {kind: robot, home: 17, head: 30, effectiveness: 96}
provinces:
  1: {neighbours: [40, 45, 63], armies: 9, population: 100, workers: 16, defence: 0.3, at: [599, 594]}
  2: {neighbours: [4, 10, 42, 62], armies: 9, population: 98, workers: 16, defence: 0.2, at: [907, 267]}
  3: {owner: Blue, neighbours: [8, 15, 23, 31, 43], armies: 31, population: 8, workers: 24, defence: 1.0, aim: missiles, at: [583, 279]}
  4: {owner: Grey, neighbours: [2, 7, 62], armies: 30, population: 8, workers: 24, defence: 1.0, aim: missiles, at: [867, 348]}
  5: {owner: Rust, neighbours: [9, 28, 35], armies: 31, population: 8, workers: 24, defence: 1.0, aim: missiles, at: [187, 266]}
  6: {neighbours: [27, 34, 48], armies: 9, population: 125, workers: 16, defence: 0.5, at: [915, 614]}
  7: {owner: Grey, neighbours: [4, 11, 24, 34, 37], armies: 42, population: 10, workers: 16, defence: 0.8, aim: missiles, at: [815, 418]}
  8: {neighbours: [3, 18, 23], armies: 9, population: 54, workers: 16, defence: 0.3, at: [536, 331]}
  9: {owner: Sand, neighbours: [5, 28, 35, 46, 60], armies: 46, population: 9, workers: 16, defence: 0.3, aim: missiles, at: [144, 176]}
  10: {owner: Bo, neighbours: [2, 19, 32], armies: 38, population: 11, workers: 16, victory_points: 1, defence: 0.2, aim: effectiveness, at: [967, 186]}
  11: {neighbours: [7, 18, 23, 37], armies: 9, population: 79, workers: 16, defence: 0.1, at: [714, 441]}
  12: {owner: Gold, neighbours: [15, 16, 25, 29], armies: 27, population: 8, workers: 24, defence: 1.0, aim: missiles, at: [493, 93]}
  13: {neighbours: [31, 39, 42], armies: 9, population: 62, workers: 16, defence: 0.1, at: [733, 187]}
  14: {neighbours: [19, 32, 64], armies: 9, population: 111, workers: 16, defence: 0.5, at: [812, 83]}
  15: {owner: Blue, neighbours: [3, 12, 16, 29, 31, 43], armies: 32, population: 10, workers: 16, victory_points: 1, defence: 0.3, aim: missiles, at: [561, 182]}
  16: {owner: Plum, neighbours: [12, 15, 64], armies: 25, population: 10, workers: 16, defence: 0.1, aim: missiles, at: [611, 72]}
  17: {owner: Robot 11, neighbours: [30, 33, 59], armies: 5, population: 118, workers: 24, defence: 1.0, aim: missiles, at: [91, 619]}
  18: {owner: Ada, neighbours: [8, 11, 23, 41, 56, 63], armies: 18, population: 11, workers: 16, defence: 0.3, aim: effectiveness, at: [599, 453]}
  19: {owner: Bo, neighbours: [10, 14, 32], armies: 31, population: 8, workers: 24, defence: 1.0, aim: effectiveness, at: [910, 70]}
  20: {neighbours: [38, 49, 53, 57], armies: 9, population: 100, workers: 16, defence: 0.1, at: [199, 425]}
  21: {owner: Rust, neighbours: [25, 28, 36, 60], armies: 38, population: 11, workers: 16, aim: missiles, at: [284, 105]}
  22: {neighbours: [41, 52, 58], armies: 9, population: 123, workers: 16, defence: 0.5, at: [467, 524]}
  23: {neighbours: [3, 8, 11, 18, 39], armies: 9, population: 75, workers: 16, defence: 0.2, at: [668, 361]}
  24: {owner: Bo 2, neighbours: [7, 27, 34, 63], armies: 28, population: 11, workers: 16, defence: 1.0, aim: effectiveness, at: [764, 506]}
  25: {neighbours: [12, 21, 36], armies: 9, population: 70, workers: 16, defence: 0.3, at: [402, 91]}
  26: {owner: Red, neighbours: [43, 55, 56, 58], armies: 2, population: 118, workers: 24, defence: 1.0, aim: missiles, at: [454, 343]}
  27: {neighbours: [6, 24, 45], armies: 3, population: 75, workers: 16, victory_points: 1, defence: 0.2, at: [795, 605]}
  28: {owner: Rust, neighbours: [5, 9, 21, 36, 51], armies: 27, population: 8, workers: 16, aim: missiles, at: [249, 158]}
  29: {neighbours: [12, 15, 36, 43, 55], armies: 9, population: 73, workers: 16, defence: 0.1, at: [434, 177]}
  30: {owner: Robot 11, neighbours: [17, 33], armies: 34, population: 15, workers: 16, defence: 1.0, aim: missiles, at: [162, 690]}
  31: {owner: Plum, neighbours: [3, 13, 15, 39, 64], armies: 30, population: 10, workers: 16, defence: 0.2, aim: missiles, at: [640, 164]}
  32: {neighbours: [10, 14, 19, 42], armies: 9, population: 65, workers: 16, defence: 0.5, at: [867, 168]}
  33: {neighbours: [17, 30, 50, 59, 61], armies: 9, population: 122, workers: 16, defence: 0.3, at: [215, 627]}
  34: {owner: Ada 2, neighbours: [6, 7, 24, 47, 48], armies: 40, population: 11, workers: 16, victory_points: 1, defence: 0.8, aim: effectiveness, at: [854, 536]}
  35: {owner: Sand, neighbours: [5, 9, 57], armies: 0, population: 65, workers: 16, defence: 0.1, aim: missiles, at: [84, 266]}
  36: {neighbours: [21, 25, 28, 29, 51], armies: 9, population: 63, workers: 16, defence: 0.8, at: [345, 168]}
  37: {neighbours: [7, 11, 42], armies: 9, population: 70, workers: 16, at: [742, 350]}
  38: {owner: Jade, neighbours: [20, 44, 51], armies: 1, population: 118, workers: 24, defence: 1.0, aim: missiles, at: [233, 360]}
  39: {owner: Plum, neighbours: [13, 23, 31, 42], armies: 28, population: 8, workers: 24, defence: 1.0, aim: missiles, at: [695, 253]}
  40: {neighbours: [1, 41, 54], armies: 9, population: 114, workers: 16, defence: 0.1, at: [493, 610]}
  41: {owner: Ada, neighbours: [18, 22, 40], armies: 27, population: 8, workers: 24, defence: 1.0, aim: effectiveness, at: [558, 530]}
  42: {neighbours: [2, 13, 32, 37, 39], armies: 9, population: 90, workers: 16, defence: 0.1, at: [791, 248]}
  43: {neighbours: [3, 15, 26, 29], armies: 9, population: 105, workers: 16, defence: 0.3, at: [501, 264]}
  44: {owner: Jade, neighbours: [38, 49, 51, 55, 58], armies: 29, population: 11, workers: 16, victory_points: 1, defence: 0.3, aim: missiles, at: [367, 345]}
  45: {owner: Bo 2, neighbours: [1, 27, 63], armies: 28, population: 8, workers: 24, defence: 1.0, aim: effectiveness, at: [689, 624]}
  46: {neighbours: [9, 60], armies: 9, population: 74, workers: 16, at: [96, 72]}
  47: {neighbours: [34, 48, 62], armies: 9, population: 130, workers: 16, defence: 0.3, at: [882, 427]}
  48: {owner: Ada 2, neighbours: [6, 34, 47], armies: 27, population: 8, workers: 24, defence: 1.0, aim: effectiveness, at: [932, 540]}
  49: {owner: Teal, neighbours: [20, 44, 52, 58, 61], armies: 38, population: 10, workers: 16, defence: 0.2, aim: missiles, at: [288, 421]}
  50: {owner: Teal, neighbours: [33, 52, 54], armies: 28, population: 8, workers: 24, defence: 1.0, aim: missiles, at: [316, 618]}
  51: {neighbours: [28, 36, 38, 44], armies: 9, population: 52, workers: 16, defence: 0.2, at: [285, 255]}
  52: {owner: Teal, neighbours: [22, 49, 50, 54, 61], armies: 32, population: 10, workers: 16, victory_points: 1, defence: 0.1, aim: missiles, at: [340, 525]}
  53: {owner: Sand, neighbours: [20, 57, 59], armies: 25, population: 8, workers: 24, defence: 1.0, aim: missiles, at: [103, 444]}
  54: {neighbours: [40, 50, 52], armies: 9, population: 72, workers: 16, defence: 0.1, at: [388, 596]}
  55: {neighbours: [26, 29, 44], armies: 9, population: 84, workers: 16, defence: 0.3, at: [394, 276]}
  56: {neighbours: [18, 26, 58], armies: 9, population: 70, workers: 16, defence: 0.1, at: [504, 438]}
  57: {owner: Sand, neighbours: [20, 35, 53], armies: 20, population: 9, workers: 16, victory_points: 1, defence: 0.1, aim: missiles, at: [153, 352]}
  58: {owner: Red, neighbours: [22, 26, 44, 49, 56], armies: 26, population: 11, workers: 16, defence: 0.2, aim: missiles, at: [403, 446]}
  59: {neighbours: [17, 33, 53], armies: 9, population: 56, workers: 16, defence: 0.3, at: [156, 504]}
  60: {owner: Green, neighbours: [9, 21, 46], armies: 29, population: 8, workers: 24, defence: 1.0, aim: missiles, at: [212, 86]}
  61: {neighbours: [33, 49, 52], armies: 9, population: 87, workers: 16, defence: 0.1, at: [249, 514]}
  62: {neighbours: [2, 4, 47], armies: 9, population: 58, workers: 16, defence: 0.3, at: [957, 334]}
  63: {owner: Bo 2, neighbours: [1, 18, 24, 45], armies: 19, population: 9, workers: 16, victory_points: 1, aim: effectiveness, at: [666, 522]}
  64: {owner: Plum, neighbours: [14, 16, 31], armies: 0, population: 90, workers: 16, victory_points: 1, defence: 0.1, aim: missiles, at: [700, 72]}
