format: 1
game: free
variant: duel
turn: 2
seed: 21
turn_limit: 6
personalities:
  raider: {base: maneuver, reserve_share: 0.05, contact_avoidance: 0.5}
players:
  Ada: {kind: human, home: 19, capital: 19, stand_in: auto, effectiveness: 92}
  Bo: {kind: human, home: 26, stand_in: cautious, effectiveness: 94}
  Cy: {kind: human, home: 41, stand_in: raider, effectiveness: 92}
  Red: {kind: robot, home: 40, personality: auto, effectiveness: 92}
  Green: {kind: robot, home: 51, capital: 51, personality: average, effectiveness: 94}
  Blue: {kind: robot, home: 46, personality: cautious, effectiveness: 94}
  Gold: {kind: robot, home: 47, personality: aggressive, effectiveness: 92}
  Grey: {kind: robot, home: 35, capital: 35, personality: delay, effectiveness: 94}
  Teal: {kind: robot, home: 8, personality: seize, effectiveness: 94}
  Plum: {kind: robot, home: 36, personality: maneuver, effectiveness: 92}
  Rust: {kind: robot, home: 6, personality: ultra-cautious, effectiveness: 94}
  Jade: {kind: robot, home: 16, personality: berserk, effectiveness: 92}
  Sand: {kind: robot, home: 2, personality: incompetent, effectiveness: 94}
  Robot 11: {kind: robot, home: 34, personality: raider, effectiveness: 92}
  Robot 12: {kind: robot, home: 56, head: none, effectiveness: 96}
provinces:
  1: {owner: Rust, neighbours: [6, 10, 17, 56], armies: 29, population: 3, workers: 16, defence: 0.3, aim: missiles}
  2: {owner: Sand, neighbours: [3, 12, 20, 49], armies: 25, population: 1, workers: 24, defence: 1.0, aim: missiles}
  3: {owner: Sand, neighbours: [2, 35], armies: 37, population: 1, workers: 16, defence: 0.3, aim: missiles}
  4: {owner: Gold, neighbours: [7, 27, 52], armies: 28, population: 4, workers: 16, defence: 0.3, aim: missiles}
  5: {owner: Plum, neighbours: [7, 18, 33, 40, 47, 54], armies: 3, population: 79, workers: 16, victory_points: 2, defence: 0.3, aim: missiles}
  6: {owner: Rust, neighbours: [1, 10, 38], armies: 31, population: 1, workers: 24, defence: 1.0, aim: missiles}
  7: {owner: Gold, neighbours: [4, 5, 38, 47, 54], armies: 35, population: 1, workers: 16, defence: 0.3, aim: missiles}
  8: {owner: Teal, neighbours: [12, 33, 48], armies: 51, population: 1, workers: 24, defence: 1.0, aim: missiles}
  9: {neighbours: [15, 28, 31, 34, 51], armies: 9, population: 114, workers: 16, defence: 0.3}
  10: {neighbours: [1, 6, 27, 38], armies: 9, population: 95, workers: 16, defence: 0.3}
  11: {neighbours: [25, 29, 46], armies: 9, population: 82, workers: 16, defence: 0.3}
  12: {owner: Teal, neighbours: [2, 8, 20], armies: 4, population: 1, workers: 16, defence: 0.3, aim: missiles}
  13: {owner: Grey, neighbours: [35, 49, 53], armies: 29, population: 1, workers: 16, defence: 0.3, aim: missiles}
  14: {neighbours: [21, 25, 55], armies: 9, population: 88, workers: 16, defence: 0.3}
  15: {neighbours: [9, 31, 38, 47], armies: 9, population: 116, workers: 16, defence: 0.3}
  16: {owner: Jade, neighbours: [28, 30, 32], armies: 53, population: 1, workers: 24, defence: 1.0, aim: missiles}
  17: {owner: Robot 11, neighbours: [1, 34, 50, 56], armies: 31, population: 1, workers: 16, victory_points: 2, defence: 0.3, aim: missiles}
  18: {neighbours: [5, 20, 33, 37, 40], armies: 9, population: 71, workers: 16, defence: 0.3}
  19: {owner: Ada, neighbours: [21, 29, 30], armies: 27, population: 1, workers: 24, defence: 1.0, aim: effectiveness}
  20: {owner: Teal, neighbours: [2, 12, 18, 37, 49], armies: 28, population: 2, workers: 16, defence: 0.3, aim: missiles}
  21: {neighbours: [14, 19, 25, 26, 29, 45], armies: 9, population: 99, workers: 16, defence: 0.3}
  22: {owner: Plum, neighbours: [36, 48, 52, 54], armies: 27, population: 2, workers: 16, defence: 0.3, aim: missiles}
  23: {neighbours: [32, 49, 53], armies: 9, population: 110, workers: 16, defence: 0.3}
  24: {owner: Cy, neighbours: [25, 43, 46, 55], armies: 31, population: 2, workers: 16, defence: 0.3, aim: effectiveness}
  25: {owner: Blue, neighbours: [11, 14, 21, 24, 29, 46], armies: 32, population: 4, workers: 16, defence: 0.3, aim: missiles}
  26: {owner: Bo, neighbours: [21, 28, 30, 45], armies: 31, population: 1, workers: 24, defence: 1.0, aim: effectiveness}
  27: {neighbours: [4, 10, 38], armies: 9, population: 125, workers: 16, defence: 0.3}
  28: {neighbours: [9, 16, 26, 32], armies: 9, population: 123, workers: 16, defence: 0.3}
  29: {owner: Ada, neighbours: [11, 19, 21, 25], armies: 27, population: 2, workers: 16, victory_points: 2, defence: 0.3, aim: missiles}
  30: {owner: Jade, neighbours: [16, 19, 26, 53], armies: 4, population: 2, workers: 16, defence: 0.3, aim: missiles}
  31: {neighbours: [9, 15, 32, 40, 47], armies: 9, population: 99, workers: 16, defence: 0.3}
  32: {neighbours: [16, 23, 28, 31, 37, 40], armies: 9, population: 74, workers: 16, defence: 0.3}
  33: {neighbours: [5, 8, 18, 48], armies: 9, population: 62, workers: 16, defence: 0.3}
  34: {owner: Robot 11, neighbours: [9, 17, 50], armies: 26, population: 1, workers: 24, defence: 1.0, aim: missiles}
  35: {owner: Grey, neighbours: [3, 13, 49], armies: 30, population: 1, workers: 24, defence: 1.0, aim: missiles}
  36: {owner: Plum, neighbours: [22, 52], armies: 28, population: 1, workers: 24, defence: 1.0, aim: missiles}
  37: {neighbours: [18, 20, 32, 49], armies: 9, population: 55, workers: 16, defence: 0.3}
  38: {neighbours: [6, 7, 10, 15, 27], armies: 9, population: 70, workers: 16, defence: 0.3}
  39: {owner: Cy, neighbours: [41, 43, 50], armies: 3, population: 79, workers: 16, defence: 0.3, aim: missiles}
  40: {owner: Red, neighbours: [5, 18, 31, 32], armies: 27, population: 1, workers: 24, defence: 1.0, aim: missiles}
  41: {owner: Cy, neighbours: [39, 42, 44], armies: 26, population: 1, workers: 24, victory_points: 2, defence: 1.0, aim: effectiveness}
  42: {neighbours: [41, 44, 56], armies: 9, population: 60, workers: 16, defence: 0.3}
  43: {owner: Cy, neighbours: [24, 39, 55], armies: 30, population: 2, workers: 16, defence: 0.3, aim: missiles}
  44: {neighbours: [41, 42, 56], armies: 9, population: 50, workers: 16, defence: 0.3}
  45: {neighbours: [21, 26, 51], armies: 9, population: 126, workers: 16, defence: 0.3}
  46: {owner: Blue, neighbours: [11, 24, 25], armies: 31, population: 1, workers: 24, defence: 1.0, aim: missiles}
  47: {owner: Gold, neighbours: [5, 7, 15, 31], armies: 27, population: 1, workers: 24, defence: 1.0, aim: missiles}
  48: {neighbours: [8, 22, 33], armies: 9, population: 64, workers: 16, defence: 0.3}
  49: {owner: Grey, neighbours: [2, 13, 20, 23, 35, 37], armies: 16, population: 3, workers: 16, defence: 0.3, aim: missiles}
  50: {owner: Robot 11, neighbours: [17, 34, 39, 51, 55], armies: 25, population: 3, workers: 16, victory_points: 2, defence: 0.3, aim: missiles}
  51: {owner: Green, neighbours: [9, 45, 50, 55], armies: 29, population: 1, workers: 24, defence: 1.0, aim: missiles}
  52: {neighbours: [4, 22, 36], armies: 9, population: 56, workers: 16, defence: 0.3}
  53: {owner: Jade, neighbours: [13, 23, 30], armies: 5, population: 57, workers: 16, defence: 0.3, aim: missiles}
  54: {owner: Plum, neighbours: [5, 7, 22], armies: 24, population: 2, workers: 16, defence: 0.3, aim: missiles}
  55: {owner: Robot 11, neighbours: [14, 24, 43, 50, 51], armies: 5, population: 118, workers: 16, defence: 0.3, aim: missiles}
  56: {owner: Robot 12, neighbours: [1, 17, 42, 44], armies: 0, population: 111, workers: 24, defence: 1.0, aim: missiles}
