format: 1
game: rime
variant: duel
turn: 1
seed: 3
players:
  Ada: {kind: human, home: 13}
  Red: {kind: robot, home: 6, head: 6}
  Green: {kind: robot, home: 7, head: 7}
  Blue: {kind: robot, home: 1, head: 1}
  Gold: {kind: robot, home: 9, head: 9}
provinces:
  1: {owner: Blue, neighbours: [14, 16, 19], armies: 20, population: 100, workers: 24, defence: 1.0, at: [139, 330]}
  2: {neighbours: [4, 7, 10, 12, 18], armies: 7, population: 77, workers: 16, defence: 0.3, at: [455, 176]}
  3: {neighbours: [13, 17, 19], armies: 7, population: 99, workers: 16, defence: 0.3, at: [346, 333]}
  4: {neighbours: [2, 7, 18], armies: 7, population: 111, workers: 16, defence: 0.3, at: [557, 157]}
  5: {neighbours: [11, 15, 20], armies: 7, population: 83, workers: 16, defence: 0.3, at: [289, 80]}
  6: {owner: Red, neighbours: [8, 15], armies: 20, population: 100, workers: 24, defence: 1.0, at: [85, 74]}
  7: {owner: Green, neighbours: [2, 4, 12], armies: 20, population: 100, workers: 24, defence: 1.0, at: [500, 91]}
  8: {neighbours: [6, 14, 15, 16, 20], armies: 7, population: 89, workers: 16, defence: 0.3, at: [160, 175]}
  9: {owner: Gold, neighbours: [17, 18], armies: 20, population: 100, workers: 24, defence: 1.0, at: [559, 362]}
  10: {neighbours: [2, 13, 18], armies: 7, population: 130, workers: 16, defence: 0.3, at: [401, 266]}
  11: {neighbours: [5, 12, 13], armies: 7, population: 63, workers: 16, defence: 0.3, at: [338, 186]}
  12: {neighbours: [2, 7, 11], armies: 7, population: 101, workers: 16, defence: 0.3, at: [415, 105]}
  13: {owner: Ada, neighbours: [3, 10, 11, 20], armies: 20, population: 100, workers: 24, defence: 1.0, at: [301, 244]}
  14: {neighbours: [1, 8, 16], armies: 7, population: 109, workers: 16, defence: 0.3, at: [118, 271]}
  15: {neighbours: [5, 6, 8, 20], armies: 7, population: 123, workers: 16, defence: 0.3, at: [207, 99]}
  16: {neighbours: [1, 8, 14, 19], armies: 7, population: 80, workers: 16, defence: 0.3, at: [215, 246]}
  17: {neighbours: [3, 9, 18], armies: 7, population: 76, workers: 16, defence: 0.3, at: [466, 364]}
  18: {neighbours: [2, 4, 9, 10, 17], armies: 7, population: 63, workers: 16, defence: 0.3, at: [493, 252]}
  19: {neighbours: [1, 3, 16], armies: 7, population: 66, workers: 16, defence: 0.3, at: [258, 357]}
  20: {neighbours: [5, 8, 13, 15], armies: 7, population: 54, workers: 16, defence: 0.3, at: [239, 191]}
