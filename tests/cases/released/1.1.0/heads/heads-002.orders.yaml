format: 1
kind: orders
game: heads
turn: 2
board: sha256:49a378e85a9e6cd6e6b26e17daddb4d796e280a1a3d73c7e28281713e068d2e5
planner: 2
players:
  Red:
    personality: auto
    plays_as: maneuver
    situation: must-break
    figures: {rival: Ada, lead: -1, strength: 3072, rival_strength: 7990, turns_left: 3, share: 0.5, rival_share: 1.0}
    status: attacking
    reason: "Attacks 11, not 28: 11 holds 9 armies, and 28 holds 26."
    orders:
    - {do: attack, from: 3, to: 11, armies: 27, all: true}
    - {do: transform, province: 11, population: 48, if_captured: true}
    - {do: transform, province: 11, population: 48, if_captured: true}
    - {do: move, from: 11, to: 3, armies: 5, if_captured: true}
    - {do: aim, province: 11, at: missiles, if_captured: true}
    considered:
    - {province: 11, verdict: chosen}
    - {province: 24, verdict: protected}
    - {province: 28, verdict: passed}
    - {province: 33, verdict: own}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Green:
    personality: average
    status: attacking
    reason: "Attacks 42: taking 42 gains a province."
    orders:
    - {do: attack, from: 2, to: 42, armies: 38, all: true}
    - {do: transform, province: 42, population: 48, if_captured: true}
    - {do: transform, province: 42, population: 48, if_captured: true}
    - {do: move, from: 42, to: 2, armies: 5, if_captured: true}
    - {do: aim, province: 42, at: missiles, if_captured: true}
    considered:
    - {province: 1, verdict: robot}
    - {province: 39, verdict: robot}
    - {province: 42, verdict: chosen}
    - {province: 46, verdict: own}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: cautious
    status: headless
    reason: It has lost its head, and never attacks again.
    orders: []
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: attacking
    reason: "Attacks 30, not 38: 30 has people for 21 armies, and 38 for 16."
    orders:
    - {do: attack, from: 13, to: 30, armies: 26, all: true}
    - {do: transform, province: 30, population: 48, if_captured: true}
    - {do: transform, province: 30, population: 48, if_captured: true}
    - {do: move, from: 30, to: 13, armies: 5, if_captured: true}
    - {do: aim, province: 30, at: missiles, if_captured: true}
    considered:
    - {province: 30, verdict: chosen}
    - {province: 36, verdict: own}
    - {province: 38, verdict: passed}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Grey:
    personality: delay
    status: attacking
    reason: "Attacks 9, not 22: 9 is better ground to stand on (defence 1 against 0.5)."
    orders:
    - {do: attack, from: 26, to: 9, armies: 28, all: true}
    - {do: transform, province: 9, population: 48, if_captured: true}
    - {do: transform, province: 9, population: 48, if_captured: true}
    - {do: move, from: 9, to: 26, armies: 5, if_captured: true}
    - {do: aim, province: 9, at: missiles, if_captured: true}
    considered:
    - {province: 9, verdict: chosen}
    - {province: 22, verdict: passed}
    - {province: 43, verdict: own}
    - {province: 49, verdict: protected}
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: attacking
    reason: "Attacks 11, not 29: 11 has people for 32 armies, and 29 for 13."
    orders:
    - {do: attack, from: 1, to: 11, armies: 36, all: true}
    - {do: transform, province: 11, population: 48, if_captured: true}
    - {do: transform, province: 11, population: 48, if_captured: true}
    - {do: move, from: 11, to: 1, armies: 5, if_captured: true}
    - {do: aim, province: 11, at: missiles, if_captured: true}
    considered:
    - {province: 2, verdict: robot}
    - {province: 11, verdict: chosen}
    - {province: 29, verdict: passed}
    - {province: 49, verdict: own}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: "Attacks 12, not 40: attacking 12 leaves less open to a counter-attack."
    orders:
    - {do: attack, from: 39, to: 12, armies: 35, all: true}
    - {do: transform, province: 12, population: 48, if_captured: true}
    - {do: transform, province: 12, population: 48, if_captured: true}
    - {do: move, from: 12, to: 39, armies: 5, if_captured: true}
    - {do: aim, province: 12, at: missiles, if_captured: true}
    considered:
    - {province: 2, verdict: robot}
    - {province: 12, verdict: chosen}
    - {province: 40, verdict: passed}
    - {province: 46, verdict: protected}
    - {province: 47, verdict: own}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: attacking
    reason: "Attacks 44, not 38: 44 has people for 31 armies, and 38 for 16."
    orders:
    - {do: attack, from: 48, to: 44, armies: 21, all: true}
    - {do: transform, province: 44, population: 48, if_captured: true}
    - {do: transform, province: 44, population: 48, if_captured: true}
    - {do: move, from: 44, to: 48, armies: 5, if_captured: true}
    - {do: aim, province: 44, at: missiles, if_captured: true}
    considered:
    - {province: 14, verdict: protected}
    - {province: 32, verdict: own}
    - {province: 38, verdict: passed}
    - {province: 44, verdict: chosen}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: attacking
    reason: "Attacks 34, not 41: 34 has people for 25 armies, and 41 for 16."
    orders:
    - {do: attack, from: 23, to: 34, armies: 34, all: true}
    - {do: transform, province: 34, population: 48, if_captured: true}
    - {do: transform, province: 34, population: 48, if_captured: true}
    - {do: move, from: 34, to: 23, armies: 5, if_captured: true}
    - {do: aim, province: 34, at: missiles, if_captured: true}
    considered:
    - {province: 10, verdict: own}
    - {province: 25, verdict: passed}
    - {province: 34, verdict: chosen}
    - {province: 41, verdict: passed}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: attacking
    reason: "Attacks 5, not 16: 5 holds 9 armies, and 16 holds 31."
    orders:
    - {do: attack, from: 4, to: 5, armies: 32, all: true}
    - {do: transform, province: 5, population: 48, if_captured: true}
    - {do: transform, province: 5, population: 48, if_captured: true}
    - {do: move, from: 5, to: 4, armies: 5, if_captured: true}
    - {do: aim, province: 5, at: missiles, if_captured: true}
    considered:
    - {province: 5, verdict: chosen}
    - {province: 16, verdict: passed}
    - {province: 45, verdict: own}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
collisions:
- {province: 11, players: [Red, Teal]}
