format: 1
kind: orders
game: free
turn: 1
board: sha256:6688e169edee20a8b10c8559c6e72d8e809e0c505d268d189d0ec4b2a42d441c
planner: 2
players:
  Red:
    personality: auto
    plays_as: aggressive
    situation: must-break
    figures: {rival: Ada, lead: 0, strength: 1980, rival_strength: 1980, turns_left: 8, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: "Attacks 58, not 55: 58 has people for 26 armies, and 55 for 21."
    orders:
    - {do: attack, from: 26, to: 58, armies: 18}
    - {do: attack, from: 58, to: 49, armies: 14, all: true, if_captured: true}
    - {do: attack, from: 49, to: 52, armies: 10, all: true, if_captured: true}
    - {do: transform, province: 52, population: 128, if_captured: true}
    - {do: transform, province: 58, population: 104, if_captured: true}
    - {do: transform, province: 49, population: 100, if_captured: true}
    - {do: move, from: 52, to: 49, armies: 17, if_captured: true}
    - {do: aim, province: 26, at: missiles}
    - {do: aim, province: 58, at: missiles, if_captured: true}
    - {do: aim, province: 49, at: missiles, if_captured: true}
    - {do: aim, province: 52, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Green:
    personality: average
    status: attacking
    reason: "Attacks 9, not 21: from 9 it goes on to 35, and no plan with 21 gains as much."
    orders:
    - {do: attack, from: 60, to: 9, armies: 16}
    - {do: attack, from: 9, to: 35, armies: 11, all: true, if_captured: true}
    - {do: attack, from: 35, to: 57, armies: 7, all: true, if_captured: true}
    - {do: transform, province: 60, population: 100}
    - {do: transform, province: 9, population: 120, if_captured: true}
    - {do: transform, province: 57, population: 80, if_captured: true}
    - {do: aim, province: 60, at: missiles}
    - {do: aim, province: 9, at: missiles, if_captured: true}
    - {do: aim, province: 35, at: missiles, if_captured: true}
    - {do: aim, province: 57, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: cautious
    status: attacking
    reason: "Attacks 15, not 31: 15 is worth 1 victory point, and 31 none."
    orders:
    - {do: attack, from: 3, to: 15, armies: 14}
    - {do: transform, province: 15, population: 72, if_captured: true}
    - {do: transform, province: 3, population: 100}
    - {do: aim, province: 3, at: missiles}
    - {do: aim, province: 15, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: attacking
    reason: "Attacks 15, not 16: from 15 it goes on to 31, and no plan with 16 gains as much."
    orders:
    - {do: attack, from: 12, to: 15, armies: 18}
    - {do: attack, from: 15, to: 31, armies: 13, all: true, if_captured: true}
    - {do: attack, from: 31, to: 64, armies: 9, all: true, if_captured: true}
    - {do: transform, province: 64, population: 72, if_captured: true}
    - {do: transform, province: 31, population: 120, if_captured: true}
    - {do: transform, province: 12, population: 100}
    - {do: move, from: 31, to: 15, armies: 30, if_captured: true}
    - {do: aim, province: 12, at: missiles}
    - {do: aim, province: 15, at: missiles, if_captured: true}
    - {do: aim, province: 31, at: missiles, if_captured: true}
    - {do: aim, province: 64, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Grey:
    personality: delay
    status: attacking
    reason: "Attacks 7, not 2: 7 has people for 31 armies, and 2 for 24."
    orders:
    - {do: attack, from: 4, to: 7, armies: 15}
    - {do: transform, province: 7, population: 124, if_captured: true}
    - {do: transform, province: 4, population: 100}
    - {do: aim, province: 4, at: missiles}
    - {do: aim, province: 7, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: attacking
    reason: "Attacks 52, not 54: 52 is worth 1 victory point, and 54 none."
    orders:
    - {do: attack, from: 50, to: 52, armies: 17}
    - {do: attack, from: 52, to: 49, armies: 13, all: true, if_captured: true}
    - {do: transform, province: 49, population: 100, if_captured: true}
    - {do: transform, province: 52, population: 128, if_captured: true}
    - {do: transform, province: 50, population: 100}
    - {do: aim, province: 50, at: missiles}
    - {do: aim, province: 52, at: missiles, if_captured: true}
    - {do: aim, province: 49, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: "Attacks 31, not 42: from 31 it goes on to 64, and no plan with 42 gains as much."
    orders:
    - {do: attack, from: 39, to: 31, armies: 17}
    - {do: attack, from: 31, to: 64, armies: 13, all: true, if_captured: true}
    - {do: attack, from: 64, to: 16, armies: 9, all: true, if_captured: true}
    - {do: transform, province: 31, population: 120, if_captured: true}
    - {do: transform, province: 39, population: 100}
    - {do: transform, province: 16, population: 48, if_captured: true}
    - {do: aim, province: 39, at: missiles}
    - {do: aim, province: 31, at: missiles, if_captured: true}
    - {do: aim, province: 64, at: missiles, if_captured: true}
    - {do: aim, province: 16, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: attacking
    reason: "Attacks 28, not 35: 28 has people for 27 armies, and 35 for 13."
    orders:
    - {do: attack, from: 5, to: 28, armies: 14}
    - {do: attack, from: 28, to: 21, armies: 10, all: true, if_captured: true}
    - {do: transform, province: 5, population: 100}
    - {do: transform, province: 28, population: 108, if_captured: true}
    - {do: transform, province: 21, population: 112, if_captured: true}
    - {do: aim, province: 5, at: missiles}
    - {do: aim, province: 28, at: missiles, if_captured: true}
    - {do: aim, province: 21, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: attacking
    reason: "Attacks 44, not 20: from 44 it goes on to 49, and no plan with 20 gains as much."
    orders:
    - {do: attack, from: 38, to: 44, armies: 19}
    - {do: attack, from: 44, to: 49, armies: 14, all: true, if_captured: true}
    - {do: attack, from: 49, to: 52, armies: 10, all: true, if_captured: true}
    - {do: transform, province: 52, population: 128, if_captured: true}
    - {do: transform, province: 44, population: 116, if_captured: true}
    - {do: transform, province: 49, population: 100, if_captured: true}
    - {do: aim, province: 38, at: missiles}
    - {do: aim, province: 44, at: missiles, if_captured: true}
    - {do: aim, province: 49, at: missiles, if_captured: true}
    - {do: aim, province: 52, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: attacking
    reason: "Attacks 57, not 59: from 57 it goes on to 35, and no plan with 59 gains as much."
    orders:
    - {do: attack, from: 53, to: 57, armies: 20}
    - {do: attack, from: 57, to: 35, armies: 16, all: true, if_captured: true}
    - {do: attack, from: 35, to: 9, armies: 12, all: true, if_captured: true}
    - {do: transform, province: 9, population: 120, if_captured: true}
    - {do: transform, province: 53, population: 100}
    - {do: transform, province: 57, population: 80, if_captured: true}
    - {do: aim, province: 53, at: missiles}
    - {do: aim, province: 57, at: missiles, if_captured: true}
    - {do: aim, province: 35, at: missiles, if_captured: true}
    - {do: aim, province: 9, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Robot 11:
    personality: classic
    status: attacking
    reason: Province 30 is the lowest-numbered human or neutral province next to its head, 17.
    orders:
    - {do: aim, province: 17, at: missiles}
    - {do: attack, from: 17, to: 30, armies: 20, all: true}
    - {do: transform, province: 30, population: 48, if_captured: true}
    - {do: transform, province: 30, population: 48, if_captured: true}
    - {do: move, from: 30, to: 17, armies: 5, if_captured: true}
    - {do: aim, province: 30, at: missiles, if_captured: true}
    considered:
    - {province: 30, verdict: chosen}
    - {province: 33, verdict: higher}
    - {province: 59, verdict: higher}
collisions:
- {province: 9, players: [Green, Sand]}
- {province: 15, players: [Blue, Gold]}
- {province: 31, players: [Gold, Plum]}
- {province: 35, players: [Green, Sand]}
- {province: 49, players: [Red, Teal, Jade]}
- {province: 52, players: [Red, Teal, Jade]}
- {province: 57, players: [Green, Sand]}
- {province: 64, players: [Gold, Plum]}
