format: 1
kind: orders
game: free
turn: 2
board: sha256:7a16359fee70a61b0efe5d5e345f33538118989ae59f798e2e4e2dd8189acb4b
planner: 2
players:
  Red:
    personality: auto
    plays_as: maneuver
    situation: must-break
    figures: {rival: Bo 2, lead: -1, strength: 2576, rival_strength: 6900, turns_left: 7, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: "Attacks 22: 22 has people for 30 armies."
    orders:
    - {do: attack, from: 58, to: 22, armies: 13}
    - {do: attack, from: 58, to: 56, armies: 9}
    - {do: transform, province: 22, population: 120, if_captured: true}
    - {do: transform, province: 26, population: 116}
    - {do: transform, province: 56, population: 68, if_captured: true}
    - {do: move, from: 56, to: 26, armies: 20, if_captured: true}
    - {do: aim, province: 22, at: missiles, if_captured: true}
    - {do: aim, province: 56, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Green:
    personality: average
    status: attacking
    reason: "Attacks 46: 46 has people for 18 armies."
    orders:
    - {do: attack, from: 60, to: 46, armies: 24}
    - {do: transform, province: 46, population: 72, if_captured: true}
    - {do: transform, province: 60, population: 8}
    - {do: aim, province: 46, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: cautious
    status: attacking
    reason: "Attacks 29, not 23: from 29 it goes on to 55, and no plan with 23 gains as much."
    orders:
    - {do: attack, from: 15, to: 29, armies: 22}
    - {do: attack, from: 29, to: 55, armies: 17, all: true, if_captured: true}
    - {do: attack, from: 3, to: 43, armies: 22}
    - {do: transform, province: 43, population: 104, if_captured: true}
    - {do: transform, province: 55, population: 84, if_captured: true}
    - {do: transform, province: 29, population: 72, if_captured: true}
    - {do: move, from: 43, to: 3, armies: 42, if_captured: true}
    - {do: aim, province: 29, at: missiles, if_captured: true}
    - {do: aim, province: 55, at: missiles, if_captured: true}
    - {do: aim, province: 43, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: attacking
    reason: "Attacks 25, not 36: 25 is easier to storm (defence 0.3 against 0.8)."
    orders:
    - {do: attack, from: 12, to: 25, armies: 11}
    - {do: attack, from: 12, to: 29, armies: 14}
    - {do: attack, from: 29, to: 43, armies: 8, all: true, if_captured: true}
    - {do: transform, province: 29, population: 72, if_captured: true}
    - {do: transform, province: 43, population: 104, if_captured: true}
    - {do: transform, province: 25, population: 68, if_captured: true}
    - {do: aim, province: 25, at: missiles, if_captured: true}
    - {do: aim, province: 29, at: missiles, if_captured: true}
    - {do: aim, province: 43, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Grey:
    personality: delay
    status: attacking
    reason: "Attacks 37, not 2: with 37 it also attacks 62, and no plan with 2 gains as much."
    orders:
    - {do: attack, from: 7, to: 37, armies: 30}
    - {do: attack, from: 37, to: 42, armies: 25, all: true, if_captured: true}
    - {do: attack, from: 4, to: 62, armies: 22}
    - {do: transform, province: 42, population: 88, if_captured: true}
    - {do: transform, province: 62, population: 56, if_captured: true}
    - {do: transform, province: 37, population: 68, if_captured: true}
    - {do: move, from: 37, to: 7, armies: 17, if_captured: true}
    - {do: move, from: 4, to: 7, armies: 7}
    - {do: aim, province: 37, at: missiles, if_captured: true}
    - {do: aim, province: 42, at: missiles, if_captured: true}
    - {do: aim, province: 62, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: attacking
    reason: "Attacks 20, not 61: 20 is nearer to an objective."
    orders:
    - {do: attack, from: 49, to: 20, armies: 31}
    - {do: transform, province: 20, population: 100, if_captured: true}
    - {do: transform, province: 52, population: 8}
    - {do: transform, province: 49, population: 8}
    - {do: move, from: 50, to: 52, armies: 28}
    - {do: move, from: 52, to: 49, armies: 22}
    - {do: aim, province: 20, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: "Attacks 42, not 23: from 42 it goes on to 2, and no plan with 23 gains as much."
    orders:
    - {do: attack, from: 39, to: 42, armies: 23}
    - {do: attack, from: 42, to: 2, armies: 18, all: true, if_captured: true}
    - {do: attack, from: 31, to: 13, armies: 25}
    - {do: transform, province: 2, population: 96, if_captured: true}
    - {do: transform, province: 42, population: 88, if_captured: true}
    - {do: transform, province: 64, population: 88}
    - {do: move, from: 64, to: 16, armies: 21}
    - {do: aim, province: 42, at: missiles, if_captured: true}
    - {do: aim, province: 2, at: missiles, if_captured: true}
    - {do: aim, province: 13, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: attacking
    reason: "Attacks 35, not 29: 35 holds no army, and 29 holds 9."
    orders:
    - {do: attack, from: 5, to: 35, armies: 16}
    - {do: attack, from: 28, to: 51, armies: 19}
    - {do: attack, from: 21, to: 36, armies: 27}
    - {do: transform, province: 36, population: 60, if_captured: true}
    - {do: transform, province: 35, population: 64, if_captured: true}
    - {do: transform, province: 51, population: 52, if_captured: true}
    - {do: aim, province: 35, at: missiles, if_captured: true}
    - {do: aim, province: 51, at: missiles, if_captured: true}
    - {do: aim, province: 36, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: attacking
    reason: "Attacks 55, not 51: with 55 it also attacks 43, and no plan with 51 gains as much."
    orders:
    - {do: attack, from: 44, to: 55, armies: 29}
    - {do: attack, from: 55, to: 29, armies: 23, all: true, if_captured: true}
    - {do: attack, from: 29, to: 43, armies: 17, all: true, if_captured: true}
    - {do: transform, province: 38, population: 116}
    - {do: transform, province: 43, population: 104, if_captured: true}
    - {do: transform, province: 55, population: 84, if_captured: true}
    - {do: move, from: 43, to: 29, armies: 36, if_captured: true}
    - {do: move, from: 55, to: 44, armies: 21, if_captured: true}
    - {do: move, from: 44, to: 38, armies: 21}
    - {do: aim, province: 55, at: missiles, if_captured: true}
    - {do: aim, province: 29, at: missiles, if_captured: true}
    - {do: aim, province: 43, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: attacking
    reason: "Attacks 59, not 46: from 59 it goes on to 33, and no plan with 46 gains as much."
    orders:
    - {do: attack, from: 53, to: 59, armies: 25}
    - {do: attack, from: 59, to: 33, armies: 19, all: true, if_captured: true}
    - {do: attack, from: 57, to: 20, armies: 20}
    - {do: transform, province: 33, population: 120, if_captured: true}
    - {do: transform, province: 35, population: 64}
    - {do: transform, province: 59, population: 56, if_captured: true}
    - {do: aim, province: 59, at: missiles, if_captured: true}
    - {do: aim, province: 33, at: missiles, if_captured: true}
    - {do: aim, province: 20, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Robot 11:
    personality: classic
    status: attacking
    reason: Province 33 is the lowest-numbered human or neutral province next to its head, 30.
    orders:
    - {do: attack, from: 30, to: 33, armies: 34, all: true}
    - {do: transform, province: 33, population: 48, if_captured: true}
    - {do: transform, province: 33, population: 48, if_captured: true}
    - {do: move, from: 33, to: 30, armies: 5, if_captured: true}
    - {do: aim, province: 33, at: missiles, if_captured: true}
    considered:
    - {province: 17, verdict: own}
    - {province: 33, verdict: chosen}
collisions:
- {province: 20, players: [Teal, Sand]}
- {province: 29, players: [Blue, Gold, Jade]}
- {province: 33, players: [Sand, Robot 11]}
- {province: 42, players: [Grey, Plum]}
- {province: 43, players: [Blue, Gold, Jade]}
- {province: 55, players: [Blue, Jade]}
