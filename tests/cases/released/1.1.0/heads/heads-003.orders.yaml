format: 1
kind: orders
game: heads
turn: 3
board: sha256:ede8025aea2b90c9e17eaf8925205ddc82c6c33b4450b19a864de0d3fb1e5298
planner: 2
players:
  Red:
    personality: auto
    plays_as: maneuver
    situation: must-break
    figures: {rival: Ada, lead: -4, strength: 465, rival_strength: 10395, turns_left: 2, share: 1.0, rival_share: 1.0}
    status: headless
    reason: It has lost its head, and never attacks again.
    orders: []
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Green:
    personality: average
    status: attacking
    reason: "Attacks 29, not 35: 29 holds no army, and 35 holds 31."
    orders:
    - {do: attack, from: 42, to: 29, armies: 53, all: true}
    - {do: transform, province: 29, population: 48, if_captured: true}
    - {do: transform, province: 29, population: 48, if_captured: true}
    - {do: move, from: 29, to: 42, armies: 5, if_captured: true}
    - {do: aim, province: 29, at: missiles, if_captured: true}
    considered:
    - {province: 2, verdict: own}
    - {province: 29, verdict: chosen}
    - {province: 35, verdict: passed}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: cautious
    status: headless
    reason: It has lost its head, and never attacks again.
    orders: []
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: cornered
    reason: It owns every neighbour of its head, 30, and wakes if it loses 13 or 36.
    orders: []
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Grey:
    personality: delay
    status: attacking
    reason: "Attacks 22: taking 22 gains a province."
    orders:
    - {do: attack, from: 9, to: 22, armies: 27, all: true}
    - {do: transform, province: 22, population: 48, if_captured: true}
    - {do: transform, province: 22, population: 48, if_captured: true}
    - {do: move, from: 22, to: 9, armies: 5, if_captured: true}
    - {do: aim, province: 22, at: missiles, if_captured: true}
    considered:
    - {province: 12, verdict: robot}
    - {province: 22, verdict: chosen}
    - {province: 26, verdict: own}
    - {province: 46, verdict: robot}
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: attacking
    reason: "Attacks 8, not 20: 8 has people for 27 armies, and 20 for 15."
    orders:
    - {do: attack, from: 11, to: 8, armies: 42, all: true}
    - {do: transform, province: 8, population: 48, if_captured: true}
    - {do: transform, province: 8, population: 48, if_captured: true}
    - {do: move, from: 8, to: 11, armies: 5, if_captured: true}
    - {do: aim, province: 8, at: missiles, if_captured: true}
    considered:
    - {province: 1, verdict: own}
    - {province: 3, verdict: robot}
    - {province: 8, verdict: chosen}
    - {province: 20, verdict: passed}
    - {province: 33, verdict: robot}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: holding
    reason: "Holds: it could send 45 against the 27 in 9, with odds of 24%, and wants 32%."
    orders: []
    considered:
    - {province: 9, verdict: passed}
    - {province: 39, verdict: own}
    - {province: 47, verdict: own}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: attacking
    reason: "Attacks 31: taking 31 gains a province."
    orders:
    - {do: attack, from: 44, to: 31, armies: 38, all: true}
    - {do: transform, province: 31, population: 48, if_captured: true}
    - {do: transform, province: 31, population: 48, if_captured: true}
    - {do: move, from: 31, to: 44, armies: 5, if_captured: true}
    - {do: aim, province: 31, at: missiles, if_captured: true}
    considered:
    - {province: 31, verdict: chosen}
    - {province: 34, verdict: robot}
    - {province: 48, verdict: own}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: attacking
    reason: "Attacks 25: taking 25 gains a province."
    orders:
    - {do: attack, from: 34, to: 25, armies: 48, all: true}
    - {do: transform, province: 25, population: 48, if_captured: true}
    - {do: transform, province: 25, population: 48, if_captured: true}
    - {do: move, from: 25, to: 34, armies: 5, if_captured: true}
    - {do: aim, province: 25, at: missiles, if_captured: true}
    considered:
    - {province: 10, verdict: own}
    - {province: 23, verdict: own}
    - {province: 25, verdict: chosen}
    - {province: 32, verdict: robot}
    - {province: 44, verdict: robot}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: attacking
    reason: "Attacks 27, not 18: 27 holds no army, and 18 holds 23."
    orders:
    - {do: attack, from: 5, to: 27, armies: 36, all: true}
    - {do: transform, province: 27, population: 48, if_captured: true}
    - {do: transform, province: 27, population: 48, if_captured: true}
    - {do: move, from: 27, to: 5, armies: 5, if_captured: true}
    - {do: aim, province: 27, at: missiles, if_captured: true}
    considered:
    - {province: 4, verdict: own}
    - {province: 18, verdict: passed}
    - {province: 27, verdict: chosen}
    - {province: 45, verdict: own}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
collisions: []
