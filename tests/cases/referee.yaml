# A turn's rules. The players are Ada and Ada2 (one side), Bo, and the headless robot Red, unless a
# case says otherwise. `voids` are the reasons, in order; `after` is what the provinces hold.
# Every side also owns a far-off province unless the case is about the `result` or who is `out`.

# Bombing
- case: each missile that hits kills an army, before the attacks
  rules: {missile_hit_chance: 1}
  provinces: {1: {is: Ada 1, missiles: 9}, 2: Bo 6}
  orders: {Ada: [attack 2 from 1 with 1, fire 6 from 1 at 2]}
  after: {1: {missiles: 3}, 2: {owner: Ada, armies: 1}}
- case: missiles that miss are spent, and more than are there means all
  rules: {missile_hit_chance: 0}
  provinces: {1: {is: Ada 1, missiles: 9}, 2: Bo 6}
  orders: {Ada: [fire 60 from 1 at 2]}
  after: {1: {missiles: 0}, 2: {armies: 6}}
- case: missiles kill no more than are there, and capture nothing
  rules: {missile_hit_chance: 1}
  provinces: {1: {is: Ada 1, missiles: 9}, 2: Bo 2}
  orders: {Ada: [fire all from 1 at 2]}
  after: {2: {owner: Bo, armies: 0}}

# Attacking
- case: an empty province falls without a round, with all that is in it
  provinces: {1: Ada 9, 2: {is: Bo 0, missiles: 4, workers: 8, defence: 0.5, aim: effectiveness}}
  orders: {Ada: [attack 2 from 1 with 7]}
  after:
    1: {armies: 2}
    2: {owner: Ada, armies: 7, missiles: 4, workers: 8, defence: 0.5, aim: effectiveness}
- case: a player may attack onward from a capture, and each attack costs 2
  provinces: {1: Ada 9}
  orders: {Ada: [attack 2 from 1 with all, "if captured, attack 3 from 2 with 5"]}
  after: {2: {armies: 4}, 3: {owner: Ada, armies: 5}}
  effectiveness: {Ada: 94, Bo: 98}
- case: a beaten attack loses every army that it sent
  provinces: {1: Ada 9, 2: Bo 5000}
  orders: {Ada: [attack 2 from 1 with 4]}
  after: {1: {armies: 5}, 2: {owner: Bo}}
- case: attack_cost and entropy can be changed
  rules: {attack_cost: 10, entropy: 5}
  provinces: {1: Ada 9}
  orders: {Ada: [attack 2 from 1 with 1]}
  effectiveness: {Ada: 84, Bo: 94}

# Entropy
- case: no loss goes below min_effectiveness, and less than that stays
  players: {Ada: {kind: human, effectiveness: 11}, Bo: {kind: human, effectiveness: 4}}
  provinces: {1: Ada 9}
  orders: {Ada: [attack 2 from 1 with 1]}
  effectiveness: {Ada: 10, Bo: 4}

# Working
- case: missiles and effectiveness are rounded down in each province
  players: {Ada: {kind: human, effectiveness: 50}}
  provinces:
    1: {is: Ada 1, aim: missiles, workers: 17}
    2: {is: Ada 1, aim: effectiveness, workers: 7}
    3: {is: Ada 1, aim: effectiveness, workers: 7}
  after: {1: {missiles: 5}}
  effectiveness: {Ada: 51}
- case: effectiveness stops at 99
  provinces: {1: {is: Ada 1, aim: effectiveness, workers: 80}}
  effectiveness: {Ada: 99}
- case: defence grows to max_defence, and more than that stays
  provinces:
    1: {is: Ada 1, aim: defence, workers: 16, defence: 0.3}
    2: {is: Ada 1, aim: defence, workers: 16, defence: 1.99}
    3: {is: Ada 1, aim: defence, workers: 16, defence: 3}
  after: {1: {defence: 0.34}, 2: {defence: 2.0}, 3: {defence: 3.0}}
- case: the figures of working can be changed
  rules: {workers_per_missile: 2, workers_per_effectiveness: 1, defence_per_worker: 0.1, max_defence: 0.5}
  players: {Ada: {kind: human, effectiveness: 50}}
  provinces:
    1: {is: Ada 1, aim: missiles, workers: 8}
    2: {is: Ada 1, aim: effectiveness, workers: 8}
    3: {is: Ada 1, aim: defence, workers: 8}
  after: {1: {missiles: 4}, 3: {defence: 0.5}}
  effectiveness: {Ada: 57}
- case: a neutral does no work
  provinces: {2: {aim: missiles, workers: 30}}
  after: {2: {missiles: 0}}

# Transformations and growth
- case: a remainder stays, and grows afterwards
  provinces: {1: {is: Ada 0, population: 30}}
  orders: {Ada: [transform 48 in 1]}
  after: {1: {armies: 7, population: 3}}
- case: armies raised this turn cannot attack, but can move
  provinces: {1: {is: Ada 0, population: 40}, 2: Ada 0}
  borders: 1-2 1-3
  orders: {Ada: [transform 40 in 1, attack 3 from 1 with 10, move 10 from 1 to 2]}
  voids: [no-armies]
  after: {2: {armies: 10}}
- case: neutrals gain armies and owners gain population, up to max_population
  provinces:
    1: {is: Ada 0, population: 59}
    2: {is: Ada 0, population: 145}
    3: {is: Ada 0, population: 400}
    4: {is: neutral 7, population: 50}
  after: {1: {population: 65}, 2: {population: 150}, 3: {population: 400}, 4: {armies: 9, population: 50}}
- case: the figures of growth can be changed, and a product is not rounded down too far
  rules: {population_growth: 0.29, max_population: 500, neutral_growth: 0, population_per_army: 10}
  provinces: {1: {is: Ada 0, population: 120}, 4: neutral 7}
  orders: {Ada: [transform 25 in 1]}
  after: {1: {population: 130, armies: 2}, 4: {armies: 7}}
- case: no count grows past a million
  provinces:
    1: {is: Ada 999999, population: 40, missiles: 999999, workers: 30, aim: missiles}
    2: Ada 50
    4: neutral 999999
  orders: {Ada: [transform 40 in 1, move 50 from 2 to 1]}
  after: {1: {armies: 1000000, missiles: 1000000}, 2: {armies: 50}, 4: {armies: 1000000}}

# Movement and aim
- case: moves run as listed, on the board as it then stands
  provinces: {1: Ada 5, 2: Ada 0, 3: Ada 0}
  orders: {Ada: [move 9 from 1 to 2, move 4 from 2 to 3]}
  after: {1: {armies: 0}, 2: {armies: 1}, 3: {armies: 4}}
- case: a new aim works from the next turn, and aims have no limit
  provinces: {1: {is: Ada 1, workers: 30}}
  orders: {Ada: [aim 1 at none, aim 1 at defence, aim 1 at eff, aim 1 at missiles]}
  after: {1: {aim: missiles, missiles: 0}}

# Void orders
- case: a province that does not exist
  provinces: {1: Ada 5}
  orders: {Ada: [attack 77 from 1 with 5, aim 77 at defence]}
  voids: [no-province, no-province]
- case: no border, or one that runs the other way
  provinces: {1: Ada 5}
  borders: 2>1 2-3
  orders: {Ada: [attack 2 from 1 with 5, attack 3 from 1 with 5]}
  voids: [not-adjacent, not-adjacent]
  effectiveness: {Ada: 98}
- case: a province that is not one's own, an ally's included
  provinces: {2: Ada2 5}
  orders: {Ada: [attack 3 from 2 with 5, aim 1 at defence]}
  voids: [not-own, not-own]
- case: an attack or a shot at one's own side
  provinces: {1: {is: Ada 5, missiles: 5}, 2: Ada2 0}
  orders: {Ada: [attack 2 from 1 with 5, fire 5 from 1 at 2]}
  voids: [own-side, own-side]
  after: {1: {armies: 5, missiles: 5}}
- case: an attack or a shot at a protected home
  top: {turn: 2}
  players: {Bo: {kind: human, home: 2}}
  provinces: {1: {is: Ada 5, missiles: 5}, 2: Bo 0}
  orders: {Ada: [attack 2 from 1 with 5, fire 5 from 1 at 2]}
  voids: [protected, protected]
- case: nothing there to use
  provinces: {1: {is: Ada 0, population: 3}, 2: Ada 0}
  borders: 1-2 1-3
  orders: {Ada: [fire 1 from 1 at 3, attack 3 from 1 with all, transform 4 in 1, move 1 from 1 to 2]}
  voids: [no-missiles, no-armies, no-population, no-armies]
- case: an order for none
  provinces: {1: Ada 5}
  orders: {Ada: [attack 2 from 1 with 0]}
  voids: [zero]
- case: a move to a province that is not the player's, an ally's included
  provinces: {1: Ada 5, 2: Ada2 0}
  orders: {Ada: [move 1 from 1 to 2]}
  voids: [destination-not-own]
- case: if captured, where it held the province all along
  provinces: {1: Ada 5}
  orders: {Ada: ["if captured, aim 1 at defence"]}
  voids: [not-captured]
- case: orders past the limit
  rules: {max_attacks: 1, max_moves: 1, max_transforms: 1, max_fires: 1}
  provinces: {2: {is: Ada 9, missiles: 2, population: 8}}
  orders:
    Ada: [fire 1 from 2 at 1, fire 1 from 2 at 1, attack 1 from 2 with 1, attack 3 from 2 with 1,
          transform 4 in 2, transform 4 in 2, move 1 from 2 to 1, move 1 from 2 to 1]
  voids: [over-limit, over-limit, over-limit, over-limit]
- case: a void order does not use up a slot
  rules: {max_attacks: 1}
  provinces: {1: Ada 9}
  orders: {Ada: [attack 4 from 1 with 1, attack 2 from 1 with 1]}
  voids: [not-adjacent]
  after: {2: {owner: Ada}}
- case: a robot never fires or aims at effectiveness, even if it is told to
  provinces: {1: {is: Red 5, missiles: 5}}
  orders: {Red: [fire 5 from 1 at 2, aim 1 at effectiveness]}
  voids: [robot-fires, robot-effectiveness]

# Heads
- case: a void attack does not cost the head
  rules: {missile_hit_chance: 1}
  players: {Red: {kind: robot, head: 2}}
  provinces: {1: {is: Ada 5, missiles: 5}, 2: Red 3}
  orders: {Ada: [fire 5 from 1 at 2], Red: [attack 1 from 2 with all]}
  voids: [no-armies]
  heads: {Red: 2}
- case: a head that is taken is lost
  players: {Red: {kind: robot, head: 2}}
  provinces: {1: Ada 5, 2: Red 0}
  orders: {Ada: [attack 2 from 1 with 5]}
  heads: {Red: null}
- case: a head that was lost earlier does not come back with the province
  players: {Red: {kind: robot, head: 2}}
  provinces: {1: Red 5, 2: Ada 0}
  orders: {Red: [attack 2 from 1 with 5]}
  heads: {Red: null}

# Eliminations
- case: the kill goes to whoever then owns the last province lost
  provinces: {1: Ada 5, 2: Red 0, 4: Bo 1}
  orders: {Ada: [attack 2 from 1 with 5]}
  out: {Red: Ada}
  result: null
- case: a lost capital eliminates, and the rest turns neutral
  players: {Red: {kind: robot, head: 3, capital: 2}}
  provinces: {1: Ada 5, 2: Red 0, 3: Red 8, 4: Bo 1}
  orders: {Ada: [attack 2 from 1 with 5], Red: []}
  out: {Red: Ada}
  after: {3: {owner: null, armies: 8}}
  heads: {Red: null}

# The end
- case: with no human left nobody wins
  provinces: {1: Red 5, 2: Ada 0}
  orders: {Red: [attack 2 from 1 with 5]}
  result: {winner: null, reason: no human owns a province}
- case: Trinity is won by three kills, robots included
  top: {variant: trinity}
  players:
    Blue: {kind: robot, eliminated_by: Ada}
    Gold: {kind: robot, eliminated_by: Ada2}
  provinces: {1: Ada 5, 2: Red 0, 4: Bo 1}
  orders: {Ada: [attack 2 from 1 with 5]}
  result: {winner: Ada, reason: 3 kills}
- case: level kills do not win Trinity
  top: {variant: trinity}
  rules: {kills_to_win: 1}
  players: {Blue: {kind: robot, eliminated_by: Bo}}
  provinces: {1: Ada 5, 2: Red 0, 4: Bo 1}
  orders: {Ada: [attack 2 from 1 with 5]}
  result: null
- case: kills do not win a duel
  rules: {kills_to_win: 1}
  provinces: {1: Ada 5, 2: Red 0, 4: Bo 1}
  orders: {Ada: [attack 2 from 1 with 5]}
  result: null
- case: the last of several human sides wins, whatever robots are left
  provinces: {1: Ada2 5, 2: Bo 0, 4: Red 90}
  orders: {Ada2: [attack 2 from 1 with 5]}
  result: {winner: Ada, reason: the last human side left}
- case: a lone human side wins when no robot is left
  players: {Bo: {kind: human, side: Ada}}
  provinces: {1: Ada 5, 2: Red 0}
  orders: {Ada: [attack 2 from 1 with 5]}
  result: {winner: Ada, reason: no robot is left}
- case: a lone human side plays on while a robot is left
  players: {Bo: {kind: human, side: Ada}}
  provinces: {1: Ada 5, 2: Red 0}
  result: null
- case: at the limit, a side's colours count together and robots not at all
  top: {turn_limit: 5}
  provinces: {1: Ada 1, 2: Ada2 1, 3: Bo 1, 4: Red 1, 5: Red 1, 6: Red 1}
  result: {winner: Ada, reason: most points at the turn limit}
- case: at the limit, victory points count where there are any
  top: {turn_limit: 5}
  provinces: {1: Ada 1, 2: Ada2 1, 3: {is: Bo 1, victory_points: 1}}
  result: {winner: Bo, reason: most points at the turn limit}
- case: level at the limit is a draw
  top: {turn_limit: 5}
  provinces: {1: Ada 1, 3: Bo 1}
  result: {winner: null, reason: level on points at the turn limit}
- case: a side that has resigned does not win on points
  top: {turn_limit: 5}
  players: {Ada: {kind: human, resigned: true}}
  provinces: {1: Ada 1, 2: Ada2 1, 3: Bo 1}
  result: {winner: Bo, reason: most points at the turn limit}
- case: nor by its kills
  top: {variant: trinity}
  rules: {kills_to_win: 1}
  players: {Ada: {kind: human, resigned: true}}
  provinces: {1: Ada 5, 2: Red 0, 4: Bo 1}
  orders: {Ada: [attack 2 from 1 with 5]}
  result: null
- case: nor as the last side left
  players: {Ada: {kind: human, resigned: true}}
  provinces: {1: Ada 5, 2: Bo 0, 4: Red 90}
  orders: {Ada: [attack 2 from 1 with 5]}
  result: {winner: null, reason: every human side that is left has resigned}
- case: before the limit the game goes on
  top: {turn_limit: 6}
  provinces: {1: Ada 1, 2: Ada 1, 3: Bo 1}
  result: null
