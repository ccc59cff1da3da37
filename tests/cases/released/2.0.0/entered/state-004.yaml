game: frost
turn: 4
seed: 1912
turn_limit: 12
rules: {attack_strength: 1.2}
referee: {email: gm@example.org, wording: {attack: "A {from} {to} {armies}"}}
players:
  Ada:   {kind: human, home: 1, effectiveness: 90, email: ada@example.org}
  Red:   {kind: robot, home: 5, head: 4, effectiveness: 90}
  Blue:  {kind: robot, home: 7, head: 6, effectiveness: 90}
  Gold:  {kind: robot, home: 9, head: 8, effectiveness: 92}
  Teal:  {kind: robot, home: 12, personality: cautious, effectiveness: 88}
  Grey:  {kind: robot, home: 14, personality: auto, effectiveness: 85}
provinces:
  1:  {name: Harbour, owner: Ada, neighbours: [2, 3], armies: 26, population: 60, defence: 1.0}
  2:  {name: Ford, neighbours: [1, 4, 6], armies: 13, population: 104, defence: 0.3}
  3:  {name: Mill, owner: Ada, neighbours: [1, 4, 10, 13], armies: 12, defence: 0.3}
  4:  {name: Heath, owner: Red, neighbours: [2, 3, 5], armies: 31, defence: 0.3}
  5:  {name: Redoubt, owner: Red, neighbours: [4, 9], armies: 5, defence: 1.0}
  6:  {name: Fen, owner: Blue, neighbours: [2, 7], armies: 10, defence: 0.3}
  7:  {name: Tarn, owner: Blue, neighbours: [6, 11], armies: 5, defence: 1.0}
  8:  {name: Point, owner: Gold, neighbours: [9], armies: 44, defence: 0.3}
  9:  {name: Quarry, owner: Gold, neighbours: [5, 8], armies: 5, defence: 1.0}
  10: {name: Scree, neighbours: [3, 11, 12], armies: 13, population: 72, defence: 0.3}
  11: {name: Pinewood, neighbours: [7, 10, 12], armies: 13, population: 120, defence: 0.3}
  12: {name: Keep, owner: Teal, neighbours: [10, 11], armies: 30, population: 40, defence: 1.0}
  13: {name: Bridge, owner: Grey, neighbours: [3, 14], armies: 36, defence: 0.3}
  14: {name: Cairn, owner: Grey, neighbours: [13], armies: 8, population: 80, defence: 1.0}
