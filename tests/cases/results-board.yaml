# The board for results.yaml. Red has no head, and so no orders, until a case gives it one.
game: moor
turn: 5
players:
  Ada:   {kind: human, effectiveness: 90}
  Ada 2: {kind: human, side: Ada}
  Bo:    {kind: human, stand_in: average}
  Bo 2:  {kind: human, side: Bo, stand_in: average}
  Cy:    {kind: human}
  Red:   {kind: robot, head: none}
provinces:
  1:  {name: Harbour, owner: Ada, neighbours: [2, 3, 5], armies: 40, missiles: 10}
  2:  {name: Ford, owner: Cy, neighbours: [1, 4], armies: 6}
  3:  {name: Mill, owner: Ada 2, neighbours: [1, 7], armies: 20, population: 100}
  4:  {name: Heath, owner: Cy, neighbours: [2, 6], armies: 1}
  5:  {name: Fen, neighbours: [1, 8], armies: 8, defence: 0.3}
  6:  {name: Tarn, owner: Bo, neighbours: [4, 9], armies: 30}
  7:  {name: Point, neighbours: [3, 8], armies: 5}
  8:  {name: Keep, owner: Red, neighbours: [5, 7], armies: 31}
  9:  {name: Scree, owner: Bo 2, neighbours: [6, 10], armies: 9}
  10: {name: Cairn, owner: Bo 2, neighbours: [9], armies: 2}
