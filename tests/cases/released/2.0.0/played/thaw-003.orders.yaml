format: 1
kind: orders
game: thaw
turn: 3
board: sha256:e25a7aeba98ee1cebf2cb2f984b7627f3cceebaf3b3cf7092ba7df494e71e08d
planner: 4
players:
  Red:
    personality: auto
    plays_as: aggressive
    situation: must-break
    why_plays: "Plays Aggressive: it is level with Ada, and 127% as strong."
    figures: {rival: Ada, lead: 0, strength: 7047, rival_strength: 5544, rival_is: weakest-neighbour, turns_left: 1, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: "Attacks #19: #19 is worth 1 victory point, and #12 none."
    character: null
    orders:
    - {do: attack, from: 7, to: 19, armies: 46, why: "#19 is worth 1 victory point, and #12 none."}
    - {do: transform, province: 2, population: 84}
    - {do: transform, province: 7, population: 16}
    - {do: transform, province: 18, population: 16}
    - {do: move, from: 10, to: 18, armies: 28}
    - {do: move, from: 18, to: 2, armies: 32}
    - {do: move, from: 2, to: 11, armies: 53, why: "It marches up to #11, to meet Ada's 30 armies in #3."}
    - {do: aim, province: 19, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Green:
    personality: maneuver
    status: attacking
    reason: "Attacks #19: #19 is worth 1 victory point; it avoids robots' land."
    character:
      average_attacks: [12]
      coefficients: [main_axis_ratio]
      text: "Average would attack #12, not #19; Maneuver needs less of an edge."
    orders:
    - {do: attack, from: 16, to: 19, armies: 55, why: "#19 is worth 1 victory point; it avoids robots' land."}
    - {do: transform, province: 8, population: 16}
    - {do: transform, province: 17, population: 16}
    - {do: transform, province: 6, population: 8}
    - {do: move, from: 6, to: 16, armies: 25, why: "It falls back to better ground in #16, from 30 armies in #3, via #12."}
    - {do: move, from: 14, to: 8, armies: 3}
    - {do: aim, province: 19, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: classic
    status: attacking
    reason: "#20 is the only target next to its head."
    character: null
    orders:
    - {do: attack, from: 5, to: 20, armies: 20, all: true, why: "#20 is the only target next to its head."}
    - {do: transform, province: 20, population: 48, if_captured: true}
    - {do: transform, province: 20, population: 48, if_captured: true}
    - {do: move, from: 20, to: 5, armies: 5, if_captured: true}
    - {do: aim, province: 20, at: missiles, if_captured: true}
    considered:
    - {province: 1, verdict: own}
    - {province: 4, verdict: own}
    - {province: 20, verdict: chosen}
collisions:
- {province: 19, players: [Red, Green]}
