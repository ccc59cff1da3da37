format: 1
kind: orders
game: heads
turn: 4
board: sha256:5879f5f6f1262f6be3247ce43fef0853da40653cfe49f31f2792112ede4476af
planner: 1
players:
  Red:
    personality: auto
    plays_as: maneuver
    situation: must-break
    figures: {rival: Cy, lead: -6, strength: 460, rival_strength: 11712, turns_left: 1, share: 1.0, rival_share: 0.8571}
    status: headless
    reason: It has lost its head, and never attacks again.
    orders: []
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Green:
    personality: average
    status: attacking
    reason: Wants 60% odds; from its head, 11, it picks 41 (>99%), mainly for its points.
    orders:
    - {do: attack, from: 11, to: 41, armies: 61, all: true}
    - {do: transform, province: 41, population: 48, if_captured: true}
    - {do: transform, province: 41, population: 48, if_captured: true}
    - {do: move, from: 41, to: 11, armies: 5, if_captured: true}
    - {do: aim, province: 41, at: missiles, if_captured: true}
    considered:
    - {province: 1, verdict: own}
    - {province: 20, verdict: passed}
    - {province: 22, verdict: own}
    - {province: 41, verdict: chosen}
    - {province: 50, verdict: robot}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: cautious
    status: attacking
    reason: Wants 78% odds; from its head, 53, it picks 31 (>99%), mainly for its population.
    orders:
    - {do: attack, from: 53, to: 31, armies: 48, all: true}
    - {do: transform, province: 31, population: 48, if_captured: true}
    - {do: transform, province: 31, population: 48, if_captured: true}
    - {do: move, from: 31, to: 53, armies: 5, if_captured: true}
    - {do: aim, province: 31, at: missiles, if_captured: true}
    considered:
    - {province: 9, verdict: own}
    - {province: 22, verdict: passed}
    - {province: 31, verdict: chosen}
    - {province: 35, verdict: passed}
    - {province: 39, verdict: passed}
    - {province: 45, verdict: own}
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
    reason: Wants 79% odds; from its head, 37, it picks 56 (>99%), mainly for its points.
    orders:
    - {do: attack, from: 37, to: 56, armies: 59, all: true}
    - {do: transform, province: 56, population: 48, if_captured: true}
    - {do: transform, province: 56, population: 48, if_captured: true}
    - {do: move, from: 56, to: 37, armies: 5, if_captured: true}
    - {do: aim, province: 56, at: missiles, if_captured: true}
    considered:
    - {province: 5, verdict: own}
    - {province: 50, verdict: robot}
    - {province: 56, verdict: chosen}
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: holding
    reason: "Its head, 44, waits. The best is 43: it has 20%, and wants 70%."
    orders: []
    considered:
    - {province: 4, verdict: own}
    - {province: 18, verdict: own}
    - {province: 19, verdict: robot}
    - {province: 41, verdict: passed}
    - {province: 43, verdict: passed}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: Wants 60% odds; from its head, 14, it picks 8 (96%), mainly for its points.
    orders:
    - {do: attack, from: 14, to: 8, armies: 6, all: true}
    - {do: transform, province: 8, population: 48, if_captured: true}
    - {do: transform, province: 8, population: 48, if_captured: true}
    - {do: move, from: 8, to: 14, armies: 5, if_captured: true}
    - {do: aim, province: 8, at: missiles, if_captured: true}
    considered:
    - {province: 8, verdict: chosen}
    - {province: 26, verdict: passed}
    - {province: 29, verdict: own}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: holding
    reason: "Its head, 34, waits. The best is 28: it has <1%, and wants 78%."
    orders: []
    considered:
    - {province: 25, verdict: own}
    - {province: 28, verdict: passed}
    - {province: 38, verdict: own}
    - {province: 49, verdict: passed}
    - {province: 54, verdict: passed}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: attacking
    reason: Drives forward with everything; from its head, 48, it picks 21 (>99%), mainly for its points.
    orders:
    - {do: attack, from: 48, to: 21, armies: 50, all: true}
    - {do: transform, province: 21, population: 48, if_captured: true}
    - {do: transform, province: 21, population: 48, if_captured: true}
    - {do: move, from: 21, to: 48, armies: 5, if_captured: true}
    - {do: aim, province: 21, at: missiles, if_captured: true}
    considered:
    - {province: 13, verdict: robot}
    - {province: 21, verdict: chosen}
    - {province: 52, verdict: own}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: holding
    reason: "Its head, 47, waits. The best is 42: it has <1%, and wants 60%."
    orders: []
    considered:
    - {province: 27, verdict: own}
    - {province: 31, verdict: robot}
    - {province: 42, verdict: passed}
    - {province: 45, verdict: robot}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Robot 11:
    personality: raider
    status: eliminated
    reason: It owns no province; the kill went to Cy.
    orders: []
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.05, contact_avoidance: 0.5, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Robot 12:
    personality: classic
    status: headless
    reason: It has lost its head, and never attacks again.
    orders: []
collisions: []
