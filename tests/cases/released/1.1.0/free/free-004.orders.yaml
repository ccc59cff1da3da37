format: 1
kind: orders
game: free
turn: 4
board: sha256:d8855c2b04e1b051a3827c70da026983748bc4cf39ffc979ff7e3531fc45b4e1
planner: 2
players:
  Red:
    personality: auto
    plays_as: aggressive
    situation: must-break
    figures: {rival: Ada 2, lead: -2, strength: 7520, rival_strength: 7227, turns_left: 5, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: "Attacks 44, not 40: 44 is worth 1 victory point, and 40 none."
    orders:
    - {do: attack, from: 55, to: 44, armies: 39}
    - {do: attack, from: 44, to: 38, armies: 39, all: true, if_captured: true}
    - {do: attack, from: 26, to: 43, armies: 8}
    - {do: transform, province: 22, population: 20}
    - {do: transform, province: 56, population: 16}
    - {do: transform, province: 26, population: 16}
    - {do: aim, province: 44, at: missiles, if_captured: true}
    - {do: aim, province: 38, at: missiles, if_captured: true}
    - {do: aim, province: 43, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Green:
    personality: average
    status: attacking
    reason: "Attacks 9, not 21: from 9 it goes on to 28, and no plan with 21 gains as much."
    orders:
    - {do: attack, from: 46, to: 9, armies: 30}
    - {do: attack, from: 9, to: 28, armies: 25, all: true, if_captured: true}
    - {do: attack, from: 28, to: 51, armies: 21, all: true, if_captured: true}
    - {do: transform, province: 51, population: 16, if_captured: true}
    - {do: transform, province: 28, population: 8, if_captured: true}
    - {do: transform, province: 9, population: 8, if_captured: true}
    - {do: aim, province: 9, at: missiles, if_captured: true}
    - {do: aim, province: 28, at: missiles, if_captured: true}
    - {do: aim, province: 51, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: cautious
    status: attacking
    reason: "Attacks 8: 8 is on the way to an objective."
    orders:
    - {do: attack, from: 3, to: 8, armies: 34}
    - {do: attack, from: 8, to: 23, armies: 24, all: true, if_captured: true}
    - {do: attack, from: 23, to: 11, armies: 14, all: true, if_captured: true}
    - {do: transform, province: 23, population: 72, if_captured: true}
    - {do: transform, province: 11, population: 20, if_captured: true}
    - {do: transform, province: 8, population: 52, if_captured: true}
    - {do: move, from: 23, to: 3, armies: 18, if_captured: true}
    - {do: move, from: 3, to: 43, armies: 32}
    - {do: aim, province: 8, at: missiles, if_captured: true}
    - {do: aim, province: 23, at: missiles, if_captured: true}
    - {do: aim, province: 11, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: attacking
    reason: "Attacks 21, not 16: from 21 it goes on to 28, and no plan with 16 gains as much."
    orders:
    - {do: attack, from: 25, to: 21, armies: 17}
    - {do: attack, from: 21, to: 28, armies: 17, all: true, if_captured: true}
    - {do: attack, from: 28, to: 51, armies: 13, all: true, if_captured: true}
    - {do: transform, province: 21, population: 28, if_captured: true}
    - {do: transform, province: 51, population: 16, if_captured: true}
    - {do: transform, province: 25, population: 16}
    - {do: aim, province: 21, at: missiles, if_captured: true}
    - {do: aim, province: 28, at: missiles, if_captured: true}
    - {do: aim, province: 51, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Grey:
    personality: delay
    status: attacking
    reason: "Attacks 19, not 32: 19 holds no army, and 32 holds 49."
    orders:
    - {do: attack, from: 10, to: 19, armies: 1}
    - {do: attack, from: 19, to: 14, armies: 1, all: true, if_captured: true}
    - {do: transform, province: 4, population: 24}
    - {do: transform, province: 2, population: 8}
    - {do: move, from: 2, to: 4, armies: 2}
    - {do: aim, province: 19, at: missiles, if_captured: true}
    - {do: aim, province: 14, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: attacking
    reason: "Attacks 44, not 58: 44 is worth 1 victory point, and 58 none."
    orders:
    - {do: attack, from: 49, to: 44, armies: 25}
    - {do: attack, from: 44, to: 38, armies: 25, all: true, if_captured: true}
    - {do: attack, from: 38, to: 20, armies: 23, all: true, if_captured: true}
    - {do: transform, province: 20, population: 16, if_captured: true}
    - {do: transform, province: 50, population: 24}
    - {do: transform, province: 38, population: 16, if_captured: true}
    - {do: move, from: 52, to: 49, armies: 39}
    - {do: aim, province: 44, at: missiles, if_captured: true}
    - {do: aim, province: 38, at: missiles, if_captured: true}
    - {do: aim, province: 20, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: "Attacks 43, not 12: from 43 it goes on to 26, and no plan with 12 gains as much."
    orders:
    - {do: attack, from: 15, to: 43, armies: 38}
    - {do: attack, from: 43, to: 26, armies: 38, all: true, if_captured: true}
    - {do: attack, from: 26, to: 56, armies: 21, all: true, if_captured: true}
    - {do: transform, province: 15, population: 28}
    - {do: transform, province: 42, population: 16}
    - {do: transform, province: 39, population: 24}
    - {do: move, from: 42, to: 39, armies: 44}
    - {do: move, from: 39, to: 31, armies: 55}
    - {do: move, from: 16, to: 15, armies: 2}
    - {do: aim, province: 43, at: missiles, if_captured: true}
    - {do: aim, province: 26, at: missiles, if_captured: true}
    - {do: aim, province: 56, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: attacking
    reason: "Attacks 12, not 20: from 12 it goes on to 16, and no plan with 20 gains as much."
    orders:
    - {do: attack, from: 29, to: 12, armies: 38}
    - {do: attack, from: 12, to: 16, armies: 28, all: true, if_captured: true}
    - {do: attack, from: 29, to: 43, armies: 1}
    - {do: transform, province: 36, population: 20}
    - {do: transform, province: 16, population: 28, if_captured: true}
    - {do: transform, province: 43, population: 16, if_captured: true}
    - {do: move, from: 29, to: 36, armies: 7}
    - {do: aim, province: 12, at: missiles, if_captured: true}
    - {do: aim, province: 16, at: missiles, if_captured: true}
    - {do: aim, province: 43, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: attacking
    reason: "Attacks 59, not 57: from 59 it goes on to 33, and no plan with 57 gains as much."
    orders:
    - {do: attack, from: 53, to: 59, armies: 18}
    - {do: attack, from: 59, to: 33, armies: 1, all: true, if_captured: true}
    - {do: attack, from: 33, to: 17, armies: 1, all: true, if_captured: true}
    - {do: transform, province: 38, population: 16}
    - {do: transform, province: 20, population: 16}
    - {do: transform, province: 53, population: 8}
    - {do: move, from: 20, to: 38, armies: 4}
    - {do: move, from: 17, to: 33, armies: 1, if_captured: true}
    - {do: aim, province: 59, at: missiles, if_captured: true}
    - {do: aim, province: 33, at: missiles, if_captured: true}
    - {do: aim, province: 17, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: attacking
    reason: "Attacks 51, not 5: 51 holds no army, and 5 holds 15."
    orders:
    - {do: attack, from: 28, to: 51, armies: 4}
    - {do: attack, from: 51, to: 44, armies: 4, all: true, if_captured: true}
    - {do: attack, from: 44, to: 38, armies: 4, all: true, if_captured: true}
    - {do: transform, province: 21, population: 28}
    - {do: transform, province: 59, population: 16}
    - {do: transform, province: 51, population: 16, if_captured: true}
    - {do: aim, province: 51, at: missiles, if_captured: true}
    - {do: aim, province: 44, at: missiles, if_captured: true}
    - {do: aim, province: 38, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Robot 11:
    personality: classic
    status: attacking
    reason: No human or neutral province is next to its head, 61; 49 is the lowest-numbered one of another robot.
    orders:
    - {do: attack, from: 61, to: 49, armies: 46, all: true}
    - {do: transform, province: 49, population: 48, if_captured: true}
    - {do: transform, province: 49, population: 48, if_captured: true}
    - {do: move, from: 49, to: 61, armies: 5, if_captured: true}
    - {do: aim, province: 49, at: missiles, if_captured: true}
    considered:
    - {province: 33, verdict: own}
    - {province: 49, verdict: chosen}
    - {province: 52, verdict: higher}
collisions:
- {province: 28, players: [Green, Gold]}
- {province: 38, players: [Red, Teal, Sand]}
- {province: 43, players: [Red, Plum, Rust]}
- {province: 44, players: [Red, Teal, Sand]}
- {province: 51, players: [Green, Gold, Sand]}
