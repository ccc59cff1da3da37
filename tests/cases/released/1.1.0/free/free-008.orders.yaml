format: 1
kind: orders
game: free
turn: 8
board: sha256:fe09c5dc8e64f608e104d1ebd7df5826d8bdbbda3a9ea25b1611c2003141651c
planner: 2
players:
  Red:
    personality: auto
    plays_as: maneuver
    situation: must-break
    figures: {rival: Bo, lead: -1, strength: 3510, rival_strength: 8099, turns_left: 1, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: "Attacks 57, not 20: 57 is worth 1 victory point, and 20 none."
    orders:
    - {do: attack, from: 53, to: 57, armies: 18}
    - {do: attack, from: 63, to: 1, armies: 21}
    - {do: attack, from: 22, to: 58, armies: 17}
    - {do: transform, province: 58, population: 44, if_captured: true}
    - {do: transform, province: 1, population: 8, if_captured: true}
    - {do: transform, province: 57, population: 24, if_captured: true}
    - {do: move, from: 41, to: 22, armies: 5}
    - {do: aim, province: 57, at: missiles, if_captured: true}
    - {do: aim, province: 1, at: missiles, if_captured: true}
    - {do: aim, province: 58, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Green:
    personality: average
    status: attacking
    reason: "Attacks 51, not 25: from 51 it goes on to 44, and no plan with 25 gains as much."
    orders:
    - {do: attack, from: 36, to: 51, armies: 12}
    - {do: attack, from: 51, to: 44, armies: 8, all: true, if_captured: true}
    - {do: attack, from: 44, to: 58, armies: 7, all: true, if_captured: true}
    - {do: transform, province: 58, population: 44, if_captured: true}
    - {do: transform, province: 21, population: 20}
    - {do: transform, province: 9, population: 16}
    - {do: aim, province: 51, at: missiles, if_captured: true}
    - {do: aim, province: 44, at: missiles, if_captured: true}
    - {do: aim, province: 58, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: cautious
    status: attacking
    reason: "Attacks 43, not 15: 43 holds no army, and 15 holds 11."
    orders:
    - {do: attack, from: 3, to: 43, armies: 28}
    - {do: attack, from: 43, to: 26, armies: 28, all: true, if_captured: true}
    - {do: attack, from: 26, to: 58, armies: 28, all: true, if_captured: true}
    - {do: transform, province: 43, population: 56, if_captured: true}
    - {do: transform, province: 31, population: 16}
    - {do: transform, province: 3, population: 16}
    - {do: move, from: 43, to: 3, armies: 14, if_captured: true}
    - {do: move, from: 3, to: 31, armies: 9}
    - {do: move, from: 58, to: 26, armies: 25, if_captured: true}
    - {do: aim, province: 43, at: missiles, if_captured: true}
    - {do: aim, province: 26, at: missiles, if_captured: true}
    - {do: aim, province: 58, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: attacking
    reason: "Attacks 38, not 28: 38 holds no army, and 28 holds 9."
    orders:
    - {do: attack, from: 51, to: 38, armies: 3}
    - {do: attack, from: 38, to: 44, armies: 3, all: true, if_captured: true}
    - {do: attack, from: 25, to: 21, armies: 4}
    - {do: transform, province: 12, population: 8}
    - {do: transform, province: 21, population: 20, if_captured: true}
    - {do: transform, province: 38, population: 24, if_captured: true}
    - {do: aim, province: 38, at: missiles, if_captured: true}
    - {do: aim, province: 44, at: missiles, if_captured: true}
    - {do: aim, province: 21, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Grey:
    personality: delay
    status: holding
    reason: "Holds: attacking 2 would leave too much open to a counter-attack."
    orders:
    - {do: transform, province: 4, population: 8}
    - {do: transform, province: 37, population: 8}
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: holding
    reason: "Holds: it gathers 58 armies before it attacks 54, and could send only 43."
    orders:
    - {do: transform, province: 50, population: 8}
    - {do: transform, province: 52, population: 8}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: "Attacks 26, not 18: 26 holds no army, and 18 holds 40."
    orders:
    - {do: attack, from: 56, to: 26, armies: 1}
    - {do: attack, from: 26, to: 43, armies: 1, all: true, if_captured: true}
    - {do: attack, from: 56, to: 58, armies: 33}
    - {do: transform, province: 58, population: 44, if_captured: true}
    - {do: transform, province: 26, population: 24, if_captured: true}
    - {do: transform, province: 23, population: 8}
    - {do: move, from: 39, to: 23, armies: 1}
    - {do: aim, province: 26, at: missiles, if_captured: true}
    - {do: aim, province: 43, at: missiles, if_captured: true}
    - {do: aim, province: 58, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: holding
    reason: "Holds: it is content with the score, and 43 is not worth leaving its positions for."
    orders:
    - {do: transform, province: 44, population: 16}
    - {do: transform, province: 29, population: 8}
    - {do: transform, province: 55, population: 24}
    - {do: move, from: 55, to: 44, armies: 6}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: eliminated
    reason: It owns no province; the kill went to Red.
    orders: []
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: holding
    reason: "Holds: it could send 3 against the 5 in 33, with odds of 10%, and wants 34%."
    orders:
    - {do: transform, province: 59, population: 8}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Robot 11:
    personality: classic
    status: headless
    reason: It has lost its head, and never attacks again.
    orders: []
collisions:
- {province: 26, players: [Blue, Plum]}
- {province: 43, players: [Blue, Plum]}
- {province: 44, players: [Green, Gold]}
- {province: 58, players: [Red, Green, Blue, Plum]}
