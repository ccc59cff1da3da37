format: 1
game: thaw
variant: duel
turn: 1
seed: 11
turn_limit: 3
rules:
  population_regrowth: 8
players:
  Ada: {kind: human, home: 3, stand_in: seize}
  Bo: {kind: human, home: 13, stand_in: seize}
  Red: {kind: robot, home: 18, personality: auto}
  Green: {kind: robot, home: 17, personality: maneuver}
  Blue: {kind: robot, home: 4, head: 4}
provinces:
  1: {neighbours: [4, 5, 13, 15, 16, 20], armies: 7, population: 77, workers: 16, victory_points: 1, at: [435, 170]}
  2: {neighbours: [9, 11, 18, 19], armies: 7, population: 59, workers: 16, defence: 0.2, at: [166, 167]}
  3: {owner: Ada, neighbours: [7, 11, 12], armies: 20, population: 100, workers: 24, defence: 1.0, at: [145, 366]}
  4: {owner: Blue, neighbours: [1, 5, 8, 14], armies: 20, population: 100, workers: 24, defence: 1.0, at: [507, 276]}
  5: {neighbours: [1, 4, 20], armies: 7, population: 64, workers: 16, at: [556, 164]}
  6: {neighbours: [12, 15, 16], armies: 7, population: 93, workers: 16, defence: 0.1, at: [289, 264]}
  7: {neighbours: [3, 11, 12, 19], armies: 7, population: 72, workers: 16, defence: 0.1, at: [204, 266]}
  8: {neighbours: [4, 14, 17], armies: 7, population: 57, workers: 16, victory_points: 1, defence: 0.1, at: [440, 340]}
  9: {neighbours: [2, 18], armies: 7, population: 102, workers: 16, at: [86, 73]}
  10: {neighbours: [16, 18, 19], armies: 7, population: 114, workers: 16, defence: 0.1, at: [292, 96]}
  11: {neighbours: [2, 3, 7], armies: 7, population: 87, workers: 16, victory_points: 1, defence: 0.1, at: [94, 273]}
  12: {neighbours: [3, 6, 7, 17], armies: 7, population: 68, workers: 16, defence: 0.3, at: [245, 354]}
  13: {owner: Bo, neighbours: [1, 16, 20], armies: 20, population: 100, workers: 24, defence: 1.0, at: [395, 83]}
  14: {neighbours: [4, 8], armies: 7, population: 69, workers: 16, at: [541, 347]}
  15: {neighbours: [1, 6, 17], armies: 7, population: 115, workers: 16, defence: 0.1, at: [402, 249]}
  16: {neighbours: [1, 6, 10, 13, 19], armies: 7, population: 123, workers: 16, defence: 0.8, at: [361, 186]}
  17: {owner: Green, neighbours: [8, 12, 15], armies: 20, population: 100, workers: 24, defence: 1.0, at: [366, 338]}
  18: {owner: Red, neighbours: [2, 9, 10], armies: 20, population: 100, workers: 24, defence: 1.0, at: [195, 69]}
  19: {neighbours: [2, 7, 10, 16], armies: 7, population: 83, workers: 16, victory_points: 1, defence: 0.2, at: [237, 187]}
  20: {neighbours: [1, 5, 13], armies: 7, population: 55, workers: 16, defence: 0.5, at: [503, 75]}
