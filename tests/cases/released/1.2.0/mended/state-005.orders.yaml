format: 1
kind: orders
game: frost
turn: 5
board: sha256:e857c819ea85534824218aae840d7d64471d5f6d6f19d0ecb40e8cedf7a3e881
planner: 2
players:
  Red:
    personality: classic
    status: attacking
    reason: These orders were mailed before an earlier turn was mended, and they stand.
    overridden: true
    character: null
    orders:
    - {do: attack, from: 2, to: 1, armies: 38, all: true}
    - {do: transform, province: 1, population: 48, if_captured: true}
    - {do: transform, province: 1, population: 48, if_captured: true}
    - {do: move, from: 1, to: 2, armies: 5, if_captured: true}
    - {do: aim, province: 1, at: missiles, if_captured: true}
  Blue:
    personality: classic
    status: headless
    reason: It has lost its head, and never attacks again.
    character: null
    orders: []
  Gold:
    personality: classic
    status: cornered
    reason: It owns every neighbour of its head, 8, and wakes if it loses 9.
    character: null
    orders: []
  Teal:
    personality: cautious
    status: holding
    reason: "Holds: taking 10 would leave about 16 armies there, open to Ada's 4 armies in 3, once reinforced."
    character:
      average_attacks: [10, 3]
      coefficients: [lead_holding]
      text: "Average would attack 10 and 3. One cause is that Cautious cares more for keeping its points: lead holding 1.8, against Average's 1."
    orders: []
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Grey:
    personality: auto
    plays_as: aggressive
    situation: must-break
    why_plays: "Plays Aggressive: it is level with Ada, so it must attack."
    figures: {rival: Ada, lead: 0, strength: 2378, rival_strength: 1479, turns_left: 8, share: 1.0, rival_share: 1.0}
    status: holding
    reason: "Holds: at 3, its 1 army would have odds of 3% against 4 (defence 0.3), and it wants 32%; it has no other target."
    character: null
    orders:
    - {do: move, from: 14, to: 13, armies: 28, why: It reinforces 13 against Ada's 4 armies in 3.}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
collisions: []
