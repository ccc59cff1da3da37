format: 1
kind: orders
game: heads
turn: 1
board: sha256:c9dc7d4ec924bc90c16c49bc9bffa9fa7f6f17ec06a2973d3abed23543327a88
planner: 1
players:
  Red:
    personality: auto
    plays_as: aggressive
    situation: must-break
    figures: {rival: Ada, lead: 0, strength: 1980, rival_strength: 1980, turns_left: 4, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: Level with Ada; strength 1980 to 1980, so it plays aggressive. Wants 60% odds; from its head, 13, it picks 21 (>99%), mainly for its population.
    orders:
    - {do: aim, province: 13, at: missiles}
    - {do: attack, from: 13, to: 21, armies: 20, all: true}
    - {do: transform, province: 21, population: 48, if_captured: true}
    - {do: transform, province: 21, population: 48, if_captured: true}
    - {do: move, from: 21, to: 13, armies: 5, if_captured: true}
    - {do: aim, province: 21, at: missiles, if_captured: true}
    considered:
    - {province: 21, verdict: chosen}
    - {province: 48, verdict: passed}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Green:
    personality: average
    status: attacking
    reason: Wants 67% odds; from its head, 31, it picks 22 (>99%), mainly for its population.
    orders:
    - {do: aim, province: 31, at: missiles}
    - {do: attack, from: 31, to: 22, armies: 20, all: true}
    - {do: transform, province: 22, population: 48, if_captured: true}
    - {do: transform, province: 22, population: 48, if_captured: true}
    - {do: move, from: 22, to: 31, armies: 5, if_captured: true}
    - {do: aim, province: 22, at: missiles, if_captured: true}
    considered:
    - {province: 22, verdict: chosen}
    - {province: 27, verdict: passed}
    - {province: 47, verdict: passed}
    - {province: 53, verdict: passed}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: cautious
    status: attacking
    reason: Holds on when level, so wants 86% odds; from its head, 45, it picks 51 (>99%), mainly for its population.
    orders:
    - {do: aim, province: 45, at: missiles}
    - {do: attack, from: 45, to: 51, armies: 20, all: true}
    - {do: transform, province: 51, population: 48, if_captured: true}
    - {do: transform, province: 51, population: 48, if_captured: true}
    - {do: move, from: 51, to: 45, armies: 5, if_captured: true}
    - {do: aim, province: 51, at: missiles, if_captured: true}
    considered:
    - {province: 10, verdict: passed}
    - {province: 47, verdict: passed}
    - {province: 51, verdict: chosen}
    - {province: 53, verdict: passed}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: attacking
    reason: Wants 60% odds; from its head, 37, it picks 50 (>99%), mainly for its points.
    orders:
    - {do: aim, province: 37, at: missiles}
    - {do: attack, from: 37, to: 50, armies: 20, all: true}
    - {do: transform, province: 50, population: 48, if_captured: true}
    - {do: transform, province: 50, population: 48, if_captured: true}
    - {do: move, from: 50, to: 37, armies: 5, if_captured: true}
    - {do: aim, province: 50, at: missiles, if_captured: true}
    considered:
    - {province: 5, verdict: passed}
    - {province: 50, verdict: chosen}
    - {province: 56, verdict: passed}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Grey:
    personality: delay
    status: attacking
    reason: Wants 82% odds; from its head, 39, it picks 35 (>99%), mainly for its population.
    orders:
    - {do: aim, province: 39, at: missiles}
    - {do: attack, from: 39, to: 35, armies: 20, all: true}
    - {do: transform, province: 35, population: 48, if_captured: true}
    - {do: transform, province: 35, population: 48, if_captured: true}
    - {do: move, from: 35, to: 39, armies: 5, if_captured: true}
    - {do: aim, province: 35, at: missiles, if_captured: true}
    considered:
    - {province: 5, verdict: passed}
    - {province: 9, verdict: passed}
    - {province: 35, verdict: chosen}
    - {province: 53, verdict: passed}
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: attacking
    reason: Holds on when level, so wants 79% odds; from its head, 55, it picks 18 (>99%), mainly for its population.
    orders:
    - {do: aim, province: 55, at: missiles}
    - {do: attack, from: 55, to: 18, armies: 20, all: true}
    - {do: transform, province: 18, population: 48, if_captured: true}
    - {do: transform, province: 18, population: 48, if_captured: true}
    - {do: move, from: 18, to: 55, armies: 5, if_captured: true}
    - {do: aim, province: 18, at: missiles, if_captured: true}
    considered:
    - {province: 18, verdict: chosen}
    - {province: 36, verdict: passed}
    - {province: 56, verdict: passed}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: Wants 64% odds; from its head, 16, it picks 3 (>99%), mainly for its population.
    orders:
    - {do: aim, province: 16, at: missiles}
    - {do: attack, from: 16, to: 3, armies: 20, all: true}
    - {do: transform, province: 3, population: 48, if_captured: true}
    - {do: transform, province: 3, population: 48, if_captured: true}
    - {do: move, from: 3, to: 16, armies: 5, if_captured: true}
    - {do: aim, province: 3, at: missiles, if_captured: true}
    considered:
    - {province: 3, verdict: chosen}
    - {province: 7, verdict: passed}
    - {province: 32, verdict: passed}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: attacking
    reason: Holds on when level, so wants 88% odds; from its head, 25, it picks 6 (>99%), mainly for its points.
    orders:
    - {do: aim, province: 25, at: missiles}
    - {do: attack, from: 25, to: 6, armies: 20, all: true}
    - {do: transform, province: 6, population: 48, if_captured: true}
    - {do: transform, province: 6, population: 48, if_captured: true}
    - {do: move, from: 6, to: 25, armies: 5, if_captured: true}
    - {do: aim, province: 6, at: missiles, if_captured: true}
    considered:
    - {province: 6, verdict: chosen}
    - {province: 30, verdict: passed}
    - {province: 34, verdict: passed}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: attacking
    reason: Drives forward with everything; from its head, 23, it picks 40 (>99%), mainly for its population.
    orders:
    - {do: aim, province: 23, at: missiles}
    - {do: attack, from: 23, to: 40, armies: 20, all: true}
    - {do: transform, province: 40, population: 48, if_captured: true}
    - {do: transform, province: 40, population: 48, if_captured: true}
    - {do: move, from: 40, to: 23, armies: 5, if_captured: true}
    - {do: aim, province: 40, at: missiles, if_captured: true}
    considered:
    - {province: 21, verdict: passed}
    - {province: 40, verdict: chosen}
    - {province: 52, verdict: passed}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: attacking
    reason: Has no plan; from its head, 17, it picks 30 (>99%), on a whim.
    orders:
    - {do: aim, province: 17, at: missiles}
    - {do: attack, from: 17, to: 30, armies: 20, all: true}
    - {do: transform, province: 30, population: 48, if_captured: true}
    - {do: transform, province: 30, population: 48, if_captured: true}
    - {do: move, from: 30, to: 17, armies: 5, if_captured: true}
    - {do: aim, province: 30, at: missiles, if_captured: true}
    considered:
    - {province: 2, verdict: passed}
    - {province: 20, verdict: passed}
    - {province: 30, verdict: chosen}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Robot 11:
    personality: raider
    status: attacking
    reason: Wants 64% odds; from its head, 54, it picks 24 (>99%), mainly for its points.
    orders:
    - {do: aim, province: 54, at: missiles}
    - {do: attack, from: 54, to: 24, armies: 20, all: true}
    - {do: transform, province: 24, population: 48, if_captured: true}
    - {do: transform, province: 24, population: 48, if_captured: true}
    - {do: move, from: 24, to: 54, armies: 5, if_captured: true}
    - {do: aim, province: 24, at: missiles, if_captured: true}
    considered:
    - {province: 24, verdict: chosen}
    - {province: 27, verdict: passed}
    - {province: 28, verdict: passed}
    - {province: 30, verdict: passed}
    - {province: 34, verdict: passed}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.05, contact_avoidance: 0.5, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Robot 12:
    personality: classic
    status: attacking
    reason: Province 19 is the lowest-numbered human or neutral province next to its head, 33.
    orders:
    - {do: aim, province: 33, at: missiles}
    - {do: attack, from: 33, to: 19, armies: 20, all: true}
    - {do: transform, province: 19, population: 48, if_captured: true}
    - {do: transform, province: 19, population: 48, if_captured: true}
    - {do: move, from: 19, to: 33, armies: 5, if_captured: true}
    - {do: aim, province: 19, at: missiles, if_captured: true}
    considered:
    - {province: 19, verdict: chosen}
    - {province: 20, verdict: higher}
    - {province: 40, verdict: higher}
    - {province: 41, verdict: higher}
collisions: []
