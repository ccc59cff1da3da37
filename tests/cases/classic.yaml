# The classic robot. `sentence` numbers the sentence of the manual that a case holds us to; a case
# without one is a WOK or house rule. Red is the robot in question: its home is 9, its head 5.
# `then` is the board after the turn, where the sentence is about that.

- case: a robot starts with what a human starts with, in a seat that people left
  sentence: [1, 2]
  new_game: {seats: 10, humans: 4, robots: 6}

- case: it attacks from the province it last captured
  sentence: 3
  borders: 5-7 5-9 9-1
  provinces: {5: Red 20, 9: Red 50}
  attacks: 7

- case: on turn 1 it attacks from its home
  sentence: 3
  top: {turn: 1}
  red: {home: 9}
  borders: 9-4 9-6
  provinces: {9: Red 20}
  orders:
  - aim 9 at missiles
  - attack 4 from 9 with all 20
  - if captured, transform 48 in 4
  - if captured, transform 48 in 4
  - if captured, move 5 from 4 to 9
  - if captured, aim 4 at missiles

- case: it passes over its own provinces
  sentence: 3
  borders: 5-2 5-7 2-9
  provinces: {5: Red 20, 2: Red 1, 9: Red 1}
  considered: {2: own, 7: chosen}

- case: one attack with all its armies, whatever the odds
  sentence: 4
  borders: 5-2 5-3 5-9
  provinces: {5: Red 3, 2: neutral 900, 9: Red 80}
  orders:
  - attack 2 from 5 with all 3
  - if captured, transform 48 in 2
  - if captured, transform 48 in 2
  - if captured, move 5 from 2 to 5
  - if captured, aim 2 at missiles

- case: a capture moves the head forward by one province
  sentence: 5
  borders: 5-2 2-1 5-9
  provinces: {5: Red 30, 9: Red 5}
  then: {heads: {Red: 2}, owners: {2: Red, 1: null}}

- case: a lost battle stops the head for good
  sentence: 5
  borders: 5-2 5-9
  provinces: {5: Red 1, 2: neutral 900, 9: Red 50}
  then: {heads: {Red: null}, status: headless}

- case: it avoids another robot while it has a choice
  sentence: 6
  borders: 5-2 5-8 5-9
  provinces: {5: Red 20, 2: Blue 0, 8: Ada 90}
  considered: {2: robot, 8: chosen, 9: higher}

- case: a lower neutral goes before a human
  sentence: 7
  borders: 5-3 5-4 9-4
  provinces: {5: Red 20, 4: Ada 0, 3: neutral 50}
  considered: {3: chosen, 4: higher}

- case: a lower human goes before a neutral, and 10 is higher than 3
  sentence: 7
  borders: 5-10 5-3 9-10
  provinces: {5: Red 20, 3: Ada 50}
  considered: {3: chosen, 10: higher}

- case: with only robots next to it, it attacks the lowest
  sentence: 8
  borders: 5-7 5-3 5-9
  provinces: {5: Red 20, 9: Red 1, 3: Blue 40, 7: Blue 1}
  considered: {3: chosen, 7: higher, 9: own}

- case: a protected home is passed over for the next lowest
  sentence: 9
  top: {turn: 2}
  players: {Ada: {kind: human, home: 1}}
  borders: 5-1 5-3 5-9
  provinces: {5: Red 20, 1: Ada 1}
  considered: {1: protected, 3: chosen, 9: higher}

- case: a robot is attacked when the only human province is protected
  sentence: [9, 10]
  top: {turn: 2}
  players: {Ada: {kind: human, home: 1}, Blue: {kind: robot, home: 2, head: 2}}
  borders: 5-1 5-2 5-3 5-9
  provinces: {5: Red 20, 1: Ada 1, 2: Blue 1, 3: Blue 1, 9: Red 1}
  considered: {1: protected, 2: protected, 3: chosen, 9: own}

- case: two robots that go for one province collide, and one head at most is left
  sentence: [11, 12]
  players: {Blue: {kind: robot, head: 6}}
  borders: 5-2 6-2 5-9
  provinces: {5: Red 30, 6: Blue 30, 9: Red 1}
  collisions: {2: [Red, Blue]}
  then: {heads_left: 1}

- case: it is cornered when it owns all round its head
  sentence: 13
  borders: 5-4 5-9 4-1
  provinces: {5: Red 20, 4: Red 1, 9: Red 1}
  status: cornered
  orders: []

- case: losing a neighbour releases it
  sentence: 13
  borders: 5-4 5-9 4-1
  provinces: {5: Red 20, 4: Ada 1, 9: Red 1}
  attacks: 4

- case: a capture is aimed at missiles
  sentence: 14
  borders: 5-2 5-9
  provinces: {5: Red 20, 9: Red 1}
  then: {aims: {2: missiles, 9: none}}

- case: on turn 1 the home is aimed at missiles even if it cannot attack
  sentence: 14
  top: {turn: 1}
  red: {home: 9}
  borders: 9-4
  provinces: {9: Red 0}
  status: no-armies
  orders: [aim 9 at missiles]

- case: it makes missiles and never fires them
  sentence: 15
  borders: 5-9 9-1
  provinces: {5: Red 20, 9: {is: Red 1, aim: missiles, workers: 16, missiles: 40}, 1: Ada 3}
  orders: []
  then: {missiles: {9: 45}}

- case: its missiles go to whoever takes the province
  sentence: 15
  borders: 5-9 9-1
  provinces: {5: Red 20, 9: {is: Red 0, missiles: 40}, 1: Ada 3}
  ada: [attack 9 from 1 with 3]
  then: {owners: {9: Ada}, missiles: {9: 40}}

- case: on a capture it transforms 48 twice and moves 5 back
  sentence: 16
  borders: 5-2 5-9
  provinces: {5: Red 20, 2: {population: 110}, 9: Red 1}
  then: {armies: {2: 39, 5: 5}}

- case: it never regains effectiveness, even from a province that aims at it
  sentence: 17
  red: {home: 9, head: 5, effectiveness: 80}
  borders: 5-2 5-9
  provinces: {5: Red 20, 2: {aim: effectiveness, workers: 400}, 9: Red 1}
  then: {effectiveness: 77}

- case: a robot that takes the last human province does not win
  sentence: 18
  borders: 5-2 5-9
  provinces: {5: Red 20, 2: Ada 0, 9: Red 1}
  then: {winner: null}

- case: eliminated comes before headless
  borders: 5-9
  provinces: {5: Ada 1}
  status: eliminated

- case: headless when its head is none
  red: {home: 9, head: none}
  borders: 5-9
  provinces: {9: Red 20}
  status: headless

- case: headless when its head is another's
  borders: 5-9 9-1
  provinces: {5: Ada 1, 9: Red 20}
  status: headless

- case: cornered comes before no-armies
  borders: 5-9
  provinces: {5: Red 0, 9: Red 20}
  status: cornered

- case: barred comes before no-armies
  top: {turn: 2}
  players: {Ada: {kind: human, home: 1}}
  borders: 5-9 5-1
  provinces: {5: Red 0, 9: Red 20, 1: Ada 1}
  status: barred

- case: a home is fair game from turn 3
  top: {turn: 3}
  players: {Ada: {kind: human, home: 1}}
  borders: 5-9 5-1
  provinces: {5: Red 5, 1: Ada 1}
  attacks: 1

- case: headhunting_turns can be changed
  top: {turn: 3, rules: {headhunting_turns: 3}}
  players: {Ada: {kind: human, home: 1}}
  borders: 5-9 5-1
  provinces: {5: Red 5, 1: Ada 1}
  attacks: 9

- case: a home that its player has lost is not protected
  top: {turn: 2}
  players: {Ada: {kind: human, home: 1}}
  borders: 5-9 5-1
  provinces: {5: Red 5, 1: neutral 1}
  attacks: 1

- case: a robot with a personality is spared like any other
  players: {Blue: {kind: robot, personality: berserk}}
  borders: 5-9 5-1
  provinces: {5: Red 5, 1: Blue 0}
  considered: {1: robot, 9: chosen}

- case: no armies move back over a one-way border
  borders: 5>2 5-9 1>5
  provinces: {5: Red 8}
  orders:
  - attack 2 from 5 with all 8
  - if captured, transform 48 in 2
  - if captured, transform 48 in 2
  - if captured, aim 2 at missiles
