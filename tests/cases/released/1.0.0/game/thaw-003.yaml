format: 1
game: thaw
variant: duel
turn: 3
seed: 11
turn_limit: 3
players:
  Ada: {kind: human, home: 9, effectiveness: 97, email: ada@example.org, password: heron42}
  Bo: {kind: human, home: 14, effectiveness: 89, email: bo@example.org, password: otter17}
  Red: {kind: robot, home: 2, head: 1, effectiveness: 93}
  Green: {kind: robot, home: 3, head: 7, effectiveness: 93}
provinces:
  1: {owner: Red, neighbours: [5, 10, 16], armies: 26, population: 2, workers: 16, defence: 0.3, aim: missiles, at: [253, 175]}
  2: {owner: Red, neighbours: [5, 11, 13], armies: 5, population: 123, workers: 24, missiles: 8, defence: 1.0, aim: missiles, at: [408, 80]}
  3: {owner: Green, neighbours: [6, 7, 12], armies: 5, population: 123, workers: 24, missiles: 8, defence: 1.0, aim: missiles, at: [141, 361]}
  4: {owner: Bo, neighbours: [5, 8, 11, 14, 15], armies: 0, population: 4, workers: 16, defence: 0.3, at: [388, 274]}
  5: {owner: Red, neighbours: [1, 2, 4, 11, 13, 15], armies: 5, population: 2, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [347, 167]}
  6: {owner: Green, neighbours: [3, 7, 12, 15], armies: 5, population: 3, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [197, 246]}
  7: {owner: Green, neighbours: [3, 6, 16], armies: 17, population: 1, workers: 16, defence: 0.3, aim: missiles, at: [82, 269]}
  8: {owner: Bo, neighbours: [4, 12, 14], armies: 12, population: 63, workers: 16, defence: 0.3, at: [345, 330]}
  9: {owner: Ada, neighbours: [10, 16], armies: 10, population: 2, workers: 24, defence: 1.0, aim: effectiveness, at: [82, 81]}
  10: {owner: Ada, neighbours: [1, 9, 13], armies: 37, population: 3, workers: 16, defence: 0.3, at: [207, 89]}
  11: {owner: Bo, neighbours: [2, 4, 5], armies: 15, population: 96, workers: 16, defence: 0.3, at: [433, 190]}
  12: {neighbours: [3, 6, 8], armies: 11, population: 68, workers: 16, defence: 0.3, at: [236, 334]}
  13: {neighbours: [2, 5, 10], armies: 11, population: 120, workers: 16, defence: 0.3, at: [290, 95]}
  14: {owner: Bo, neighbours: [4, 8], armies: 5, population: 2, workers: 24, defence: 1.06, aim: defence, at: [442, 357]}
  15: {owner: Bo, neighbours: [4, 5, 6], armies: 46, population: 4, workers: 16, defence: 0.3, at: [293, 259]}
  16: {owner: Ada, neighbours: [1, 7, 9], armies: 14, population: 5, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [156, 190]}
