format: 1
kind: orders
game: free
turn: 6
board: sha256:bf79b0763ee7aa91171925e860ad0bdfa61ce0006e05734134024d15f55c66e7
planner: 2
players:
  Red:
    personality: auto
    plays_as: aggressive
    situation: must-break
    figures: {rival: Bo, lead: -1, strength: 6596, rival_strength: 5355, turns_left: 3, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: "Attacks 51, not 61: 51 holds no army, and 61 holds 5."
    orders:
    - {do: attack, from: 38, to: 51, armies: 45}
    - {do: attack, from: 51, to: 44, armies: 45, all: true, if_captured: true}
    - {do: attack, from: 44, to: 49, armies: 45, all: true, if_captured: true}
    - {do: transform, province: 49, population: 20, if_captured: true}
    - {do: transform, province: 40, population: 28}
    - {do: transform, province: 44, population: 24, if_captured: true}
    - {do: move, from: 63, to: 1, armies: 15}
    - {do: move, from: 1, to: 40, armies: 28}
    - {do: aim, province: 51, at: missiles, if_captured: true}
    - {do: aim, province: 44, at: missiles, if_captured: true}
    - {do: aim, province: 49, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Green:
    personality: average
    status: attacking
    reason: "Attacks 21: taking 21 gains a province."
    orders:
    - {do: attack, from: 60, to: 21, armies: 4}
    - {do: transform, province: 21, population: 16, if_captured: true}
    - {do: transform, province: 46, population: 28}
    - {do: transform, province: 9, population: 16}
    - {do: aim, province: 21, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: cautious
    status: holding
    reason: "Holds: it could send 22 against the 10 in 15, with odds of 82%, and wants 84%."
    orders:
    - {do: transform, province: 3, population: 8}
    - {do: transform, province: 23, population: 20}
    - {do: transform, province: 31, population: 8}
    - {do: move, from: 23, to: 3, armies: 5}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: attacking
    reason: "Attacks 9, not 36: 9 holds 2 armies, and 36 holds 9."
    orders:
    - {do: attack, from: 28, to: 9, armies: 2}
    - {do: attack, from: 28, to: 51, armies: 1}
    - {do: attack, from: 51, to: 44, armies: 1, all: true, if_captured: true}
    - {do: transform, province: 44, population: 24, if_captured: true}
    - {do: transform, province: 21, population: 16}
    - {do: transform, province: 51, population: 16, if_captured: true}
    - {do: move, from: 25, to: 12, armies: 12}
    - {do: aim, province: 9, at: missiles, if_captured: true}
    - {do: aim, province: 51, at: missiles, if_captured: true}
    - {do: aim, province: 44, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Grey:
    personality: delay
    status: attacking
    reason: "Attacks 42, not 11: 42 holds no army, and 11 holds 5."
    orders:
    - {do: attack, from: 37, to: 42, armies: 5}
    - {do: transform, province: 4, population: 8}
    - {do: transform, province: 48, population: 8}
    - {do: transform, province: 37, population: 8}
    - {do: move, from: 42, to: 37, armies: 5, if_captured: true}
    - {do: aim, province: 42, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: holding
    reason: "Holds: it gathers 52 armies before it attacks 54, and could send only 40."
    orders:
    - {do: transform, province: 50, population: 16}
    - {do: transform, province: 52, population: 8}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: "Attacks 14, not 31: 14 holds 1 army, and 31 holds 27."
    orders:
    - {do: attack, from: 64, to: 14, armies: 7}
    - {do: attack, from: 64, to: 16, armies: 15}
    - {do: attack, from: 39, to: 23, armies: 6}
    - {do: transform, province: 14, population: 40, if_captured: true}
    - {do: transform, province: 56, population: 8}
    - {do: transform, province: 64, population: 16}
    - {do: move, from: 14, to: 64, armies: 15, if_captured: true}
    - {do: aim, province: 14, at: missiles, if_captured: true}
    - {do: aim, province: 16, at: missiles, if_captured: true}
    - {do: aim, province: 23, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: attacking
    reason: "Attacks 29: 29 is on the way to an objective."
    orders:
    - {do: attack, from: 36, to: 29, armies: 7}
    - {do: transform, province: 16, population: 16}
    - {do: transform, province: 29, population: 24, if_captured: true}
    - {do: transform, province: 44, population: 24}
    - {do: aim, province: 29, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: eliminated
    reason: It owns no province; the kill went to Red.
    orders: []
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: attacking
    reason: "Attacks 53: it has no plan, and fancies 53."
    orders:
    - {do: attack, from: 59, to: 53, armies: 9}
    - {do: transform, province: 59, population: 8}
    - {do: transform, province: 53, population: 8, if_captured: true}
    - {do: aim, province: 53, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Robot 11:
    personality: classic
    status: attacking
    reason: Province 53 is the lowest-numbered human or neutral province next to its head, 20. It spares 38, held by robots.
    orders:
    - {do: attack, from: 20, to: 53, armies: 8, all: true}
    - {do: transform, province: 53, population: 48, if_captured: true}
    - {do: transform, province: 53, population: 48, if_captured: true}
    - {do: move, from: 53, to: 20, armies: 5, if_captured: true}
    - {do: aim, province: 53, at: missiles, if_captured: true}
    considered:
    - {province: 38, verdict: robot}
    - {province: 49, verdict: own}
    - {province: 53, verdict: chosen}
    - {province: 57, verdict: robot}
collisions:
- {province: 44, players: [Red, Gold]}
- {province: 51, players: [Red, Gold]}
- {province: 53, players: [Sand, Robot 11]}
