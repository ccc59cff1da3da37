game: frost
turn: 5
seed: 1912
turn_limit: 12
rules: {attack_strength: 1.2}
referee: {email: gm@example.org, wording: {attack: "A {from} {to} {armies}"}}
players:
  Ada:   {kind: human, home: 1, effectiveness: 87, email: ada@example.org}
  Red:   {kind: robot, home: 5, head: 2, effectiveness: 87}
  Blue:  {kind: robot, home: 7, head: none, effectiveness: 87}
  Gold:  {kind: robot, home: 9, head: 8, effectiveness: 91}
  Teal:  {kind: robot, home: 12, personality: cautious, effectiveness: 85}
  Grey:  {kind: robot, home: 14, personality: auto, effectiveness: 82}
provinces:
  1:  {name: Harbour, owner: Ada, neighbours: [2, 3], armies: 13, population: 14, defence: 1.0}
  2:  {name: Ford, neighbours: [1, 4, 6], armies: 38, population: 9, defence: 0.3, owner: Red, aim: missiles}
  3:  {name: Mill, owner: Ada, neighbours: [1, 4, 10, 13], armies: 20, defence: 0.3, population: 1}
  4:  {name: Heath, owner: Red, neighbours: [2, 3, 5], armies: 5, defence: 0.3, population: 1}
  5:  {name: Redoubt, owner: Red, neighbours: [4, 9], armies: 5, defence: 1.0, population: 1}
  6:  {name: Fen, owner: Blue, neighbours: [2, 7], armies: 3, defence: 0.3, population: 1}
  7:  {name: Tarn, owner: Blue, neighbours: [6, 11], armies: 5, defence: 1.0, population: 1}
  8:  {name: Point, owner: Gold, neighbours: [9], armies: 44, defence: 0.3, population: 1}
  9:  {name: Quarry, owner: Gold, neighbours: [5, 8], armies: 5, defence: 1.0, population: 1}
  10: {name: Scree, neighbours: [3, 11, 12], armies: 15, population: 40, defence: 0.5}
  11: {name: Pinewood, neighbours: [7, 10, 12], armies: 8, population: 1, defence: 0.3, owner: Teal, aim: missiles}
  12: {name: Keep, owner: Teal, neighbours: [10, 11], armies: 44, population: 1, defence: 1.0}
  13: {name: Bridge, owner: Grey, neighbours: [3, 14], armies: 29, defence: 0.3, population: 1}
  14: {name: Cairn, owner: Grey, neighbours: [13], armies: 0, population: 1, defence: 1.0}
