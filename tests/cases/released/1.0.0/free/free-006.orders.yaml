format: 1
kind: orders
game: free
turn: 6
board: sha256:cc5a2759691a8f09b8f9d7f0ef540fa6c7da509bafca83094fb6caae4999c075
planner: 1
players:
  Red:
    personality: auto
    plays_as: maneuver
    situation: must-break
    figures: {rival: Cy, lead: -2, strength: 0, rival_strength: 6831, turns_left: 1, share: 1.0, rival_share: 0.75}
    status: eliminated
    reason: It owns no province; the kill went to Teal.
    orders: []
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Green:
    personality: average
    status: eliminated
    reason: It owns no province; the kill went to Jade.
    orders: []
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: cautious
    status: attacking
    reason: Holds on when level, so wants 86% odds; attacks 26 with 2 against 0 (100%), mainly for its strong ground.
    orders:
    - {do: attack, from: 21, to: 26, armies: 2}
    - {do: attack, from: 26, to: 28, armies: 2, if_captured: true}
    - {do: attack, from: 46, to: 11, armies: 8}
    - {do: transform, province: 14, population: 4}
    - {do: transform, province: 26, population: 4, if_captured: true}
    - {do: transform, province: 25, population: 4}
    - {do: move, from: 25, to: 14, armies: 9}
    - {do: aim, province: 26, at: missiles, if_captured: true}
    - {do: aim, province: 28, at: missiles, if_captured: true}
    - {do: aim, province: 11, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: holding
    reason: Wants 60% odds; passes over 22, as 2 against 24 has only <1%; it moves 9 armies from 7 to 4 to withdraw before the 30 in 38.
    orders:
    - {do: transform, province: 15, population: 4}
    - {do: transform, province: 17, population: 4}
    - {do: transform, province: 36, population: 4}
    - {do: move, from: 7, to: 4, armies: 9}
    - {do: move, from: 36, to: 52, armies: 3}
    - {do: move, from: 52, to: 4, armies: 3}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Grey:
    personality: delay
    status: eliminated
    reason: It owns no province; the kill went to Sand.
    orders: []
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: attacking
    reason: Wants 70% odds; attacks 3 with 1 against 0 (100%), mainly for its strong ground.
    orders:
    - {do: attack, from: 2, to: 3, armies: 1}
    - {do: transform, province: 3, population: 4, if_captured: true}
    - {do: move, from: 20, to: 18, armies: 1}
    - {do: aim, province: 3, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: Wants 60% odds; attacks 36 with 21 against 2 (>99%), mainly for its strong ground.
    orders:
    - {do: attack, from: 22, to: 36, armies: 21}
    - {do: attack, from: 40, to: 31, armies: 35}
    - {do: attack, from: 31, to: 15, armies: 35, if_captured: true}
    - {do: transform, province: 47, population: 4}
    - {do: transform, province: 15, population: 4, if_captured: true}
    - {do: transform, province: 36, population: 4, if_captured: true}
    - {do: move, from: 40, to: 5, armies: 6}
    - {do: move, from: 33, to: 5, armies: 5}
    - {do: move, from: 47, to: 5, armies: 1}
    - {do: aim, province: 36, at: missiles, if_captured: true}
    - {do: aim, province: 31, at: missiles, if_captured: true}
    - {do: aim, province: 15, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: eliminated
    reason: It owns no province; the kill went to Cy.
    orders: []
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: attacking
    reason: "Drives forward with everything; attacks 55 with 20 against 3 (>99%): a force ratio of 4.4, and it seeks 1.5."
    orders:
    - {do: attack, from: 51, to: 55, armies: 20}
    - {do: attack, from: 55, to: 43, armies: 14, if_captured: true}
    - {do: attack, from: 9, to: 31, armies: 1}
    - {do: transform, province: 26, population: 4}
    - {do: transform, province: 45, population: 4}
    - {do: move, from: 16, to: 28, armies: 1}
    - {do: move, from: 28, to: 9, armies: 1}
    - {do: move, from: 9, to: 51, armies: 1}
    - {do: aim, province: 55, at: missiles, if_captured: true}
    - {do: aim, province: 43, at: missiles, if_captured: true}
    - {do: aim, province: 31, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: attacking
    reason: Has no plan; attacks 20 with 1 against 1 (46%), on a whim.
    orders:
    - {do: attack, from: 12, to: 20, armies: 1}
    - {do: transform, province: 3, population: 4}
    - {do: transform, province: 53, population: 4}
    - {do: aim, province: 20, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Robot 11:
    personality: raider
    status: attacking
    reason: "Wants 60% odds; attacks 55 with 16 against 3 (98%): a force ratio of 3.7, and it seeks 1.8."
    orders:
    - {do: attack, from: 24, to: 55, armies: 16}
    - {do: attack, from: 55, to: 43, armies: 10, if_captured: true}
    - {do: aim, province: 55, at: missiles, if_captured: true}
    - {do: aim, province: 43, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.05, contact_avoidance: 0.5, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Robot 12:
    personality: classic
    status: eliminated
    reason: It owns no province; the kill went to Cy.
    orders: []
collisions:
- {province: 31, players: [Plum, Jade]}
- {province: 43, players: [Jade, Robot 11]}
- {province: 55, players: [Jade, Robot 11]}
