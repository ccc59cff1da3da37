format: 1
kind: orders
game: heads
turn: 3
board: sha256:b51065b6ea89f973a6d5302143c0d8cdce0de254f0d54de7dcde569053d006a5
planner: 1
players:
  Red:
    personality: auto
    plays_as: maneuver
    situation: must-break
    figures: {rival: Bo, lead: -4, strength: 465, rival_strength: 14065, turns_left: 2, share: 1.0, rival_share: 1.0}
    status: headless
    reason: It has lost its head, and never attacks again.
    orders: []
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Green:
    personality: average
    status: attacking
    reason: Wants 62% odds; from its head, 1, it picks 11 (>99%), mainly for its points.
    orders:
    - {do: attack, from: 1, to: 11, armies: 43, all: true}
    - {do: transform, province: 11, population: 48, if_captured: true}
    - {do: transform, province: 11, population: 48, if_captured: true}
    - {do: move, from: 11, to: 1, armies: 5, if_captured: true}
    - {do: aim, province: 11, at: missiles, if_captured: true}
    considered:
    - {province: 11, verdict: chosen}
    - {province: 20, verdict: passed}
    - {province: 22, verdict: own}
    - {province: 30, verdict: robot}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: cautious
    status: attacking
    reason: Wants 78% odds; from its head, 9, it picks 53 (>99%), mainly for its points.
    orders:
    - {do: attack, from: 9, to: 53, armies: 46, all: true}
    - {do: transform, province: 53, population: 48, if_captured: true}
    - {do: transform, province: 53, population: 48, if_captured: true}
    - {do: move, from: 53, to: 9, armies: 5, if_captured: true}
    - {do: aim, province: 53, at: missiles, if_captured: true}
    considered:
    - {province: 39, verdict: robot}
    - {province: 51, verdict: own}
    - {province: 53, verdict: chosen}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: headless
    reason: It has lost its head, and never attacks again.
    orders: []
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Grey:
    personality: delay
    status: attacking
    reason: Wants 79% odds; from its head, 5, it picks 37 (>99%), mainly for its strong ground.
    orders:
    - {do: attack, from: 5, to: 37, armies: 50, all: true}
    - {do: transform, province: 37, population: 48, if_captured: true}
    - {do: transform, province: 37, population: 48, if_captured: true}
    - {do: move, from: 37, to: 5, armies: 5, if_captured: true}
    - {do: aim, province: 37, at: missiles, if_captured: true}
    considered:
    - {province: 35, verdict: own}
    - {province: 37, verdict: chosen}
    - {province: 39, verdict: own}
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: attacking
    reason: Wants 70% odds; from its head, 4, it picks 44 (78%), mainly for being a capital.
    orders:
    - {do: attack, from: 4, to: 44, armies: 12, all: true}
    - {do: transform, province: 44, population: 48, if_captured: true}
    - {do: transform, province: 44, population: 48, if_captured: true}
    - {do: move, from: 44, to: 4, armies: 5, if_captured: true}
    - {do: aim, province: 44, at: missiles, if_captured: true}
    considered:
    - {province: 18, verdict: own}
    - {province: 41, verdict: passed}
    - {province: 44, verdict: chosen}
    - {province: 50, verdict: robot}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: Wants 60% odds; from its head, 29, it picks 14 (>99%), mainly for its points.
    orders:
    - {do: attack, from: 29, to: 14, armies: 34, all: true}
    - {do: transform, province: 14, population: 48, if_captured: true}
    - {do: transform, province: 14, population: 48, if_captured: true}
    - {do: move, from: 14, to: 29, armies: 5, if_captured: true}
    - {do: aim, province: 14, at: missiles, if_captured: true}
    considered:
    - {province: 3, verdict: own}
    - {province: 14, verdict: chosen}
    - {province: 32, verdict: passed}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: attacking
    reason: Wants 78% odds; from its head, 38, it picks 34 (87%), mainly for its points.
    orders:
    - {do: attack, from: 38, to: 34, armies: 46, all: true}
    - {do: transform, province: 34, population: 48, if_captured: true}
    - {do: transform, province: 34, population: 48, if_captured: true}
    - {do: move, from: 34, to: 38, armies: 5, if_captured: true}
    - {do: aim, province: 34, at: missiles, if_captured: true}
    considered:
    - {province: 6, verdict: own}
    - {province: 34, verdict: chosen}
    - {province: 49, verdict: passed}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: attacking
    reason: Drives forward with everything; from its head, 52, it picks 48 (>99%), mainly for its points.
    orders:
    - {do: attack, from: 52, to: 48, armies: 50, all: true}
    - {do: transform, province: 48, population: 48, if_captured: true}
    - {do: transform, province: 48, population: 48, if_captured: true}
    - {do: move, from: 48, to: 52, armies: 5, if_captured: true}
    - {do: aim, province: 48, at: missiles, if_captured: true}
    considered:
    - {province: 23, verdict: own}
    - {province: 40, verdict: own}
    - {province: 48, verdict: chosen}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: attacking
    reason: Has no plan; from its head, 27, it picks 47 (>99%), on a whim.
    orders:
    - {do: attack, from: 27, to: 47, armies: 24, all: true}
    - {do: transform, province: 47, population: 48, if_captured: true}
    - {do: transform, province: 47, population: 48, if_captured: true}
    - {do: move, from: 47, to: 27, armies: 5, if_captured: true}
    - {do: aim, province: 47, at: missiles, if_captured: true}
    considered:
    - {province: 24, verdict: robot}
    - {province: 30, verdict: own}
    - {province: 31, verdict: robot}
    - {province: 47, verdict: chosen}
    - {province: 54, verdict: robot}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Robot 11:
    personality: raider
    status: headless
    reason: It has lost its head, and never attacks again.
    orders: []
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.05, contact_avoidance: 0.5, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Robot 12:
    personality: classic
    status: headless
    reason: It has lost its head, and never attacks again.
    orders: []
collisions: []
