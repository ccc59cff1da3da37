# For each coefficient and switch, a board on which changing it alone changes Red's orders.
# Red plays Average but for `fixed`. Each of `plays` gives a value, the attacks and moves that it
# must order (`does`), and those that it must not (`not`).

- case: more aggression accepts worse odds
  key: aggression_multiplier
  fixed: {main_axis_ratio: 0}
  borders: 1-2 8-9
  provinces: {1: Red 14, 2: neutral 20, 9: Ada 14}
  plays:
  - {value: 0.5, not: [attack 1 2]}
  - {value: 1.25, does: [attack 1 2]}

- case: the ceiling caps aggression however strong it is
  key: aggression_ceiling
  fixed: {main_axis_ratio: 0}
  borders: 1-2 8-9
  provinces: {1: Red 14, 2: neutral 20, 9: Ada 1}
  plays:
  - {value: 0.7, not: [attack 1 2]}
  - {value: 1.5, does: [attack 1 2]}

- case: a weight on terrain prefers high defence to population
  key: terrain_weight
  rules: {max_attacks: 1}
  borders: 1-2 1-3 8-9
  provinces: {1: Red 40, 2: {is: neutral 2, population: 40}, 3: {is: neutral 2, defence: 1}, 9: Ada 40}
  plays:
  - {value: 0.7, does: [attack 1 2]}
  - {value: 1.8, does: [attack 1 3]}

- case: a bigger reserve leaves too few for the attack
  key: reserve_share
  borders: 1-2 8-9
  provinces: {1: Red 24, 2: neutral 20, 9: Ada 24}
  plays:
  - {value: 0.1, does: [attack 1 2]}
  - {value: 0.3, not: [attack 1 2]}

- case: contact avoidance keeps out of a province that borders the enemy
  key: contact_avoidance
  rules: {max_attacks: 1}
  borders: 1-2 1-3 2-9
  provinces: {1: Red 90, 2: {is: neutral 2, population: 240}, 3: neutral 2, 9: Ada 300}
  plays:
  - {value: 0, does: [attack 1 2]}
  - {value: 1, does: [attack 1 3]}

- case: contact avoidance steps back from contact
  key: contact_avoidance
  borders: 1-2 2-9
  provinces: {1: Red 1, 2: Red 60, 9: Ada 66}
  plays:
  - {value: 0, not: [move 2 1]}
  - {value: 1, does: [move 2 1]}

- case: encirclement prefers the capture that closes the ring
  key: encirclement_multiplier
  rules: {max_attacks: 1}
  borders: 1-2 1-3 2-9 9-4
  provinces: {1: Red 40, 4: Red 0, 2: neutral 2, 3: {is: neutral 2, population: 60}, 9: Ada 10}
  plays:
  - {value: 1, does: [attack 1 3]}
  - {value: 2.5, does: [attack 1 2]}

- case: encirclement sends armies round the flank
  key: encirclement_multiplier
  borders: 1-5 1-6 5-2 6-3 2-9 9-4
  provinces: {1: Red 40, 4: Red 0, 5: Red 0, 6: Red 0, 2: neutral 9, 3: {is: neutral 9, population: 120}, 9: Ada 3}
  plays:
  - {value: 1, does: [move 1 6]}
  - {value: 2.5, does: [move 1 5]}

- case: more willingness leaves sooner
  key: withdraw_willingness
  borders: 1-2 2-9
  provinces: {1: Red 1, 2: Red 60, 9: Ada 77}
  plays:
  - {value: 1, not: [move 2 1]}
  - {value: 1.5, does: [move 2 1]}

- case: no willingness never leaves
  key: withdraw_willingness
  borders: 1-2 2-9
  provinces: {1: Red 1, 2: Red 20, 9: Ada 9000}
  plays:
  - {value: 0, not: [move 2 1]}
  - {value: 0.3, does: [move 2 1]}

- case: a positive response reinforces where the enemy has massed
  key: intent_response
  borders: 1-2 1-3 2-9 3-4
  provinces: {1: Red 30, 2: Red 55, 3: Red 10, 4: {is: neutral 25, population: 600}, 9: Ada 60}
  fixed: {withdraw_willingness: 0, main_axis_ratio: 0}
  plays:
  - {value: 0, does: [move 1 3]}
  - {value: 0.15, does: [move 1 2]}

- case: a negative response attacks there harder
  key: intent_response
  rules: {max_attacks: 1}
  borders: 1-3 1-9 9-8
  provinces: {1: Red 80, 3: {is: neutral 2, population: 280}, 9: Ada 15, 8: Ada 0}
  plays:
  - {value: 0, does: [attack 1 3]}
  - {value: -0.15, does: [attack 1 9]}

- case: short of its ratio on the main axis, it brings armies up instead
  key: main_axis_ratio
  borders: 1-2 2-9
  provinces: {1: Red 10, 2: Red 42, 9: Ada 20}
  plays:
  - {value: 1.5, does: [attack 2 9]}
  - {value: 2, does: [move 1 2], not: [attack 2 9]}

- case: holding a lead attacks less
  key: lead_holding
  fixed: {main_axis_ratio: 0}
  borders: 1-2 1-3 8-9
  provinces: {1: Red 16, 3: Red 0, 2: {is: neutral 20, population: 400}, 9: Ada 16}
  plays:
  - {value: 0, does: [attack 1 2]}
  - {value: 3, not: [attack 1 2]}

- case: holding a lead guards its points
  key: lead_holding
  fixed: {withdraw_willingness: 0, main_axis_ratio: 0}
  borders: 1-2 1-3 2-9 3-4
  provinces: {1: Red 20, 2: {is: Red 10, victory_points: 1}, 3: Red 10, 4: {is: neutral 25, population: 600}, 9: Ada 25}
  plays:
  - {value: 0, not: [move 1 2]}
  - {value: 3, does: [move 1 2]}

- case: with a margin of 1 it holds when level
  key: holding_margin
  fixed: {main_axis_ratio: 0, lead_holding: 3}
  borders: 1-2 8-9
  provinces: {1: Red 16, 2: {is: neutral 20, population: 140}, 9: Ada 16}
  plays:
  - {value: 0, does: [attack 1 2]}
  - {value: 1, not: [attack 1 2]}

- case: with a margin of 2 it holds when a point behind
  key: holding_margin
  fixed: {main_axis_ratio: 0, lead_holding: 3}
  borders: 1-2 8-9
  provinces: {1: Red 16, 2: {is: neutral 20, population: 140}, 9: Ada 16, 8: Ada 0}
  plays:
  - {value: 1, does: [attack 1 2]}
  - {value: 2, not: [attack 1 2]}

- case: Berserk sends even a lone sentry forward
  key: berserk
  borders: 1-2 2-3 8-9
  provinces: {1: {is: Red 1, victory_points: 1}, 2: Red 0, 3: neutral 9, 9: Ada 1}
  plays:
  - {value: false, not: [move 1 2]}
  - {value: true, does: [move 1 2]}

- case: Berserk attacks where others withdraw
  key: berserk
  borders: 1-2 2-9
  provinces: {1: Red 0, 2: Red 20, 9: Ada 90}
  plays:
  - {value: false, does: [move 2 1]}
  - {value: true, does: [attack 2 9], not: [move 2 1]}

- case: Incompetent never brings the rear up
  key: incompetent
  borders: 1-2 2-3 8-9
  provinces: {1: Red 50, 2: Red 0, 3: neutral 9, 9: Ada 50}
  plays:
  - {value: false, does: [move 1 2]}
  - {value: true, not: [move 1 2]}
