# Entered with advance, in lines and in sheets.
game: entered
variant: trinity
turn: 5
players:
  Ada:   {kind: human, effectiveness: 96}
  Ada 2: {kind: human, side: Ada, effectiveness: 98}
  Bo:    {kind: human, effectiveness: 96}
  Cy:    {kind: human, effectiveness: 98, eliminated_by: Ada}
  Di:    {kind: human, effectiveness: 98, eliminated_by: Bo}
  Red:   {kind: robot, head: none, effectiveness: 98}
  Blue:  {kind: robot, head: none, effectiveness: 98}
provinces:
  1:  {owner: Ada, neighbours: [2, 3, 7], armies: 30, missiles: 0, population: 1}
  2:  {owner: Ada, neighbours: [1, 4], armies: 5, population: 1}
  3:  {owner: Ada 2, neighbours: [1, 8], armies: 10, population: 111}
  4:  {owner: Bo, neighbours: [2, 5], armies: 5, population: 1}
  5:  {owner: Bo, neighbours: [4, 6], armies: 25, population: 1}
  6:  {owner: Bo, neighbours: [5, 7], armies: 8, population: 1}
  7:  {owner: Ada, neighbours: [1, 6], armies: 9, population: 40}
  8:  {neighbours: [3, 10], armies: 6, owner: Ada}
  9:  {owner: Red, neighbours: [10], armies: 0, population: 1}
  10: {neighbours: [8, 9, 11], armies: 19, owner: Red}
  11: {owner: Blue, neighbours: [10], armies: 0, population: 1}
