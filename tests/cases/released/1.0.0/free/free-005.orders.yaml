format: 1
kind: orders
game: free
turn: 5
board: sha256:19c92e413dc9902bce06f8a731a96dd4dda455ef068e09f81b716805b478ca3d
planner: 1
players:
  Red:
    personality: auto
    plays_as: maneuver
    situation: must-break
    figures: {rival: Cy, lead: -4, strength: 0, rival_strength: 8463, turns_left: 2, share: 1.0, rival_share: 0.75}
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
    reason: "Wants 78% odds; attacks 29 with 7 against 2 (85%): a force ratio of 2.6, and it seeks 2."
    orders:
    - {do: attack, from: 21, to: 29, armies: 7}
    - {do: transform, province: 46, population: 4}
    - {do: transform, province: 19, population: 4}
    - {do: move, from: 14, to: 25, armies: 7}
    - {do: aim, province: 29, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: attacking
    reason: "Wants 60% odds; attacks 1 with 27 against 3 (>99%): a force ratio of 7, and it seeks 1.5."
    orders:
    - {do: attack, from: 6, to: 1, armies: 27}
    - {do: attack, from: 1, to: 17, armies: 21, if_captured: true}
    - {do: attack, from: 17, to: 56, armies: 15, if_captured: true}
    - {do: transform, province: 6, population: 4}
    - {do: transform, province: 7, population: 4}
    - {do: transform, province: 27, population: 4}
    - {do: move, from: 38, to: 7, armies: 3}
    - {do: move, from: 27, to: 4, armies: 1}
    - {do: aim, province: 1, at: missiles, if_captured: true}
    - {do: aim, province: 17, at: missiles, if_captured: true}
    - {do: aim, province: 56, at: missiles, if_captured: true}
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
    reason: "Wants 70% odds; attacks 47 with 5 against 1 (87%): a force ratio of 5, and it seeks 2."
    orders:
    - {do: attack, from: 31, to: 47, armies: 5}
    - {do: attack, from: 47, to: 15, armies: 3, if_captured: true}
    - {do: attack, from: 15, to: 9, armies: 2, if_captured: true}
    - {do: transform, province: 2, population: 4}
    - {do: transform, province: 40, population: 4}
    - {do: transform, province: 47, population: 4, if_captured: true}
    - {do: move, from: 18, to: 40, armies: 6}
    - {do: aim, province: 47, at: missiles, if_captured: true}
    - {do: aim, province: 15, at: missiles, if_captured: true}
    - {do: aim, province: 9, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: Wants 60% odds; attacks 40 with 40 against 0 (100%), mainly for its strong ground.
    orders:
    - {do: attack, from: 5, to: 40, armies: 40}
    - {do: attack, from: 5, to: 47, armies: 8}
    - {do: attack, from: 47, to: 15, armies: 6, if_captured: true}
    - {do: transform, province: 8, population: 4}
    - {do: transform, province: 40, population: 4, if_captured: true}
    - {do: transform, province: 54, population: 4}
    - {do: move, from: 48, to: 22, armies: 22}
    - {do: move, from: 54, to: 22, armies: 1}
    - {do: aim, province: 40, at: missiles, if_captured: true}
    - {do: aim, province: 47, at: missiles, if_captured: true}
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
    reason: "Drives forward with everything; attacks 17 with 8 against 3 (78%): a force ratio of 2, and it seeks 1.5."
    orders:
    - {do: attack, from: 50, to: 17, armies: 8}
    - {do: attack, from: 30, to: 26, armies: 31}
    - {do: attack, from: 26, to: 45, armies: 20, if_captured: true}
    - {do: transform, province: 32, population: 4}
    - {do: transform, province: 16, population: 4}
    - {do: transform, province: 51, population: 4}
    - {do: move, from: 45, to: 51, armies: 18, if_captured: true}
    - {do: move, from: 51, to: 50, armies: 20}
    - {do: move, from: 28, to: 9, armies: 1}
    - {do: aim, province: 17, at: missiles, if_captured: true}
    - {do: aim, province: 26, at: missiles, if_captured: true}
    - {do: aim, province: 45, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: holding
    reason: Has no plan; passes over 23, as 1 against 40 has only <1%, and here it wants 45%.
    orders:
    - {do: transform, province: 12, population: 4}
    - {do: transform, province: 35, population: 4}
    - {do: transform, province: 13, population: 4}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Robot 11:
    personality: raider
    status: attacking
    reason: "Wants 60% odds; attacks 41 with 22 against 5 (91%): a force ratio of 3.5, and it seeks 1.8."
    orders:
    - {do: attack, from: 39, to: 41, armies: 22}
    - {do: attack, from: 41, to: 44, armies: 8, if_captured: true}
    - {do: transform, province: 34, population: 4}
    - {do: transform, province: 41, population: 4, if_captured: true}
    - {do: aim, province: 41, at: missiles, if_captured: true}
    - {do: aim, province: 44, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.05, contact_avoidance: 0.5, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Robot 12:
    personality: classic
    status: eliminated
    reason: It owns no province; the kill went to Cy.
    orders: []
collisions:
- {province: 15, players: [Teal, Plum]}
- {province: 17, players: [Gold, Jade]}
- {province: 47, players: [Teal, Plum]}
