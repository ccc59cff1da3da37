format: 1
kind: orders
game: free
turn: 4
board: sha256:d58e467381b723a9afca709a9c670b883079411dae679dc998b25f5485eb8064
planner: 1
players:
  Red:
    personality: auto
    plays_as: maneuver
    situation: must-break
    figures: {rival: Cy, lead: -2, strength: 400, rival_strength: 14536, turns_left: 3, share: 1.0, rival_share: 0.8571}
    status: attacking
    reason: "2 points behind Cy; inferior, strength 400 to 14536, so it plays maneuver. Wants 62% odds; attacks 40 with 1 against 0 (100%), mainly for its strong ground."
    orders:
    - {do: attack, from: 31, to: 40, armies: 1}
    - {do: attack, from: 31, to: 9, armies: 4}
    - {do: attack, from: 9, to: 28, armies: 4, if_captured: true}
    - {do: transform, province: 9, population: 4, if_captured: true}
    - {do: move, from: 40, to: 31, armies: 1, if_captured: true}
    - {do: aim, province: 40, at: missiles, if_captured: true}
    - {do: aim, province: 9, at: missiles, if_captured: true}
    - {do: aim, province: 28, at: missiles, if_captured: true}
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
    reason: Holds on when level, so wants 86% odds; attacks 30 with 3 against 0 (100%), mainly for closing round the enemy.
    orders:
    - {do: attack, from: 19, to: 30, armies: 3}
    - {do: attack, from: 30, to: 16, armies: 2, if_captured: true}
    - {do: attack, from: 14, to: 21, armies: 12}
    - {do: transform, province: 30, population: 4, if_captured: true}
    - {do: transform, province: 11, population: 4}
    - {do: transform, province: 29, population: 4}
    - {do: move, from: 21, to: 29, armies: 8, if_captured: true}
    - {do: move, from: 19, to: 29, armies: 3}
    - {do: move, from: 11, to: 46, armies: 1}
    - {do: aim, province: 30, at: missiles, if_captured: true}
    - {do: aim, province: 16, at: missiles, if_captured: true}
    - {do: aim, province: 21, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: attacking
    reason: Wants 60% odds; attacks 6 with 29 against 0 (100%), mainly for its strong ground.
    orders:
    - {do: attack, from: 38, to: 6, armies: 29}
    - {do: attack, from: 7, to: 47, armies: 32}
    - {do: attack, from: 38, to: 15, armies: 1}
    - {do: move, from: 4, to: 7, armies: 5}
    - {do: aim, province: 6, at: missiles, if_captured: true}
    - {do: aim, province: 47, at: missiles, if_captured: true}
    - {do: aim, province: 15, at: missiles, if_captured: true}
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
    reason: Wants 70% odds; attacks 40 with 36 against 0 (100%), mainly for its strong ground.
    orders:
    - {do: attack, from: 18, to: 40, armies: 36}
    - {do: attack, from: 40, to: 31, armies: 36, if_captured: true}
    - {do: attack, from: 31, to: 47, armies: 29, if_captured: true}
    - {do: transform, province: 20, population: 4}
    - {do: aim, province: 40, at: missiles, if_captured: true}
    - {do: aim, province: 31, at: missiles, if_captured: true}
    - {do: aim, province: 47, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: "Wants 62% odds; attacks 8 with 27 against 10 (75%): a force ratio of 2.5, and it seeks 1.8."
    orders:
    - {do: attack, from: 33, to: 8, armies: 27}
    - {do: attack, from: 47, to: 15, armies: 3}
    - {do: attack, from: 15, to: 9, armies: 3, if_captured: true}
    - {do: transform, province: 9, population: 4, if_captured: true}
    - {do: transform, province: 22, population: 4}
    - {do: transform, province: 33, population: 4}
    - {do: move, from: 5, to: 47, armies: 55}
    - {do: aim, province: 8, at: missiles, if_captured: true}
    - {do: aim, province: 15, at: missiles, if_captured: true}
    - {do: aim, province: 9, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: attacking
    reason: "Wants 78% odds; attacks 17 with 14 against 3 (99%): a force ratio of 4.3, and it seeks 2."
    orders:
    - {do: attack, from: 1, to: 17, armies: 14}
    - {do: move, from: 17, to: 1, armies: 9, if_captured: true}
    - {do: aim, province: 17, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: attacking
    reason: "Drives forward with everything; attacks 50 with 17 against 13 (89%): a force ratio of 2, and it seeks 1.5."
    orders:
    - {do: attack, from: 51, to: 50, armies: 17}
    - {do: attack, from: 32, to: 16, armies: 37}
    - {do: attack, from: 16, to: 30, armies: 37, if_captured: true}
    - {do: transform, province: 9, population: 4}
    - {do: transform, province: 30, population: 4, if_captured: true}
    - {do: move, from: 9, to: 51, armies: 1}
    - {do: aim, province: 50, at: missiles, if_captured: true}
    - {do: aim, province: 16, at: missiles, if_captured: true}
    - {do: aim, province: 30, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: attacking
    reason: Has no plan; attacks 49 with 1 against 0 (100%), on a whim.
    orders:
    - {do: attack, from: 13, to: 49, armies: 1}
    - {do: attack, from: 13, to: 53, armies: 29}
    - {do: attack, from: 53, to: 30, armies: 8, if_captured: true}
    - {do: transform, province: 30, population: 4, if_captured: true}
    - {do: aim, province: 49, at: missiles, if_captured: true}
    - {do: aim, province: 53, at: missiles, if_captured: true}
    - {do: aim, province: 30, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Robot 11:
    personality: raider
    status: attacking
    reason: Wants 62% odds; attacks 50 with 30 against 13 (>99%), mainly for closing round the enemy.
    orders:
    - {do: attack, from: 34, to: 50, armies: 30}
    - {do: attack, from: 50, to: 55, armies: 19, if_captured: true}
    - {do: attack, from: 55, to: 24, armies: 15, if_captured: true}
    - {do: transform, province: 39, population: 4}
    - {do: transform, province: 55, population: 4, if_captured: true}
    - {do: transform, province: 24, population: 4, if_captured: true}
    - {do: aim, province: 50, at: missiles, if_captured: true}
    - {do: aim, province: 55, at: missiles, if_captured: true}
    - {do: aim, province: 24, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.05, contact_avoidance: 0.5, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Robot 12:
    personality: classic
    status: eliminated
    reason: It owns no province; the kill went to Cy.
    orders: []
collisions:
- {province: 9, players: [Red, Plum]}
- {province: 15, players: [Gold, Plum]}
- {province: 16, players: [Blue, Jade]}
- {province: 30, players: [Blue, Jade, Sand]}
- {province: 40, players: [Red, Teal]}
- {province: 47, players: [Gold, Teal]}
- {province: 50, players: [Jade, Robot 11]}
