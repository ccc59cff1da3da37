format: 1
game: sleet
variant: duel
turn: 1
seed: 5
planner: 3
rules:
  population_regrowth: 8
players:
  Ada: {kind: human, home: 4, email: ada@example.org, password: kp9ajq2nb5}
  Bo: {kind: human, home: 11, email: bo@example.org, password: nhgzq9f56q}
  Red: {kind: robot, home: 8, head: 8}
provinces:
  1: {neighbours: [2, 3, 4, 8, 9], armies: 7, population: 55, workers: 16, defence: 0.3, at: [348, 166]}
  2: {neighbours: [1, 5, 9], armies: 7, population: 55, workers: 16, defence: 0.2, at: [303, 82]}
  3: {neighbours: [1, 4, 8], armies: 7, population: 98, workers: 16, defence: 0.2, at: [382, 246]}
  4: {owner: Ada, neighbours: [1, 3, 10], armies: 20, population: 100, workers: 24, defence: 1.0, at: [312, 255]}
  5: {neighbours: [2, 6, 10, 12], armies: 7, population: 66, workers: 16, defence: 0.2, at: [187, 100]}
  6: {neighbours: [5, 12], armies: 7, population: 127, workers: 16, defence: 0.1, at: [86, 99]}
  7: {neighbours: [10, 11, 12], armies: 7, population: 119, workers: 16, defence: 0.2, at: [214, 249]}
  8: {owner: Red, neighbours: [1, 3, 9], armies: 20, population: 100, workers: 24, defence: 1.0, at: [448, 184]}
  9: {neighbours: [1, 2, 8], armies: 7, population: 83, workers: 16, defence: 0.1, at: [389, 87]}
  10: {neighbours: [4, 5, 7], armies: 7, population: 121, workers: 16, defence: 0.5, at: [266, 158]}
  11: {owner: Bo, neighbours: [7, 12], armies: 20, population: 100, workers: 24, defence: 1.0, at: [104, 272]}
  12: {neighbours: [5, 6, 7, 11], armies: 7, population: 123, workers: 16, defence: 0.1, at: [151, 167]}
