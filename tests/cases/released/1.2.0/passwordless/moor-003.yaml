game: moor
turn: 3
seed: 11
players:
  Ada: {kind: human, home: 1, email: ada@example.org}
  Bo:  {kind: human, home: 6, email: bo@example.org}
  Cy:  {kind: human, home: 8, email: cy@example.org}
provinces:
  1: {name: Harbour, owner: Ada, neighbours: [2, 3, 4, 5], armies: 40, population: 80, missiles: 6}
  2: {name: "St. Anne's", neighbours: [1, 6], armies: 5, population: 60}
  3: {name: Zürich, neighbours: [1, 7], armies: 5}
  4: {name: Upper-Fen, owner: Ada, neighbours: [1, 8], armies: 5}
  5: {name: Côte Sauvage, neighbours: [1], armies: 25}
  6: {name: Tarn, owner: Bo, neighbours: [2, 7], armies: 20}
  7: {name: Heath Is., neighbours: [3, 6], armies: 5}
  8: {name: Cairn, owner: Cy, neighbours: [4], armies: 10}
