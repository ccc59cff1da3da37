# One classic robot in each of the six statuses. On turn 2, homes are still protected.
game: statuses
turn: 2
players:
  Ada:   {kind: human, home: 1}
  Red:   {kind: robot, home: 4, head: 3}    # attacking: passes over Ada's home for 2
  Green: {kind: robot, home: 6, head: 5}    # barred: only Ada's home is in reach
  Blue:  {kind: robot, home: 8, head: 7}    # cornered
  Gold:  {kind: robot, home: 10, head: 9}   # no-armies
  Grey:  {kind: robot, home: 11, head: 12}  # headless: Ada has taken 12
  Teal:  {kind: robot}                      # eliminated
provinces:
  1:  {owner: Ada, neighbours: [2, 3, 5, 12], armies: 20, defence: 1.0}
  2:  {neighbours: [1, 3, 8, 9], armies: 9, population: 100, defence: 0.3}
  3:  {owner: Red, neighbours: [1, 2, 4], armies: 30}
  4:  {owner: Red, neighbours: [3], armies: 5}
  5:  {owner: Green, neighbours: [1, 6], armies: 28}
  6:  {owner: Green, neighbours: [5], armies: 5}
  7:  {owner: Blue, neighbours: [8], armies: 33}
  8:  {owner: Blue, neighbours: [2, 7], armies: 5}
  9:  {owner: Gold, neighbours: [2, 10], armies: 0}
  10: {owner: Gold, neighbours: [9], armies: 5}
  11: {owner: Grey, neighbours: [12], armies: 5}
  12: {owner: Ada, neighbours: [1, 11], armies: 11}
