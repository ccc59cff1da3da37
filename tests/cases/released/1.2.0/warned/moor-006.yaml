format: 1
game: moor
variant: duel
turn: 6
seed: 0
one_way: [[2, 5]]
players:
  Ada: {kind: human, effectiveness: 95}
  Ada 2: {kind: human, side: Ada, effectiveness: 97}
  Red: {kind: robot, head: 4, effectiveness: 95}
provinces:
  1: {name: "Quay pop:45", owner: Ada, neighbours: [3], armies: 18, population: 2}
  2: {owner: Ada 2, neighbours: [3, 5], armies: 20, population: 2}
  3: {neighbours: [1, 2], armies: 12}
  4: {owner: Red, neighbours: [5, 6], armies: 30, population: 2, aim: missiles}
  5: {owner: Red, neighbours: [4], armies: 5, population: 2}
  6: {owner: Red, neighbours: [4, 7], armies: 7, population: 111}
  7: {neighbours: [6], armies: 9}
