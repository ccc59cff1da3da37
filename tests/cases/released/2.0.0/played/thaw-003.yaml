format: 1
game: thaw
variant: duel
turn: 3
seed: 11
turn_limit: 3
rules:
  population_regrowth: 8
players:
  Ada: {kind: human, home: 3, stand_in: seize}
  Bo: {kind: human, home: 13, stand_in: seize}
  Red: {kind: robot, home: 18, personality: auto, effectiveness: 87}
  Green: {kind: robot, home: 17, personality: maneuver, effectiveness: 87}
  Blue: {kind: robot, home: 4, head: 5, effectiveness: 93}
provinces:
  1: {owner: Blue, neighbours: [4, 5, 13, 15, 16, 20], armies: 5, population: 17, workers: 16, missiles: 5, victory_points: 1, aim: missiles, at: [435, 170]}
  2: {owner: Red, neighbours: [9, 11, 18, 19], armies: 0, population: 87, workers: 16, missiles: 5, defence: 0.2, aim: missiles, at: [166, 167]}
  3: {owner: Ada, neighbours: [7, 11, 12], armies: 30, population: 8, workers: 24, defence: 1.0, aim: effectiveness, at: [145, 366]}
  4: {owner: Blue, neighbours: [1, 5, 8, 14], armies: 5, population: 137, workers: 24, missiles: 8, defence: 1.0, aim: missiles, at: [507, 276]}
  5: {owner: Blue, neighbours: [1, 4, 20], armies: 20, population: 8, workers: 16, aim: missiles, at: [556, 164]}
  6: {owner: Green, neighbours: [12, 15, 16], armies: 23, population: 9, workers: 16, defence: 0.1, aim: missiles, at: [289, 264]}
  7: {owner: Red, neighbours: [3, 11, 12, 19], armies: 52, population: 16, workers: 16, missiles: 5, defence: 0.1, aim: missiles, at: [204, 266]}
  8: {owner: Green, neighbours: [4, 14, 17], armies: 1, population: 17, workers: 16, missiles: 5, victory_points: 1, defence: 0.1, aim: missiles, at: [440, 340]}
  9: {neighbours: [2, 18], armies: 11, population: 102, workers: 16, at: [86, 73]}
  10: {owner: Red, neighbours: [16, 18, 19], armies: 28, population: 10, workers: 16, defence: 0.1, aim: missiles, at: [292, 96]}
  11: {owner: Red, neighbours: [2, 3, 7], armies: 1, population: 20, workers: 16, missiles: 5, victory_points: 1, defence: 0.1, aim: missiles, at: [94, 273]}
  12: {neighbours: [3, 6, 7, 17], armies: 11, population: 68, workers: 16, defence: 0.3, at: [245, 354]}
  13: {owner: Bo, neighbours: [1, 16, 20], armies: 30, population: 8, workers: 24, defence: 1.0, aim: effectiveness, at: [395, 83]}
  14: {owner: Green, neighbours: [4, 8], armies: 3, population: 17, workers: 16, missiles: 5, aim: missiles, at: [541, 347]}
  15: {owner: Green, neighbours: [1, 6, 17], armies: 0, population: 11, workers: 16, defence: 0.1, aim: missiles, at: [402, 249]}
  16: {owner: Green, neighbours: [1, 6, 10, 13, 19], armies: 63, population: 11, workers: 16, defence: 0.8, aim: missiles, at: [361, 186]}
  17: {owner: Green, neighbours: [8, 12, 15], armies: 35, population: 16, workers: 24, missiles: 8, defence: 1.0, aim: missiles, at: [366, 338]}
  18: {owner: Red, neighbours: [2, 9, 10], armies: 0, population: 16, workers: 24, missiles: 8, defence: 1.0, aim: missiles, at: [195, 69]}
  19: {owner: Ada, neighbours: [2, 7, 10, 16], armies: 26, population: 11, workers: 16, victory_points: 1, defence: 0.2, aim: effectiveness, at: [237, 187]}
  20: {neighbours: [1, 5, 13], armies: 11, population: 55, workers: 16, defence: 0.5, at: [503, 75]}
