format: 1
kind: orders
game: free
turn: 1
board: sha256:5575fac5fbfacc3e7934b2bcf8bf9365f172592e54d061630b32d7d7d6aff30b
planner: 3
players:
  Red:
    personality: auto
    plays_as: aggressive
    situation: must-break
    why_plays: "Plays Aggressive: it is level with Ada (the colour with fewest points), so it must attack."
    figures: {rival: Ada, lead: 0, strength: 1980, rival_strength: 1980, rival_is: weakest, turns_left: 4, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: "Attacks 21, not 20: 21 is worth 1 victory point, and 20 none."
    character:
      average_attacks: [21, 4]
      coefficients: [aggression_multiplier]
      text: "Average would attack only 21 and 4. One cause is that Aggressive is bolder: aggression multiplier 1.25, against Average's 1."
    orders:
    - {do: attack, from: 30, to: 21, armies: 18, why: "21 is worth 1 victory point, and 20 none."}
    - {do: attack, from: 21, to: 4, armies: 12, all: true, if_captured: true, why: "4 has people for 19 armies and is the only unprotected target next to 21."}
    - {do: attack, from: 4, to: 9, armies: 8, all: true, if_captured: true, why: "Taking 24 would leave about 4 armies there, open to Ada's 20 armies in 10; nothing threatens 9."}
    - {do: transform, province: 9, population: 104, if_captured: true}
    - {do: transform, province: 30, population: 100}
    - {do: transform, province: 4, population: 76, if_captured: true}
    - {do: aim, province: 30, at: missiles}
    - {do: aim, province: 21, at: missiles, if_captured: true}
    - {do: aim, province: 4, at: missiles, if_captured: true}
    - {do: aim, province: 9, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Green:
    personality: seize
    status: attacking
    reason: "Attacks 1, not 13: 1 is worth 1 victory point, and 13 none."
    character:
      average_attacks: [1, 15]
      coefficients: [holding_margin]
      text: "Average would also attack 15. Seize is quicker to sit on its points: holding margin 1, against Average's 0."
    orders:
    - {do: attack, from: 6, to: 1, armies: 17, why: "1 is worth 1 victory point, and 13 none."}
    - {do: transform, province: 1, population: 84, if_captured: true}
    - {do: transform, province: 6, population: 100}
    - {do: aim, province: 6, at: missiles}
    - {do: aim, province: 1, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Blue:
    personality: berserk
    status: attacking
    reason: "Attacks 24: 24 lies between it and the largest stack facing it (20 armies in 10) and has people for 26 armies."
    character:
      average_attacks: [21, 4]
      coefficients: [berserk, aggression_multiplier, lead_holding, intent_response, terrain_weight, reserve_share, main_axis_ratio]
      text: Average would attack only 21 and 4. Together, the berserk switch, aggression multiplier (1.25, against 1) and reserve share (0.1, against 0.2) decide.
    orders:
    - {do: attack, from: 17, to: 24, armies: 20, why: "24 lies between it and the largest stack facing it (20 armies in 10) and has people for 26 armies."}
    - {do: attack, from: 24, to: 4, armies: 16, all: true, if_captured: true, why: "Attacking 14 would cut its odds at 21 from 90% to 83%; 4 has people for 19 armies."}
    - {do: attack, from: 4, to: 21, armies: 12, all: true, if_captured: true, why: "21 is worth 1 victory point, and 9 none."}
    - {do: transform, province: 24, population: 104, if_captured: true}
    - {do: transform, province: 4, population: 76, if_captured: true}
    - {do: transform, province: 21, population: 128, if_captured: true}
    - {do: move, from: 21, to: 4, armies: 37, if_captured: true, why: "It marches up to 4, to face 9 (people for 26 armies); 21 has no target left but robots' land."}
    - {do: aim, province: 17, at: missiles}
    - {do: aim, province: 24, at: missiles, if_captured: true}
    - {do: aim, province: 4, at: missiles, if_captured: true}
    - {do: aim, province: 21, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Gold:
    personality: classic
    status: attacking
    reason: "1 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: aim, province: 26, at: missiles}
    - {do: attack, from: 26, to: 1, armies: 20, all: true, why: "1 is the lowest-numbered target next to its head."}
    - {do: transform, province: 1, population: 48, if_captured: true}
    - {do: transform, province: 1, population: 48, if_captured: true}
    - {do: move, from: 1, to: 26, armies: 5, if_captured: true}
    - {do: aim, province: 1, at: missiles, if_captured: true}
    considered:
    - {province: 1, verdict: chosen}
    - {province: 3, verdict: higher}
    - {province: 5, verdict: higher}
collisions:
- {province: 1, players: [Green, Gold]}
- {province: 4, players: [Red, Blue]}
- {province: 21, players: [Red, Blue]}
