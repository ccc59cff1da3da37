# Entered with advance, in lines and in sheets.
game: entered
variant: trinity
turn: 3
players:
  Ada:   {kind: human}
  Ada 2: {kind: human, side: Ada}
  Bo:    {kind: human}
  Cy:    {kind: human}
  Di:    {kind: human}
  Red:   {kind: robot, head: 9}
  Blue:  {kind: robot, head: 11}
provinces:
  1:  {owner: Ada, neighbours: [2, 3, 7], armies: 40, missiles: 10}
  2:  {owner: Cy, neighbours: [1, 4], armies: 1}
  3:  {owner: Ada 2, neighbours: [1, 8], armies: 20, population: 100}
  4:  {owner: Cy, neighbours: [2, 5], armies: 1}
  5:  {owner: Bo, neighbours: [4, 6], armies: 40}
  6:  {owner: Di, neighbours: [5, 7], armies: 1}
  7:  {owner: Di, neighbours: [1, 6], armies: 1}
  8:  {neighbours: [3, 10], armies: 3}
  9:  {owner: Red, neighbours: [10], armies: 31}
  10: {neighbours: [8, 9, 11], armies: 13}
  11: {owner: Blue, neighbours: [10], armies: 10}
