game: moor
turn: 3
players:
  Ada:   {kind: human}
  Ada 2: {kind: human, side: Ada}
  Red:   {kind: robot, head: 5}
provinces:
  1: {name: Quay pop:45, owner: Ada, neighbours: [3], armies: 20}
  2: {owner: Ada 2, neighbours: [3, 5], armies: 20}
  3: {neighbours: [1, 2], armies: 8}
  4: {neighbours: [5, 6], armies: 5}
  5: {owner: Red, neighbours: [4], armies: 40}
  6: {neighbours: [4, 7], armies: 5, population: 100}
  7: {neighbours: [6], armies: 5}
one_way: [[2, 5]]
