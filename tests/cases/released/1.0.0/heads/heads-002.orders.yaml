format: 1
kind: orders
game: heads
turn: 2
board: sha256:661215841cb1483bfd3a5fc316461504998fc3b4d4571ff2d0da72d534f4df9f
planner: 1
players:
  Red:
    personality: auto
    plays_as: maneuver
    situation: must-break
    figures: {rival: Cy, lead: -2, strength: 4128, rival_strength: 8464, turns_left: 3, share: 0.5, rival_share: 1.0}
    status: attacking
    reason: "2 points behind Cy; inferior, strength 4128 to 8464; 50% of it can act, to 100%, so it plays maneuver. Wants 62% odds; from its head, 21, it picks 43 (>99%), mainly for its points."
    orders:
    - {do: attack, from: 21, to: 43, armies: 38, all: true}
    - {do: transform, province: 43, population: 48, if_captured: true}
    - {do: transform, province: 43, population: 48, if_captured: true}
    - {do: move, from: 43, to: 21, armies: 5, if_captured: true}
    - {do: aim, province: 43, at: missiles, if_captured: true}
    considered:
    - {province: 13, verdict: own}
    - {province: 23, verdict: protected}
    - {province: 43, verdict: chosen}
    - {province: 48, verdict: passed}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Green:
    personality: average
    status: attacking
    reason: Wants 65% odds; from its head, 22, it picks 1 (>99%), mainly for its points.
    orders:
    - {do: attack, from: 22, to: 1, armies: 32, all: true}
    - {do: transform, province: 1, population: 48, if_captured: true}
    - {do: transform, province: 1, population: 48, if_captured: true}
    - {do: move, from: 1, to: 22, armies: 5, if_captured: true}
    - {do: aim, province: 1, at: missiles, if_captured: true}
    considered:
    - {province: 1, verdict: chosen}
    - {province: 11, verdict: passed}
    - {province: 31, verdict: own}
    - {province: 35, verdict: robot}
    - {province: 53, verdict: passed}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: cautious
    status: attacking
    reason: Wants 78% odds; from its head, 51, it picks 9 (>99%), mainly for its points.
    orders:
    - {do: attack, from: 51, to: 9, armies: 32, all: true}
    - {do: transform, province: 9, population: 48, if_captured: true}
    - {do: transform, province: 9, population: 48, if_captured: true}
    - {do: move, from: 9, to: 51, armies: 5, if_captured: true}
    - {do: aim, province: 9, at: missiles, if_captured: true}
    considered:
    - {province: 7, verdict: passed}
    - {province: 9, verdict: chosen}
    - {province: 10, verdict: passed}
    - {province: 45, verdict: own}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: attacking
    reason: Wants 60% odds; from its head, 50, it picks 4 (>99%), mainly for its points.
    orders:
    - {do: attack, from: 50, to: 4, armies: 36, all: true}
    - {do: transform, province: 4, population: 48, if_captured: true}
    - {do: transform, province: 4, population: 48, if_captured: true}
    - {do: move, from: 4, to: 50, armies: 5, if_captured: true}
    - {do: aim, province: 4, at: missiles, if_captured: true}
    considered:
    - {province: 4, verdict: chosen}
    - {province: 11, verdict: passed}
    - {province: 35, verdict: robot}
    - {province: 37, verdict: own}
    - {province: 41, verdict: passed}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Grey:
    personality: delay
    status: attacking
    reason: Wants 80% odds; from its head, 35, it picks 5 (>99%), mainly for its points.
    orders:
    - {do: attack, from: 35, to: 5, armies: 36, all: true}
    - {do: transform, province: 5, population: 48, if_captured: true}
    - {do: transform, province: 5, population: 48, if_captured: true}
    - {do: move, from: 5, to: 35, armies: 5, if_captured: true}
    - {do: aim, province: 5, at: missiles, if_captured: true}
    considered:
    - {province: 5, verdict: chosen}
    - {province: 22, verdict: robot}
    - {province: 39, verdict: own}
    - {province: 50, verdict: robot}
    - {province: 53, verdict: passed}
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: attacking
    reason: Wants 70% odds; from its head, 18, it picks 4 (98%), mainly for its points.
    orders:
    - {do: attack, from: 18, to: 4, armies: 33, all: true}
    - {do: transform, province: 4, population: 48, if_captured: true}
    - {do: transform, province: 4, population: 48, if_captured: true}
    - {do: move, from: 4, to: 18, armies: 5, if_captured: true}
    - {do: aim, province: 4, at: missiles, if_captured: true}
    considered:
    - {province: 4, verdict: chosen}
    - {province: 44, verdict: protected}
    - {province: 55, verdict: own}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: Wants 62% odds; from its head, 3, it picks 29 (>99%), mainly for its points.
    orders:
    - {do: attack, from: 3, to: 29, armies: 33, all: true}
    - {do: transform, province: 29, population: 48, if_captured: true}
    - {do: transform, province: 29, population: 48, if_captured: true}
    - {do: move, from: 29, to: 3, armies: 5, if_captured: true}
    - {do: aim, province: 29, at: missiles, if_captured: true}
    considered:
    - {province: 16, verdict: own}
    - {province: 29, verdict: chosen}
    - {province: 32, verdict: passed}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: attacking
    reason: Wants 78% odds; from its head, 6, it picks 38 (>99%), mainly for its points.
    orders:
    - {do: attack, from: 6, to: 38, armies: 35, all: true}
    - {do: transform, province: 38, population: 48, if_captured: true}
    - {do: transform, province: 38, population: 48, if_captured: true}
    - {do: move, from: 38, to: 6, armies: 5, if_captured: true}
    - {do: aim, province: 38, at: missiles, if_captured: true}
    considered:
    - {province: 2, verdict: passed}
    - {province: 25, verdict: own}
    - {province: 38, verdict: chosen}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: attacking
    reason: Drives forward with everything; from its head, 40, it picks 52 (>99%), mainly for its population.
    orders:
    - {do: attack, from: 40, to: 52, armies: 36, all: true}
    - {do: transform, province: 52, population: 48, if_captured: true}
    - {do: transform, province: 52, population: 48, if_captured: true}
    - {do: move, from: 52, to: 40, armies: 5, if_captured: true}
    - {do: aim, province: 52, at: missiles, if_captured: true}
    considered:
    - {province: 2, verdict: passed}
    - {province: 23, verdict: own}
    - {province: 33, verdict: protected}
    - {province: 52, verdict: chosen}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: attacking
    reason: Has no plan; from its head, 30, it picks 27 (>99%), on a whim.
    orders:
    - {do: attack, from: 30, to: 27, armies: 32, all: true}
    - {do: transform, province: 27, population: 48, if_captured: true}
    - {do: transform, province: 27, population: 48, if_captured: true}
    - {do: move, from: 27, to: 30, armies: 5, if_captured: true}
    - {do: aim, province: 27, at: missiles, if_captured: true}
    considered:
    - {province: 1, verdict: passed}
    - {province: 17, verdict: own}
    - {province: 25, verdict: protected}
    - {province: 27, verdict: chosen}
    - {province: 54, verdict: protected}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Robot 11:
    personality: raider
    status: attacking
    reason: Wants 62% odds; from its head, 24, it picks 27 (>99%), mainly for its points.
    orders:
    - {do: attack, from: 24, to: 27, armies: 25, all: true}
    - {do: transform, province: 27, population: 48, if_captured: true}
    - {do: transform, province: 27, population: 48, if_captured: true}
    - {do: move, from: 27, to: 24, armies: 5, if_captured: true}
    - {do: aim, province: 27, at: missiles, if_captured: true}
    considered:
    - {province: 8, verdict: passed}
    - {province: 27, verdict: chosen}
    - {province: 54, verdict: own}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.05, contact_avoidance: 0.5, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Robot 12:
    personality: classic
    status: attacking
    reason: Province 43 is the lowest-numbered human or neutral province next to its head, 19.
    orders:
    - {do: attack, from: 19, to: 43, armies: 30, all: true}
    - {do: transform, province: 43, population: 48, if_captured: true}
    - {do: transform, province: 43, population: 48, if_captured: true}
    - {do: move, from: 43, to: 19, armies: 5, if_captured: true}
    - {do: aim, province: 43, at: missiles, if_captured: true}
    considered:
    - {province: 33, verdict: own}
    - {province: 43, verdict: chosen}
    - {province: 44, verdict: protected}
collisions:
- {province: 4, players: [Gold, Teal]}
- {province: 27, players: [Sand, Robot 11]}
- {province: 43, players: [Red, Robot 12]}
