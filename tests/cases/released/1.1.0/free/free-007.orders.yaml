format: 1
kind: orders
game: free
turn: 7
board: sha256:5095298fed342417e3e3747c71c762947650b6cd9884968d69ac30919de2885b
planner: 2
players:
  Red:
    personality: auto
    plays_as: maneuver
    situation: must-break
    figures: {rival: Bo, lead: -1, strength: 5673, rival_strength: 6708, turns_left: 2, share: 0.8571, rival_share: 1.0}
    status: attacking
    reason: "Attacks 20, not 61: from 20 it goes on to 53, and no plan with 61 gains as much."
    orders:
    - {do: attack, from: 49, to: 20, armies: 19}
    - {do: attack, from: 20, to: 53, armies: 15, all: true, if_captured: true}
    - {do: attack, from: 49, to: 44, armies: 25}
    - {do: transform, province: 63, population: 24}
    - {do: transform, province: 58, population: 32}
    - {do: transform, province: 22, population: 24}
    - {do: move, from: 40, to: 41, armies: 7}
    - {do: aim, province: 20, at: missiles, if_captured: true}
    - {do: aim, province: 53, at: missiles, if_captured: true}
    - {do: aim, province: 44, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Green:
    personality: average
    status: attacking
    reason: "Attacks 36, not 51: 36 holds 2 armies, and 51 holds 4."
    orders:
    - {do: attack, from: 21, to: 36, armies: 8}
    - {do: attack, from: 9, to: 28, armies: 5}
    - {do: transform, province: 36, population: 24, if_captured: true}
    - {do: transform, province: 60, population: 16}
    - {do: transform, province: 28, population: 16, if_captured: true}
    - {do: aim, province: 36, at: missiles, if_captured: true}
    - {do: aim, province: 28, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: cautious
    status: attacking
    reason: "Attacks 24, not 34: 24 holds 2 armies, and 34 holds 30."
    orders:
    - {do: attack, from: 7, to: 24, armies: 12}
    - {do: transform, province: 7, population: 16}
    - {do: transform, province: 8, population: 28}
    - {do: transform, province: 11, population: 24}
    - {do: move, from: 11, to: 7, armies: 11}
    - {do: move, from: 24, to: 7, armies: 6, if_captured: true}
    - {do: move, from: 8, to: 3, armies: 7}
    - {do: aim, province: 24, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: attacking
    reason: "Attacks 38, not 58: 38 holds 1 army, and 58 holds 6."
    orders:
    - {do: attack, from: 44, to: 38, armies: 6}
    - {do: attack, from: 38, to: 20, armies: 4, all: true, if_captured: true}
    - {do: attack, from: 25, to: 12, armies: 12}
    - {do: transform, province: 12, population: 16, if_captured: true}
    - {do: transform, province: 25, population: 20}
    - {do: transform, province: 38, population: 16, if_captured: true}
    - {do: aim, province: 38, at: missiles, if_captured: true}
    - {do: aim, province: 20, at: missiles, if_captured: true}
    - {do: aim, province: 12, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Grey:
    personality: delay
    status: attacking
    reason: "Attacks 6, not 2: 6 holds no army, and 2 holds 6."
    orders:
    - {do: attack, from: 48, to: 6, armies: 1}
    - {do: attack, from: 48, to: 47, armies: 36}
    - {do: attack, from: 47, to: 62, armies: 34, all: true, if_captured: true}
    - {do: transform, province: 4, population: 8}
    - {do: transform, province: 62, population: 48, if_captured: true}
    - {do: transform, province: 37, population: 8}
    - {do: move, from: 62, to: 4, armies: 44, if_captured: true}
    - {do: aim, province: 6, at: missiles, if_captured: true}
    - {do: aim, province: 47, at: missiles, if_captured: true}
    - {do: aim, province: 62, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: holding
    reason: "Holds: it gathers 55 armies before it attacks 54, and could send only 41."
    orders:
    - {do: transform, province: 50, population: 8}
    - {do: transform, province: 52, population: 8}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: "Attacks 12, not 15: 12 holds no army, and 15 holds 10."
    orders:
    - {do: attack, from: 16, to: 12, armies: 3}
    - {do: attack, from: 13, to: 42, armies: 4}
    - {do: transform, province: 56, population: 8}
    - {do: transform, province: 26, population: 16}
    - {do: transform, province: 23, population: 28}
    - {do: move, from: 26, to: 56, armies: 4}
    - {do: move, from: 42, to: 39, armies: 4, if_captured: true}
    - {do: aim, province: 12, at: missiles, if_captured: true}
    - {do: aim, province: 42, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: attacking
    reason: "Attacks 20, not 26: from 20 it goes on to 38, and no plan with 26 gains as much."
    orders:
    - {do: attack, from: 57, to: 20, armies: 28}
    - {do: attack, from: 20, to: 38, armies: 24, all: true, if_captured: true}
    - {do: attack, from: 38, to: 44, armies: 22, all: true, if_captured: true}
    - {do: transform, province: 36, population: 24}
    - {do: transform, province: 35, population: 44}
    - {do: transform, province: 29, population: 8}
    - {do: move, from: 55, to: 29, armies: 17}
    - {do: move, from: 36, to: 29, armies: 8}
    - {do: aim, province: 20, at: missiles, if_captured: true}
    - {do: aim, province: 38, at: missiles, if_captured: true}
    - {do: aim, province: 44, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: eliminated
    reason: It owns no province; the kill went to Red.
    orders: []
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: attacking
    reason: "Attacks 53, not 33: 53 holds no army, and 33 holds 5."
    orders:
    - {do: attack, from: 59, to: 53, armies: 1}
    - {do: transform, province: 59, population: 8}
    - {do: transform, province: 53, population: 8, if_captured: true}
    - {do: aim, province: 53, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Robot 11:
    personality: classic
    status: no-armies
    reason: Its head, 53, holds no army.
    orders: []
collisions:
- {province: 12, players: [Gold, Plum]}
- {province: 20, players: [Red, Gold, Rust]}
- {province: 38, players: [Gold, Rust]}
- {province: 44, players: [Red, Rust]}
- {province: 53, players: [Red, Sand]}
