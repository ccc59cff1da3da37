game: moor
turn: 4
players:
  Ada:   {kind: human, effectiveness: 96}
  Ada 2: {kind: human, side: Ada, effectiveness: 98}
  Red:   {kind: robot, head: 4, effectiveness: 96}
provinces:
  1: {name: Quay pop:45, owner: Ada, neighbours: [3], armies: 18, population: 1}
  2: {owner: Ada 2, neighbours: [3, 5], armies: 20, population: 1}
  3: {neighbours: [1, 2], armies: 10}
  4: {neighbours: [5, 6], armies: 30, owner: Red, population: 1, aim: missiles}
  5: {owner: Red, neighbours: [4], armies: 5, population: 1}
  6: {neighbours: [4, 7], armies: 7, population: 100}
  7: {neighbours: [6], armies: 7}
one_way: [[2, 5]]
