format: 1
kind: orders
game: heads
turn: 1
board: sha256:6fe4aa00a9a846631f184e51ca9fc4444e959657d0289c57cb7284d0c67c8715
planner: 2
players:
  Red:
    personality: auto
    plays_as: aggressive
    situation: must-break
    figures: {rival: Ada, lead: 0, strength: 1980, rival_strength: 1980, turns_left: 4, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: "Attacks 3, not 11: 3 is where the enemy is gathering."
    orders:
    - {do: aim, province: 33, at: missiles}
    - {do: attack, from: 33, to: 3, armies: 20, all: true}
    - {do: transform, province: 3, population: 48, if_captured: true}
    - {do: transform, province: 3, population: 48, if_captured: true}
    - {do: move, from: 3, to: 33, armies: 5, if_captured: true}
    - {do: aim, province: 3, at: missiles, if_captured: true}
    considered:
    - {province: 3, verdict: chosen}
    - {province: 11, verdict: passed}
    - {province: 20, verdict: passed}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Green:
    personality: average
    status: attacking
    reason: "Attacks 2, not 9: 2 has people for 30 armies, and 9 for 23."
    orders:
    - {do: aim, province: 46, at: missiles}
    - {do: attack, from: 46, to: 2, armies: 20, all: true}
    - {do: transform, province: 2, population: 48, if_captured: true}
    - {do: transform, province: 2, population: 48, if_captured: true}
    - {do: move, from: 2, to: 46, armies: 5, if_captured: true}
    - {do: aim, province: 2, at: missiles, if_captured: true}
    considered:
    - {province: 2, verdict: chosen}
    - {province: 9, verdict: passed}
    - {province: 39, verdict: passed}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: cautious
    status: attacking
    reason: "Attacks 48, not 17: 48 has people for 32 armies, and 17 for 23."
    orders:
    - {do: aim, province: 14, at: missiles}
    - {do: attack, from: 14, to: 48, armies: 20, all: true}
    - {do: transform, province: 48, population: 48, if_captured: true}
    - {do: transform, province: 48, population: 48, if_captured: true}
    - {do: move, from: 48, to: 14, armies: 5, if_captured: true}
    - {do: aim, province: 48, at: missiles, if_captured: true}
    considered:
    - {province: 17, verdict: passed}
    - {province: 38, verdict: passed}
    - {province: 48, verdict: chosen}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: attacking
    reason: "Attacks 13, not 19: 13 has people for 29 armies, and 19 for 24."
    orders:
    - {do: aim, province: 36, at: missiles}
    - {do: attack, from: 36, to: 13, armies: 20, all: true}
    - {do: transform, province: 13, population: 48, if_captured: true}
    - {do: transform, province: 13, population: 48, if_captured: true}
    - {do: move, from: 13, to: 36, armies: 5, if_captured: true}
    - {do: aim, province: 13, at: missiles, if_captured: true}
    considered:
    - {province: 13, verdict: chosen}
    - {province: 17, verdict: passed}
    - {province: 19, verdict: passed}
    - {province: 30, verdict: passed}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Grey:
    personality: delay
    status: attacking
    reason: "Attacks 26, not 19: 26 has people for 26 armies, and 19 for 24."
    orders:
    - {do: aim, province: 43, at: missiles}
    - {do: attack, from: 43, to: 26, armies: 20, all: true}
    - {do: transform, province: 26, population: 48, if_captured: true}
    - {do: transform, province: 26, population: 48, if_captured: true}
    - {do: move, from: 26, to: 43, armies: 5, if_captured: true}
    - {do: aim, province: 26, at: missiles, if_captured: true}
    considered:
    - {province: 17, verdict: passed}
    - {province: 19, verdict: passed}
    - {province: 22, verdict: passed}
    - {province: 26, verdict: chosen}
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: attacking
    reason: "Attacks 1, not 26: 1 has people for 28 armies, and 26 for 26."
    orders:
    - {do: aim, province: 49, at: missiles}
    - {do: attack, from: 49, to: 1, armies: 20, all: true}
    - {do: transform, province: 1, population: 48, if_captured: true}
    - {do: transform, province: 1, population: 48, if_captured: true}
    - {do: move, from: 1, to: 49, armies: 5, if_captured: true}
    - {do: aim, province: 1, at: missiles, if_captured: true}
    considered:
    - {province: 1, verdict: chosen}
    - {province: 7, verdict: passed}
    - {province: 26, verdict: passed}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: "Attacks 39, not 12: 39 has people for 22 armies, and 12 for 20."
    orders:
    - {do: aim, province: 47, at: missiles}
    - {do: attack, from: 47, to: 39, armies: 20, all: true}
    - {do: transform, province: 39, population: 48, if_captured: true}
    - {do: transform, province: 39, population: 48, if_captured: true}
    - {do: move, from: 39, to: 47, armies: 5, if_captured: true}
    - {do: aim, province: 39, at: missiles, if_captured: true}
    considered:
    - {province: 12, verdict: passed}
    - {province: 37, verdict: passed}
    - {province: 39, verdict: chosen}
    - {province: 40, verdict: passed}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: attacking
    reason: "Attacks 48, not 34: 48 has people for 32 armies, and 34 for 25."
    orders:
    - {do: aim, province: 32, at: missiles}
    - {do: attack, from: 32, to: 48, armies: 20, all: true}
    - {do: transform, province: 48, population: 48, if_captured: true}
    - {do: transform, province: 48, population: 48, if_captured: true}
    - {do: move, from: 48, to: 32, armies: 5, if_captured: true}
    - {do: aim, province: 48, at: missiles, if_captured: true}
    considered:
    - {province: 25, verdict: passed}
    - {province: 34, verdict: passed}
    - {province: 48, verdict: chosen}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: attacking
    reason: "Attacks 23, not 34: 23 has more people (103 against 102)."
    orders:
    - {do: aim, province: 10, at: missiles}
    - {do: attack, from: 10, to: 23, armies: 20, all: true}
    - {do: transform, province: 23, population: 48, if_captured: true}
    - {do: transform, province: 23, population: 48, if_captured: true}
    - {do: move, from: 23, to: 10, armies: 5, if_captured: true}
    - {do: aim, province: 23, at: missiles, if_captured: true}
    considered:
    - {province: 23, verdict: chosen}
    - {province: 34, verdict: passed}
    - {province: 41, verdict: passed}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: attacking
    reason: "Attacks 4, not 5: it has no plan, and fancies 4."
    orders:
    - {do: aim, province: 45, at: missiles}
    - {do: attack, from: 45, to: 4, armies: 20, all: true}
    - {do: transform, province: 4, population: 48, if_captured: true}
    - {do: transform, province: 4, population: 48, if_captured: true}
    - {do: move, from: 4, to: 45, armies: 5, if_captured: true}
    - {do: aim, province: 4, at: missiles, if_captured: true}
    considered:
    - {province: 4, verdict: chosen}
    - {province: 5, verdict: passed}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
collisions:
- {province: 48, players: [Blue, Rust]}
