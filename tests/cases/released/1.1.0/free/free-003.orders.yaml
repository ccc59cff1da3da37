format: 1
kind: orders
game: free
turn: 3
board: sha256:f60a27cb5c6f1a810a82a8dd5758beaf99429a5b603b582cdfd1b55c49b0cdb4
planner: 2
players:
  Red:
    personality: auto
    plays_as: maneuver
    situation: must-break
    figures: {rival: Ada 2, lead: -2, strength: 7830, rival_strength: 12771, turns_left: 6, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: "Attacks 41, not 43: with 41 it also attacks 55, and no plan with 43 gains as much."
    orders:
    - {do: attack, from: 22, to: 41, armies: 31}
    - {do: attack, from: 58, to: 44, armies: 3}
    - {do: attack, from: 26, to: 55, armies: 41}
    - {do: transform, province: 41, population: 16, if_captured: true}
    - {do: transform, province: 58, population: 20}
    - {do: transform, province: 44, population: 20, if_captured: true}
    - {do: aim, province: 41, at: missiles, if_captured: true}
    - {do: aim, province: 44, at: missiles, if_captured: true}
    - {do: aim, province: 55, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Green:
    personality: average
    status: holding
    reason: "Holds: it could send 27 against the 46 in 9, with odds of <1%, and wants 65%."
    orders:
    - {do: transform, province: 60, population: 8}
    - {do: transform, province: 46, population: 8}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: cautious
    status: attacking
    reason: "Attacks 29, not 8: from 29 it goes on to 55, and no plan with 8 gains as much."
    orders:
    - {do: attack, from: 15, to: 29, armies: 6}
    - {do: attack, from: 29, to: 55, armies: 6, all: true, if_captured: true}
    - {do: attack, from: 55, to: 44, armies: 6, all: true, if_captured: true}
    - {do: transform, province: 29, population: 88, if_captured: true}
    - {do: transform, province: 44, population: 20, if_captured: true}
    - {do: transform, province: 3, population: 16}
    - {do: aim, province: 29, at: missiles, if_captured: true}
    - {do: aim, province: 55, at: missiles, if_captured: true}
    - {do: aim, province: 44, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: attacking
    reason: "Attacks 29, not 15: 29 holds no army, and 15 holds 10."
    orders:
    - {do: attack, from: 12, to: 29, armies: 1}
    - {do: attack, from: 29, to: 55, armies: 1, all: true, if_captured: true}
    - {do: attack, from: 55, to: 44, armies: 1, all: true, if_captured: true}
    - {do: transform, province: 29, population: 88, if_captured: true}
    - {do: transform, province: 44, population: 20, if_captured: true}
    - {do: transform, province: 12, population: 16}
    - {do: aim, province: 29, at: missiles, if_captured: true}
    - {do: aim, province: 55, at: missiles, if_captured: true}
    - {do: aim, province: 44, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Grey:
    personality: delay
    status: attacking
    reason: "Attacks 2, not 47: 2 is neutral, and 47 is Ada 2's."
    orders:
    - {do: attack, from: 62, to: 2, armies: 23}
    - {do: attack, from: 2, to: 10, armies: 17, all: true, if_captured: true}
    - {do: transform, province: 2, population: 96, if_captured: true}
    - {do: transform, province: 7, population: 16}
    - {do: transform, province: 10, population: 20, if_captured: true}
    - {do: move, from: 62, to: 4, armies: 7}
    - {do: move, from: 10, to: 2, armies: 20, if_captured: true}
    - {do: move, from: 2, to: 4, armies: 44, if_captured: true}
    - {do: aim, province: 2, at: missiles, if_captured: true}
    - {do: aim, province: 10, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: attacking
    reason: "Attacks 57, not 38: 57 holds no army, and 38 holds 51."
    orders:
    - {do: attack, from: 20, to: 57, armies: 21}
    - {do: attack, from: 57, to: 53, armies: 21, all: true, if_captured: true}
    - {do: transform, province: 20, population: 8}
    - {do: transform, province: 53, population: 16, if_captured: true}
    - {do: transform, province: 57, population: 16, if_captured: true}
    - {do: move, from: 49, to: 20, armies: 31}
    - {do: move, from: 53, to: 20, armies: 25, if_captured: true}
    - {do: move, from: 57, to: 20, armies: 3, if_captured: true}
    - {do: aim, province: 57, at: missiles, if_captured: true}
    - {do: aim, province: 53, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: "Attacks 2, not 29: from 2 it goes on to 10, and no plan with 29 gains as much."
    orders:
    - {do: attack, from: 42, to: 2, armies: 21}
    - {do: attack, from: 2, to: 10, armies: 15, all: true, if_captured: true}
    - {do: attack, from: 16, to: 15, armies: 44}
    - {do: transform, province: 2, population: 96, if_captured: true}
    - {do: transform, province: 13, population: 76}
    - {do: transform, province: 10, population: 20, if_captured: true}
    - {do: move, from: 13, to: 42, armies: 39}
    - {do: move, from: 2, to: 42, armies: 24, if_captured: true}
    - {do: aim, province: 2, at: missiles, if_captured: true}
    - {do: aim, province: 10, at: missiles, if_captured: true}
    - {do: aim, province: 15, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: attacking
    reason: "Attacks 44, not 15: 44 holds no army, and 15 holds 10."
    orders:
    - {do: attack, from: 51, to: 44, armies: 20}
    - {do: attack, from: 35, to: 57, armies: 23}
    - {do: attack, from: 36, to: 29, armies: 24}
    - {do: transform, province: 29, population: 88, if_captured: true}
    - {do: transform, province: 21, population: 20}
    - {do: transform, province: 44, population: 20, if_captured: true}
    - {do: move, from: 21, to: 36, armies: 16}
    - {do: move, from: 44, to: 51, armies: 24, if_captured: true}
    - {do: move, from: 51, to: 36, armies: 31}
    - {do: aim, province: 44, at: missiles, if_captured: true}
    - {do: aim, province: 57, at: missiles, if_captured: true}
    - {do: aim, province: 29, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: attacking
    reason: "Attacks 20, not 51: from 20 it goes on to 57, and no plan with 51 gains as much."
    orders:
    - {do: attack, from: 38, to: 20, armies: 50}
    - {do: attack, from: 20, to: 57, armies: 18, all: true, if_captured: true}
    - {do: attack, from: 57, to: 53, armies: 18, all: true, if_captured: true}
    - {do: transform, province: 29, population: 88}
    - {do: transform, province: 44, population: 20}
    - {do: transform, province: 53, population: 16, if_captured: true}
    - {do: aim, province: 20, at: missiles, if_captured: true}
    - {do: aim, province: 57, at: missiles, if_captured: true}
    - {do: aim, province: 53, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: attacking
    reason: "Attacks 28, not 17: 28 is easier to storm (defence 0 against 1)."
    orders:
    - {do: attack, from: 9, to: 28, armies: 46}
    - {do: attack, from: 28, to: 21, armies: 38, all: true, if_captured: true}
    - {do: attack, from: 21, to: 60, armies: 26, all: true, if_captured: true}
    - {do: transform, province: 28, population: 16, if_captured: true}
    - {do: transform, province: 57, population: 16}
    - {do: transform, province: 9, population: 16}
    - {do: aim, province: 28, at: missiles, if_captured: true}
    - {do: aim, province: 21, at: missiles, if_captured: true}
    - {do: aim, province: 60, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Robot 11:
    personality: classic
    status: attacking
    reason: Province 61 is the lowest-numbered human or neutral province next to its head, 33. It spares 50 and 59, held by robots.
    orders:
    - {do: attack, from: 33, to: 61, armies: 36, all: true}
    - {do: transform, province: 61, population: 48, if_captured: true}
    - {do: transform, province: 61, population: 48, if_captured: true}
    - {do: move, from: 61, to: 33, armies: 5, if_captured: true}
    - {do: aim, province: 61, at: missiles, if_captured: true}
    considered:
    - {province: 17, verdict: own}
    - {province: 30, verdict: own}
    - {province: 50, verdict: robot}
    - {province: 59, verdict: robot}
    - {province: 61, verdict: chosen}
collisions:
- {province: 2, players: [Grey, Plum]}
- {province: 10, players: [Grey, Plum]}
- {province: 29, players: [Blue, Gold, Rust]}
- {province: 44, players: [Red, Blue, Gold, Rust]}
- {province: 53, players: [Teal, Jade]}
- {province: 55, players: [Red, Blue, Gold]}
- {province: 57, players: [Teal, Rust, Jade]}
