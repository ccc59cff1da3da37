format: 1
kind: orders
game: free
turn: 3
board: sha256:cfb646358677acbac703b1e7e051f0c5766bb2de1755f64be37bc2be084e4b3f
planner: 3
players:
  Red:
    personality: auto
    plays_as: seize
    situation: reversible
    why_plays: "Plays Seize: it is 1 point ahead of Bo 2 (the neighbour with fewest points), who could make up 1 point this turn; it has 141% of the strength of Bo 2."
    figures: {rival: Bo 2, lead: 1, strength: 12070, rival_strength: 8514, rival_is: weakest-neighbour, turns_left: 2, swing: 1}
    status: attacking
    reason: "Attacks 12, not 19: 12 leads on to 8, with people for 2 armies; after 19 it would have too few armies to go on."
    character:
      average_attacks: [12, 8, 13]
      coefficients: [holding_margin]
      text: "Average would also attack 13. Seize is quicker to sit on its points: holding margin 1, against Average's 0."
    orders:
    - {do: attack, from: 2, to: 12, armies: 44, why: "12 leads on to 8, with people for 2 armies; after 19 it would have too few armies to go on."}
    - {do: attack, from: 12, to: 8, armies: 37, all: true, if_captured: true, why: "8 is worth 1 victory point, and 19 none."}
    - {do: transform, province: 21, population: 8}
    - {do: transform, province: 30, population: 16}
    - {do: transform, province: 14, population: 8}
    - {do: move, from: 30, to: 21, armies: 7}
    - {do: move, from: 14, to: 9, armies: 50, why: It falls back from Ada's 31 armies in 4 to join its other armies in 9.}
    - {do: aim, province: 12, at: missiles, if_captured: true}
    - {do: aim, province: 8, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Green:
    personality: seize
    status: holding
    reason: "Holds: it is set on victory points, and 25 has none."
    character:
      average_attacks: [23, 27, 25]
      coefficients: [holding_margin]
      text: "Average would attack 23, 27 and 25. One cause is that Seize is quicker to sit on its points: holding margin 1, against Average's 0."
    orders:
    - {do: transform, province: 1, population: 8}
    - {do: transform, province: 6, population: 8}
    - {do: move, from: 6, to: 1, armies: 2, why: It falls back from Bo's 28 armies in 16 to join its other armies in 1.}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Blue:
    personality: berserk
    status: attacking
    reason: "Attacks 4: Berserk attacks whatever the odds; 4 holds the largest enemy stack now on its border and borders the objective 21."
    character:
      average_attacks: [24, 10, 22]
      coefficients: [berserk]
      text: "Average would attack 24, 10 and 22. Berserk heeds neither odds nor losses: the berserk switch is on, and Average's is off."
    orders:
    - {do: attack, from: 17, to: 4, armies: 28, why: "Berserk attacks whatever the odds; 4 holds the largest enemy stack now on its border and borders the objective 21."}
    - {do: attack, from: 17, to: 24, armies: 1, why: "24 is empty and is 2 borders from the objective 18; it attacks every target next to 17."}
    - {do: attack, from: 24, to: 10, armies: 1, all: true, if_captured: true, why: "10 is empty and has people for 4 armies; what it leaves alone next to 24 is harder to take."}
    - {do: transform, province: 10, population: 16, if_captured: true}
    - {do: transform, province: 17, population: 8}
    - {do: transform, province: 24, population: 8, if_captured: true}
    - {do: move, from: 10, to: 24, armies: 5, if_captured: true, why: "It marches up to 24, to face Ada's 31 armies in 4; 10 borders nothing as good."}
    - {do: aim, province: 4, at: missiles, if_captured: true}
    - {do: aim, province: 24, at: missiles, if_captured: true}
    - {do: aim, province: 10, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Gold:
    personality: classic
    status: headless
    reason: It has lost its head, and never attacks again.
    character: null
    orders: []
collisions: []
