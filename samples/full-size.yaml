# A Duel Lite game of full size: 70 provinces, four colours and six classic robots.
format: 1
game: seventy
variant: duel-lite
turn: 4
seed: 70
players:
  Ada: {kind: human, home: 39, effectiveness: 86}
  Ada 2: {kind: human, side: Ada, home: 8}
  Bo: {kind: human, home: 34}
  Bo 2: {kind: human, side: Bo, home: 28}
  Red: {kind: robot, home: 13, head: 20, effectiveness: 90}
  Green: {kind: robot, home: 6, head: 3, effectiveness: 90}
  Blue: {kind: robot, home: 58, head: 26, effectiveness: 90}
  Gold: {kind: robot, home: 25, head: 23, effectiveness: 90}
  Grey: {kind: robot, home: 7, head: 22, effectiveness: 90}
  Teal: {kind: robot, home: 56, head: none, effectiveness: 92, eliminated_by: Ada}
provinces:
  1: {owner: Bo, neighbours: [2, 42, 55], armies: 24, population: 1, workers: 16, defence: 0.3, aim: defence, at: [907, 258]}
  2: {owner: Bo, neighbours: [1, 34, 36], armies: 13, population: 3, workers: 16, missiles: 5, defence: 0.3, aim: effectiveness, at: [944, 159]}
  3: {owner: Green, neighbours: [11, 14, 59], armies: 51, population: 1, workers: 16, defence: 0.3, aim: missiles, at: [550, 689]}
  4: {neighbours: [16, 27, 64], armies: 13, population: 112, workers: 16, defence: 0.3, at: [90, 450]}
  5: {owner: Green, neighbours: [6, 14, 43, 59, 62], armies: 5, population: 5, workers: 16, missiles: 10, defence: 0.3, aim: missiles, at: [404, 593]}
  6: {owner: Green, neighbours: [5, 59, 68], armies: 5, population: 136, workers: 24, missiles: 16, defence: 1.0, aim: missiles, at: [347, 691]}
  7: {owner: Grey, neighbours: [21, 32, 51], armies: 5, population: 136, workers: 24, missiles: 16, defence: 1.0, aim: missiles, at: [146, 690]}
  8: {owner: Ada 2, neighbours: [31, 47, 67], armies: 77, population: 3, workers: 24, defence: 1.0, aim: effectiveness, at: [483, 105]}
  9: {owner: Red, neighbours: [10, 13], armies: 5, population: 27, workers: 16, missiles: 10, defence: 0.3, aim: missiles, at: [98, 103]}
  10: {owner: Red, neighbours: [9, 13, 20, 26, 50], armies: 5, population: 30, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [138, 187]}
  11: {owner: Bo 2, neighbours: [3, 18, 28, 45], armies: 28, population: 2, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [659, 707]}
  12: {owner: Bo 2, neighbours: [18, 23, 24, 44, 56], armies: 5, population: 3, workers: 16, missiles: 10, defence: 0.3, aim: missiles, at: [740, 515]}
  13: {owner: Red, neighbours: [9, 10, 26], armies: 5, population: 136, workers: 24, missiles: 16, defence: 1.0, aim: missiles, at: [195, 79]}
  14: {owner: Green, neighbours: [3, 5, 40, 43, 45, 59], armies: 5, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [484, 599]}
  15: {owner: Blue, neighbours: [26, 30, 50], armies: 5, population: 3, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [309, 251]}
  16: {neighbours: [4, 20, 50, 61, 64], armies: 13, population: 69, workers: 16, defence: 0.3, at: [159, 335]}
  17: {owner: Gold, neighbours: [19, 25, 40, 43], armies: 2, population: 6, workers: 16, missiles: 10, defence: 0.3, aim: missiles, at: [507, 426]}
  18: {owner: Bo 2, neighbours: [11, 12, 24, 28], armies: 1, population: 2, workers: 16, defence: 0.3, aim: effectiveness, at: [717, 591]}
  19: {owner: Gold, neighbours: [17, 23, 33, 56], armies: 5, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [607, 442]}
  20: {owner: Red, neighbours: [10, 16, 50], armies: 62, population: 16, workers: 16, defence: 0.3, aim: missiles, at: [105, 243]}
  21: {owner: Grey, neighbours: [7, 51, 68], armies: 5, population: 14, workers: 16, missiles: 10, defence: 0.3, aim: missiles, at: [251, 695]}
  22: {owner: Grey, neighbours: [51, 62, 64, 68], armies: 58, population: 1, workers: 16, defence: 0.3, aim: missiles, at: [256, 528]}
  23: {owner: Gold, neighbours: [12, 19, 40, 45, 56], armies: 26, population: 4, workers: 16, defence: 0.3, aim: missiles, at: [656, 519]}
  24: {owner: Bo 2, neighbours: [12, 18, 28, 44, 49], armies: 6, population: 3, workers: 16, missiles: 10, defence: 0.3, aim: missiles, at: [811, 603]}
  25: {owner: Ada 2, neighbours: [17, 33, 53, 70], armies: 30, population: 4, workers: 24, missiles: 16, defence: 1.0, aim: missiles, at: [554, 345]}
  26: {owner: Blue, neighbours: [10, 13, 15, 35, 63], armies: 48, population: 9, workers: 16, defence: 0.3, aim: missiles, at: [239, 158]}
  27: {neighbours: [4, 32, 51], armies: 13, population: 91, workers: 16, defence: 0.3, at: [157, 510]}
  28: {owner: Bo 2, neighbours: [11, 18, 24], armies: 0, population: 3, workers: 24, defence: 1.0, aim: effectiveness, at: [739, 700]}
  29: {neighbours: [31, 35, 37, 70], armies: 13, population: 75, workers: 16, defence: 0.3, at: [442, 161]}
  30: {owner: Blue, neighbours: [15, 57, 58, 61], armies: 5, population: 12, workers: 16, missiles: 10, defence: 0.3, aim: missiles, at: [348, 336]}
  31: {owner: Ada 2, neighbours: [8, 29, 47, 60, 70], armies: 6, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [564, 189]}
  32: {neighbours: [7, 27, 51], armies: 13, population: 55, workers: 16, defence: 0.3, at: [83, 624]}
  33: {neighbours: [19, 25, 65], armies: 13, population: 56, workers: 16, defence: 0.3, at: [637, 345]}
  34: {owner: Bo, neighbours: [2, 36, 48], armies: 0, population: 3, workers: 24, defence: 1.0, aim: effectiveness, at: [894, 91]}
  35: {neighbours: [26, 29, 63, 67], armies: 13, population: 117, workers: 16, defence: 0.3, at: [342, 173]}
  36: {owner: Bo, neighbours: [2, 34, 46, 48, 69], armies: 10, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [835, 179]}
  37: {neighbours: [29, 57, 70], armies: 13, population: 54, workers: 16, defence: 0.3, at: [385, 255]}
  38: {owner: Ada 2, neighbours: [53, 65, 69], armies: 49, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [698, 256]}
  39: {owner: Bo 2, neighbours: [54, 55, 66], armies: 13, population: 3, workers: 24, defence: 1.0, aim: missiles, at: [890, 422]}
  40: {neighbours: [14, 17, 23], armies: 13, population: 74, workers: 16, defence: 0.3, at: [539, 522]}
  41: {neighbours: [43, 57, 58, 62], armies: 13, population: 95, workers: 16, defence: 0.3, at: [412, 437]}
  42: {owner: Bo, neighbours: [1, 46, 55, 65, 66], armies: 19, population: 2, workers: 16, defence: 0.3, aim: missiles, at: [832, 363]}
  43: {neighbours: [5, 14, 17, 41], armies: 13, population: 130, workers: 16, defence: 0.3, at: [442, 535]}
  44: {neighbours: [12, 24, 49, 54, 66], armies: 13, population: 50, workers: 16, defence: 0.3, at: [840, 537]}
  45: {owner: Bo 2, neighbours: [11, 14, 23], armies: 41, population: 2, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [601, 608]}
  46: {owner: Bo, neighbours: [36, 42, 65], armies: 1, population: 2, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [783, 263]}
  47: {owner: Ada 2, neighbours: [8, 31, 52, 60], armies: 0, population: 4, workers: 16, defence: 0.3, aim: missiles, at: [583, 81]}
  48: {owner: Bo, neighbours: [34, 36, 52], armies: 0, population: 3, workers: 16, missiles: 5, defence: 0.3, aim: defence, at: [791, 76]}
  49: {owner: Bo 2, neighbours: [24, 44, 54], armies: 7, population: 2, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [913, 619]}
  50: {neighbours: [10, 15, 16, 20, 61], armies: 13, population: 92, workers: 16, defence: 0.3, at: [217, 263]}
  51: {owner: Grey, neighbours: [7, 21, 22, 27, 32, 68], armies: 5, population: 17, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [209, 591]}
  52: {owner: Bo, neighbours: [47, 48, 69], armies: 43, population: 2, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [682, 100]}
  53: {owner: Ada 2, neighbours: [25, 38, 60, 70], armies: 5, population: 3, workers: 16, defence: 0.3, aim: effectiveness, at: [614, 257]}
  54: {owner: Bo 2, neighbours: [39, 44, 49], armies: 1, population: 1, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [955, 527]}
  55: {owner: Bo, neighbours: [1, 39, 42], armies: 24, population: 1, workers: 16, defence: 0.3, aim: missiles, at: [932, 364]}
  56: {owner: Ada, neighbours: [12, 19, 23, 65], armies: 30, population: 4, workers: 24, missiles: 16, defence: 1.0, aim: missiles, at: [685, 420]}
  57: {neighbours: [30, 37, 41, 70], armies: 13, population: 117, workers: 16, defence: 0.3, at: [436, 352]}
  58: {owner: Blue, neighbours: [30, 41, 64], armies: 5, population: 136, workers: 24, missiles: 16, defence: 1.0, aim: missiles, at: [309, 447]}
  59: {neighbours: [3, 5, 6, 14], armies: 13, population: 113, workers: 16, defence: 0.3, at: [466, 701]}
  60: {owner: Ada 2, neighbours: [31, 47, 53, 69], armies: 10, population: 3, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [660, 188]}
  61: {neighbours: [16, 30, 50, 64], armies: 13, population: 68, workers: 16, defence: 0.3, at: [263, 346]}
  62: {neighbours: [5, 22, 41], armies: 13, population: 94, workers: 16, defence: 0.3, at: [357, 516]}
  63: {neighbours: [26, 35, 67], armies: 13, population: 59, workers: 16, defence: 0.3, at: [310, 91]}
  64: {neighbours: [4, 16, 22, 58, 61], armies: 13, population: 71, workers: 16, defence: 0.3, at: [208, 446]}
  65: {owner: Ada, neighbours: [33, 38, 42, 46, 56, 66], armies: 1, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [747, 333]}
  66: {owner: Ada, neighbours: [39, 42, 44, 65], armies: 6, population: 5, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [786, 437]}
  67: {neighbours: [8, 35, 63], armies: 13, population: 68, workers: 16, defence: 0.3, at: [409, 94]}
  68: {neighbours: [6, 21, 22, 51], armies: 13, population: 122, workers: 16, defence: 0.3, at: [308, 623]}
  69: {neighbours: [36, 38, 52, 60], armies: 13, population: 61, workers: 16, defence: 0.3, at: [763, 182]}
  70: {owner: Ada 2, neighbours: [25, 29, 31, 37, 53, 57], armies: 9, population: 1, workers: 16, missiles: 10, defence: 0.3, aim: missiles, at: [482, 273]}
