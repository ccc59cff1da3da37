format: 1
game: rime
variant: duel
turn: 4
seed: 3
players:
  Ada: {kind: human, home: 13, effectiveness: 96}
  Red: {kind: robot, home: 6, head: 5, effectiveness: 90}
  Green: {kind: robot, home: 7, head: 18, effectiveness: 90}
  Blue: {kind: robot, home: 1, head: 19, effectiveness: 90}
  Gold: {kind: robot, home: 9, head: 13, effectiveness: 90}
provinces:
  1: {owner: Blue, neighbours: [14, 16, 19], armies: 5, population: 136, workers: 24, missiles: 16, defence: 1.0, aim: missiles, at: [139, 330]}
  2: {owner: Ada, neighbours: [4, 7, 10, 12, 18], armies: 6, population: 4, workers: 16, missiles: 10, defence: 0.3, aim: missiles, at: [455, 176]}
  3: {owner: Gold, neighbours: [13, 17, 19], armies: 5, population: 5, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [346, 333]}
  4: {owner: Green, neighbours: [2, 7, 18], armies: 5, population: 19, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [557, 157]}
  5: {owner: Red, neighbours: [11, 15, 20], armies: 3, population: 1, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [289, 80]}
  6: {owner: Red, neighbours: [8, 15], armies: 5, population: 136, workers: 24, missiles: 16, defence: 1.0, aim: missiles, at: [85, 74]}
  7: {owner: Ada, neighbours: [2, 4, 12], armies: 31, population: 4, workers: 24, missiles: 16, defence: 1.0, aim: missiles, at: [500, 91]}
  8: {owner: Red, neighbours: [6, 14, 15, 16, 20], armies: 5, population: 4, workers: 16, missiles: 10, defence: 0.3, aim: missiles, at: [160, 175]}
  9: {owner: Gold, neighbours: [17, 18], armies: 5, population: 136, workers: 24, missiles: 16, defence: 1.0, aim: missiles, at: [559, 362]}
  10: {owner: Ada, neighbours: [2, 13, 18], armies: 10, population: 5, workers: 16, defence: 0.3, aim: effectiveness, at: [401, 266]}
  11: {neighbours: [5, 12, 13], armies: 13, population: 63, workers: 16, defence: 0.3, at: [338, 186]}
  12: {neighbours: [2, 7, 11], armies: 13, population: 101, workers: 16, defence: 0.3, at: [415, 105]}
  13: {owner: Gold, neighbours: [3, 10, 11, 20], armies: 11, population: 3, workers: 24, defence: 1.0, aim: missiles, at: [301, 244]}
  14: {owner: Blue, neighbours: [1, 8, 16], armies: 5, population: 19, workers: 16, missiles: 10, defence: 0.3, aim: missiles, at: [118, 271]}
  15: {owner: Red, neighbours: [5, 6, 8, 20], armies: 5, population: 34, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [207, 99]}
  16: {owner: Blue, neighbours: [1, 8, 14, 19], armies: 5, population: 2, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [215, 246]}
  17: {owner: Gold, neighbours: [3, 9, 18], armies: 5, population: 3, workers: 16, missiles: 10, defence: 0.3, aim: missiles, at: [466, 364]}
  18: {owner: Green, neighbours: [2, 4, 9, 10, 17], armies: 24, population: 2, workers: 16, missiles: 10, defence: 0.3, aim: missiles, at: [493, 252]}
  19: {owner: Blue, neighbours: [1, 3, 16], armies: 49, population: 3, workers: 16, defence: 0.3, aim: missiles, at: [258, 357]}
  20: {owner: Ada, neighbours: [5, 8, 13, 15], armies: 13, population: 4, workers: 16, missiles: 5, defence: 0.3, aim: missiles, at: [239, 191]}
