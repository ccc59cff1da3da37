# One robot, one human, and a position that each personality plays in its own way.
#
#        2 - 5 - 9          Red holds 1 to 4. Ada holds 6, 7 and 9 to 11, and is a point ahead.
#      / | \ | / |          Her main stack is in 7, and her rear is thin.
#    1 - 3 - 6 - 10         3 and 7 are the only strong ground.
#      \ | \ | / |
#        4 - 7 - 11
#          \ | /
#            8
game: crossroads
turn: 6
turn_limit: 20
players:
  Ada: {kind: human}
  Red: {kind: robot, personality: auto}
provinces:
  1:  {owner: Red, neighbours: [2, 3, 4], armies: 30}
  2:  {owner: Red, neighbours: [1, 3, 5, 6], armies: 60, defence: 0.3}
  3:  {owner: Red, neighbours: [1, 2, 4, 6, 7], armies: 30, defence: 1.0}
  4:  {owner: Red, neighbours: [1, 3, 7, 8], armies: 20}
  5:  {neighbours: [2, 6, 9], armies: 15, population: 120, defence: 0.3}
  6:  {owner: Ada, neighbours: [2, 3, 5, 7, 9, 10], armies: 25, population: 40, defence: 0.3}
  7:  {owner: Ada, neighbours: [3, 4, 6, 8, 10, 11], armies: 50, population: 120, defence: 1.0}
  8:  {neighbours: [4, 7, 11], armies: 12, population: 120, defence: 0.3}
  9:  {owner: Ada, neighbours: [5, 6, 10], armies: 2}
  10: {owner: Ada, neighbours: [6, 7, 9, 11], armies: 10, population: 120}
  11: {owner: Ada, neighbours: [7, 8, 10], armies: 10, population: 80, defence: 0.3}
