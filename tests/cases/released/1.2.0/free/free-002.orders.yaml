format: 1
kind: orders
game: free
turn: 2
board: sha256:8f80883194c9e138a927a5d596546e21fee999432a6513aaab95ea2c1d717cc8
planner: 3
players:
  Red:
    personality: auto
    plays_as: aggressive
    situation: must-break
    why_plays: "Plays Aggressive: it is level with Ada (the neighbour with fewest points), so it must attack."
    figures: {rival: Ada, lead: 0, strength: 7728, rival_strength: 7636, rival_is: weakest-neighbour, turns_left: 3, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: "Attacks 20: 20 has people for 15 armies and is the only target next to 30."
    character:
      average_attacks: [20, 2, 16]
      coefficients: [aggression_multiplier]
      text: "Average would attack 20, 2 and 16. Aggressive is bolder: aggression multiplier 1.25, against Average's 1."
    orders:
    - {do: attack, from: 30, to: 20, armies: 24, why: "20 has people for 15 armies and is the only target next to 30."}
    - {do: attack, from: 20, to: 2, armies: 19, all: true, if_captured: true, why: "2 has people for 30 armies, and 16 for 15."}
    - {do: attack, from: 9, to: 14, armies: 33, why: "14 has people for 19 armies, and 16 for 15."}
    - {do: transform, province: 14, population: 76, if_captured: true}
    - {do: transform, province: 2, population: 120, if_captured: true}
    - {do: transform, province: 21, population: 148}
    - {do: move, from: 21, to: 4, armies: 36, why: It reinforces 4 against Ada's 32 armies in 24.}
    - {do: aim, province: 20, at: missiles, if_captured: true}
    - {do: aim, province: 2, at: missiles, if_captured: true}
    - {do: aim, province: 14, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Green:
    personality: seize
    status: holding
    reason: "Holds: it is set on victory points, and 16 has none."
    character:
      average_attacks: [16, 2, 20]
      coefficients: [holding_margin]
      text: "Average would attack 16, 2 and 20. Seize is quicker to sit on its points: holding margin 1, against Average's 0."
    orders:
    - {do: transform, province: 1, population: 8}
    - {do: transform, province: 6, population: 8}
    - {do: move, from: 6, to: 1, armies: 30, why: It reinforces 1 against Ada 2's 55 armies in 23.}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Blue:
    personality: berserk
    status: holding
    reason: "Holds: it has no army."
    character: null
    orders:
    - {do: transform, province: 17, population: 116}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Gold:
    personality: classic
    status: headless
    reason: It has lost its head, and never attacks again.
    character: null
    orders: []
collisions: []
