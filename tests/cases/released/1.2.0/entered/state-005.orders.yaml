format: 1
kind: orders
game: frost
turn: 5
board: sha256:637dee7b7627457ac229f320a969108b3f47cc3375328a1131cff122e2ec3236
planner: 3
players:
  Red:
    personality: classic
    status: attacking
    reason: "1 is the only target next to its head; robots hold 6."
    character: null
    orders:
    - {do: attack, from: 2, to: 1, armies: 38, all: true, why: "1 is the only target next to its head; robots hold 6."}
    - {do: transform, province: 1, population: 48, if_captured: true}
    - {do: transform, province: 1, population: 48, if_captured: true}
    - {do: move, from: 1, to: 2, armies: 5, if_captured: true}
    - {do: aim, province: 1, at: missiles, if_captured: true}
    considered:
    - {province: 1, verdict: chosen}
    - {province: 4, verdict: own}
    - {province: 6, verdict: robot}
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
    status: attacking
    reason: "Attacks 10: 10 is good ground (defence 0.5) and is the only target next to 12."
    character:
      average_attacks: [10, 3]
      coefficients: [aggression_multiplier, lead_holding, intent_response, terrain_weight, holding_margin, reserve_share, aggression_ceiling, withdraw_willingness]
      text: Average would also attack 3. Together, holding margin (1, against 0) and aggression ceiling (0.75, against 1.5) decide.
    orders:
    - {do: attack, from: 12, to: 10, armies: 28, why: "10 is good ground (defence 0.5) and is the only target next to 12."}
    - {do: transform, province: 10, population: 76, if_captured: true}
    - {do: move, from: 11, to: 12, armies: 22, why: It prefers the ground in 12 (defence 1 against 0.3).}
    - {do: aim, province: 10, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Grey:
    personality: auto
    plays_as: aggressive
    situation: must-break
    why_plays: "Plays Aggressive: it is level with Ada, so it must attack."
    figures: {rival: Ada, lead: 0, strength: 2378, rival_strength: 1479, rival_is: weakest-neighbour, turns_left: 8, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: "Attacks 3: 3 holds the largest enemy stack now on its border and is the only target next to 13."
    character:
      average_attacks: [3]
      coefficients: [aggression_multiplier, lead_holding, intent_response, terrain_weight, reserve_share, main_axis_ratio]
      text: Average would attack only 3. Together, aggression multiplier (1.25, against 1) and reserve share (0.1, against 0.2) decide.
    orders:
    - {do: attack, from: 13, to: 3, armies: 27, why: "3 holds the largest enemy stack now on its border and is the only target next to 13."}
    - {do: attack, from: 3, to: 10, armies: 21, all: true, if_captured: true, why: "10 has people for 19 armies and is good ground (defence 0.5); every other target next to 3 is too strong."}
    - {do: transform, province: 10, population: 76, if_captured: true}
    - {do: move, from: 10, to: 3, armies: 26, if_captured: true, why: It reinforces 3 against Ada's 13 armies in 1.}
    - {do: aim, province: 3, at: missiles, if_captured: true}
    - {do: aim, province: 10, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
collisions:
- {province: 10, players: [Teal, Grey]}
