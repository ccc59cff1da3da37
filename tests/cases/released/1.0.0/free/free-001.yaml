format: 1
game: free
variant: duel
turn: 1
seed: 21
turn_limit: 6
personalities:
  raider: {base: maneuver, reserve_share: 0.05, contact_avoidance: 0.5}
players:
  Ada: {kind: human, home: 19, capital: 19, stand_in: auto}
  Bo: {kind: human, home: 26, stand_in: cautious}
  Cy: {kind: human, home: 41, stand_in: raider}
  Red: {kind: robot, home: 40, personality: auto}
  Green: {kind: robot, home: 51, capital: 51, personality: average}
  Blue: {kind: robot, home: 46, personality: cautious}
  Gold: {kind: robot, home: 47, personality: aggressive}
  Grey: {kind: robot, home: 35, capital: 35, personality: delay}
  Teal: {kind: robot, home: 8, personality: seize}
  Plum: {kind: robot, home: 36, personality: maneuver}
  Rust: {kind: robot, home: 6, personality: ultra-cautious}
  Jade: {kind: robot, home: 16, personality: berserk}
  Sand: {kind: robot, home: 2, personality: incompetent}
  Robot 11: {kind: robot, home: 34, personality: raider}
  Robot 12: {kind: robot, home: 56, head: 56}
provinces:
  1: {neighbours: [6, 10, 17, 56], armies: 7, population: 118, workers: 16, defence: 0.3}
  2: {owner: Sand, neighbours: [3, 12, 20, 49], armies: 20, population: 100, workers: 24, defence: 1.0}
  3: {neighbours: [2, 35], armies: 7, population: 104, workers: 16, defence: 0.3}
  4: {neighbours: [7, 27, 52], armies: 7, population: 111, workers: 16, defence: 0.3}
  5: {neighbours: [7, 18, 33, 40, 47, 54], armies: 7, population: 71, workers: 16, defence: 0.3, victory_points: 2}
  6: {owner: Rust, neighbours: [1, 10, 38], armies: 20, population: 100, workers: 24, defence: 1.0}
  7: {neighbours: [4, 5, 38, 47, 54], armies: 7, population: 120, workers: 16, defence: 0.3}
  8: {owner: Teal, neighbours: [12, 33, 48], armies: 20, population: 100, workers: 24, defence: 1.0}
  9: {neighbours: [15, 28, 31, 34, 51], armies: 7, population: 114, workers: 16, defence: 0.3}
  10: {neighbours: [1, 6, 27, 38], armies: 7, population: 95, workers: 16, defence: 0.3}
  11: {neighbours: [25, 29, 46], armies: 7, population: 82, workers: 16, defence: 0.3}
  12: {neighbours: [2, 8, 20], armies: 7, population: 92, workers: 16, defence: 0.3}
  13: {neighbours: [35, 49, 53], armies: 7, population: 116, workers: 16, defence: 0.3}
  14: {neighbours: [21, 25, 55], armies: 7, population: 88, workers: 16, defence: 0.3}
  15: {neighbours: [9, 31, 38, 47], armies: 7, population: 116, workers: 16, defence: 0.3}
  16: {owner: Jade, neighbours: [28, 30, 32], armies: 20, population: 100, workers: 24, defence: 1.0}
  17: {neighbours: [1, 34, 50, 56], armies: 7, population: 100, workers: 16, defence: 0.3, victory_points: 2}
  18: {neighbours: [5, 20, 33, 37, 40], armies: 7, population: 71, workers: 16, defence: 0.3}
  19: {owner: Ada, neighbours: [21, 29, 30], armies: 20, population: 100, workers: 24, defence: 1.0}
  20: {neighbours: [2, 12, 18, 37, 49], armies: 7, population: 73, workers: 16, defence: 0.3}
  21: {neighbours: [14, 19, 25, 26, 29, 45], armies: 7, population: 99, workers: 16, defence: 0.3}
  22: {neighbours: [36, 48, 52, 54], armies: 7, population: 105, workers: 16, defence: 0.3}
  23: {neighbours: [32, 49, 53], armies: 7, population: 110, workers: 16, defence: 0.3}
  24: {neighbours: [25, 43, 46, 55], armies: 7, population: 113, workers: 16, defence: 0.3}
  25: {neighbours: [11, 14, 21, 24, 29, 46], armies: 7, population: 119, workers: 16, defence: 0.3}
  26: {owner: Bo, neighbours: [21, 28, 30, 45], armies: 20, population: 100, workers: 24, defence: 1.0}
  27: {neighbours: [4, 10, 38], armies: 7, population: 125, workers: 16, defence: 0.3}
  28: {neighbours: [9, 16, 26, 32], armies: 7, population: 123, workers: 16, defence: 0.3}
  29: {neighbours: [11, 19, 21, 25], armies: 7, population: 93, workers: 16, defence: 0.3, victory_points: 2}
  30: {neighbours: [16, 19, 26, 53], armies: 7, population: 113, workers: 16, defence: 0.3}
  31: {neighbours: [9, 15, 32, 40, 47], armies: 7, population: 99, workers: 16, defence: 0.3}
  32: {neighbours: [16, 23, 28, 31, 37, 40], armies: 7, population: 74, workers: 16, defence: 0.3}
  33: {neighbours: [5, 8, 18, 48], armies: 7, population: 62, workers: 16, defence: 0.3}
  34: {owner: Robot 11, neighbours: [9, 17, 50], armies: 20, population: 100, workers: 24, defence: 1.0}
  35: {owner: Grey, neighbours: [3, 13, 49], armies: 20, population: 100, workers: 24, defence: 1.0}
  36: {owner: Plum, neighbours: [22, 52], armies: 20, population: 100, workers: 24, defence: 1.0}
  37: {neighbours: [18, 20, 32, 49], armies: 7, population: 55, workers: 16, defence: 0.3}
  38: {neighbours: [6, 7, 10, 15, 27], armies: 7, population: 70, workers: 16, defence: 0.3}
  39: {neighbours: [41, 43, 50], armies: 7, population: 71, workers: 16, defence: 0.3}
  40: {owner: Red, neighbours: [5, 18, 31, 32], armies: 20, population: 100, workers: 24, defence: 1.0}
  41: {owner: Cy, neighbours: [39, 42, 44], armies: 20, population: 100, workers: 24, defence: 1.0, victory_points: 2}
  42: {neighbours: [41, 44, 56], armies: 7, population: 60, workers: 16, defence: 0.3}
  43: {neighbours: [24, 39, 55], armies: 7, population: 121, workers: 16, defence: 0.3}
  44: {neighbours: [41, 42, 56], armies: 7, population: 50, workers: 16, defence: 0.3}
  45: {neighbours: [21, 26, 51], armies: 7, population: 126, workers: 16, defence: 0.3}
  46: {owner: Blue, neighbours: [11, 24, 25], armies: 20, population: 100, workers: 24, defence: 1.0}
  47: {owner: Gold, neighbours: [5, 7, 15, 31], armies: 20, population: 100, workers: 24, defence: 1.0}
  48: {neighbours: [8, 22, 33], armies: 7, population: 64, workers: 16, defence: 0.3}
  49: {neighbours: [2, 13, 20, 23, 35, 37], armies: 7, population: 62, workers: 16, defence: 0.3}
  50: {neighbours: [17, 34, 39, 51, 55], armies: 7, population: 90, workers: 16, defence: 0.3, victory_points: 2}
  51: {owner: Green, neighbours: [9, 45, 50, 55], armies: 20, population: 100, workers: 24, defence: 1.0}
  52: {neighbours: [4, 22, 36], armies: 7, population: 56, workers: 16, defence: 0.3}
  53: {neighbours: [13, 23, 30], armies: 7, population: 51, workers: 16, defence: 0.3}
  54: {neighbours: [5, 7, 22], armies: 7, population: 85, workers: 16, defence: 0.3}
  55: {neighbours: [14, 24, 43, 50, 51], armies: 7, population: 107, workers: 16, defence: 0.3}
  56: {owner: Robot 12, neighbours: [1, 17, 42, 44], armies: 20, population: 100, workers: 24, defence: 1.0}
