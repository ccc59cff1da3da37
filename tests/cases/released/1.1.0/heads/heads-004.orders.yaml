format: 1
kind: orders
game: heads
turn: 4
board: sha256:e9a2195a46f2b5f27a83e7595548c7c558ec8d67d68cdb96e2a3249991be9c70
planner: 2
players:
  Red:
    personality: auto
    plays_as: maneuver
    situation: must-break
    figures: {rival: Ada, lead: -5, strength: 460, rival_strength: 11682, turns_left: 1, share: 1.0, rival_share: 1.0}
    status: headless
    reason: It has lost its head, and never attacks again.
    orders: []
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Green:
    personality: average
    status: attacking
    reason: "Attacks 24: taking 24 gains a province."
    orders:
    - {do: attack, from: 29, to: 24, armies: 50, all: true}
    - {do: transform, province: 24, population: 48, if_captured: true}
    - {do: transform, province: 24, population: 48, if_captured: true}
    - {do: move, from: 24, to: 29, armies: 5, if_captured: true}
    - {do: aim, province: 24, at: missiles, if_captured: true}
    considered:
    - {province: 1, verdict: robot}
    - {province: 24, verdict: chosen}
    - {province: 42, verdict: own}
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
    status: cornered
    reason: It owns every neighbour of its head, 22, and wakes if it loses 9, 26 or 43.
    orders: []
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: attacking
    reason: "Attacks 6, not 7: 6 has people for 27 armies, and 7 for 18."
    orders:
    - {do: attack, from: 8, to: 6, armies: 55, all: true}
    - {do: transform, province: 6, population: 48, if_captured: true}
    - {do: transform, province: 6, population: 48, if_captured: true}
    - {do: move, from: 6, to: 8, armies: 5, if_captured: true}
    - {do: aim, province: 6, at: missiles, if_captured: true}
    considered:
    - {province: 6, verdict: chosen}
    - {province: 7, verdict: passed}
    - {province: 11, verdict: own}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: holding
    reason: "Holds: it could send 45 against the 22 in 47, with odds of 43%: too risky."
    orders: []
    considered:
    - {province: 9, verdict: robot}
    - {province: 39, verdict: own}
    - {province: 47, verdict: passed}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: attacking
    reason: "Attacks 6, not 7: 6 has people for 27 armies, and 7 for 18."
    orders:
    - {do: attack, from: 31, to: 6, armies: 45, all: true}
    - {do: transform, province: 6, population: 48, if_captured: true}
    - {do: transform, province: 6, population: 48, if_captured: true}
    - {do: move, from: 6, to: 31, armies: 5, if_captured: true}
    - {do: aim, province: 6, at: missiles, if_captured: true}
    considered:
    - {province: 6, verdict: chosen}
    - {province: 7, verdict: passed}
    - {province: 17, verdict: passed}
    - {province: 44, verdict: own}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: attacking
    reason: "Attacks 32: taking 32 gains a province."
    orders:
    - {do: attack, from: 25, to: 32, armies: 45, all: true}
    - {do: transform, province: 32, population: 48, if_captured: true}
    - {do: transform, province: 32, population: 48, if_captured: true}
    - {do: move, from: 32, to: 25, armies: 5, if_captured: true}
    - {do: aim, province: 32, at: missiles, if_captured: true}
    considered:
    - {province: 23, verdict: own}
    - {province: 32, verdict: chosen}
    - {province: 34, verdict: own}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: no-armies
    reason: Its head, 27, holds no army.
    orders: []
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
collisions:
- {province: 6, players: [Teal, Rust]}
