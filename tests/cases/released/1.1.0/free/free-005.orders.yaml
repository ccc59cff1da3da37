format: 1
kind: orders
game: free
turn: 5
board: sha256:bafbadd4a529e18debf2a6de28cb5aa9dbaf5b066e24019d726543f3dc6fff9b
planner: 2
players:
  Red:
    personality: auto
    plays_as: aggressive
    situation: must-break
    figures: {rival: Bo, lead: -2, strength: 6825, rival_strength: 8464, turns_left: 4, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: "Attacks 40, not 18: 40 holds 4 armies, and 18 holds 34."
    orders:
    - {do: attack, from: 41, to: 40, armies: 33}
    - {do: attack, from: 40, to: 1, armies: 30, all: true, if_captured: true}
    - {do: attack, from: 1, to: 63, armies: 27, all: true, if_captured: true}
    - {do: transform, province: 38, population: 28}
    - {do: transform, province: 55, population: 24}
    - {do: transform, province: 41, population: 16}
    - {do: move, from: 63, to: 1, armies: 13, if_captured: true}
    - {do: aim, province: 40, at: missiles, if_captured: true}
    - {do: aim, province: 1, at: missiles, if_captured: true}
    - {do: aim, province: 63, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Green:
    personality: average
    status: attacking
    reason: "Attacks 44, not 28: 44 is worth 1 victory point, and 28 none."
    orders:
    - {do: attack, from: 51, to: 44, armies: 6}
    - {do: attack, from: 44, to: 55, armies: 6, all: true, if_captured: true}
    - {do: attack, from: 55, to: 29, armies: 5, all: true, if_captured: true}
    - {do: transform, province: 55, population: 24, if_captured: true}
    - {do: transform, province: 44, population: 16, if_captured: true}
    - {do: transform, province: 60, population: 16}
    - {do: move, from: 29, to: 55, armies: 5, if_captured: true}
    - {do: aim, province: 44, at: missiles, if_captured: true}
    - {do: aim, province: 55, at: missiles, if_captured: true}
    - {do: aim, province: 29, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: cautious
    status: attacking
    reason: "Attacks 7, not 18: 7 holds no army, and 18 holds 34."
    orders:
    - {do: attack, from: 11, to: 7, armies: 7}
    - {do: attack, from: 3, to: 31, armies: 18}
    - {do: transform, province: 31, population: 36, if_captured: true}
    - {do: transform, province: 7, population: 36, if_captured: true}
    - {do: transform, province: 3, population: 16}
    - {do: move, from: 8, to: 3, armies: 13}
    - {do: aim, province: 7, at: missiles, if_captured: true}
    - {do: aim, province: 31, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: attacking
    reason: "Attacks 12, not 36: 12 holds no army, and 36 holds 52."
    orders:
    - {do: attack, from: 25, to: 12, armies: 5}
    - {do: attack, from: 21, to: 60, armies: 6}
    - {do: transform, province: 28, population: 16}
    - {do: transform, province: 12, population: 16, if_captured: true}
    - {do: transform, province: 25, population: 8}
    - {do: move, from: 12, to: 25, armies: 9, if_captured: true}
    - {do: aim, province: 12, at: missiles, if_captured: true}
    - {do: aim, province: 60, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Grey:
    personality: delay
    status: attacking
    reason: "Attacks 7: taking 7 gains a province."
    orders:
    - {do: attack, from: 4, to: 7, armies: 40}
    - {do: attack, from: 7, to: 34, armies: 40, all: true, if_captured: true}
    - {do: attack, from: 34, to: 48, armies: 38, all: true, if_captured: true}
    - {do: transform, province: 37, population: 28}
    - {do: transform, province: 48, population: 16, if_captured: true}
    - {do: transform, province: 4, population: 8}
    - {do: aim, province: 7, at: missiles, if_captured: true}
    - {do: aim, province: 34, at: missiles, if_captured: true}
    - {do: aim, province: 48, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: attacking
    reason: "Attacks 53: 53 is on the way to an objective."
    orders:
    - {do: attack, from: 20, to: 53, armies: 23}
    - {do: transform, province: 53, population: 8, if_captured: true}
    - {do: transform, province: 20, population: 8}
    - {do: transform, province: 52, population: 28}
    - {do: aim, province: 53, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: "Attacks 31: taking 31 helps to surround the enemy or cut it off."
    orders:
    - {do: attack, from: 39, to: 31, armies: 46}
    - {do: attack, from: 31, to: 64, armies: 46, all: true, if_captured: true}
    - {do: transform, province: 56, population: 28}
    - {do: transform, province: 26, population: 28}
    - {do: transform, province: 13, population: 16}
    - {do: move, from: 26, to: 56, armies: 7}
    - {do: aim, province: 31, at: missiles, if_captured: true}
    - {do: aim, province: 64, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: attacking
    reason: "Attacks 51, not 25: from 51 it goes on to 44, and no plan with 25 gains as much."
    orders:
    - {do: attack, from: 36, to: 51, armies: 43}
    - {do: attack, from: 51, to: 44, armies: 35, all: true, if_captured: true}
    - {do: attack, from: 44, to: 55, armies: 35, all: true, if_captured: true}
    - {do: transform, province: 55, population: 24, if_captured: true}
    - {do: transform, province: 5, population: 32}
    - {do: transform, province: 57, population: 36}
    - {do: move, from: 55, to: 29, armies: 40, if_captured: true}
    - {do: move, from: 29, to: 12, armies: 40}
    - {do: aim, province: 51, at: missiles, if_captured: true}
    - {do: aim, province: 44, at: missiles, if_captured: true}
    - {do: aim, province: 55, at: missiles, if_captured: true}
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
    reason: "Holds: it could send 7 against the 2 in 53, with odds of 93%, and wants 95%."
    orders:
    - {do: transform, province: 59, population: 8}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Robot 11:
    personality: classic
    status: attacking
    reason: No human or neutral province is next to its head, 49; 20 is the lowest-numbered one of another robot.
    orders:
    - {do: attack, from: 49, to: 20, armies: 41, all: true}
    - {do: transform, province: 20, population: 48, if_captured: true}
    - {do: transform, province: 20, population: 48, if_captured: true}
    - {do: move, from: 20, to: 49, armies: 5, if_captured: true}
    - {do: aim, province: 20, at: missiles, if_captured: true}
    considered:
    - {province: 20, verdict: chosen}
    - {province: 44, verdict: higher}
    - {province: 52, verdict: higher}
    - {province: 58, verdict: higher}
    - {province: 61, verdict: own}
collisions:
- {province: 7, players: [Blue, Grey]}
- {province: 31, players: [Blue, Plum]}
- {province: 44, players: [Green, Rust]}
- {province: 55, players: [Green, Rust]}
