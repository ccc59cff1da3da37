format: 1
kind: orders
game: free
turn: 2
board: sha256:cde1889902e5abd06bf5ef69152a296353fb14375f95e3ede9495d31f6d4c9bb
planner: 1
players:
  Red:
    personality: auto
    plays_as: maneuver
    situation: must-break
    figures: {rival: Cy, lead: -2, strength: 2484, rival_strength: 8280, turns_left: 5, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: "2 points behind Cy; inferior, strength 2484 to 8280, so it plays maneuver. Wants 67% odds; attacks 31 with 23 against 9 (>99%): a force ratio of 4.7, and it seeks 1.8."
    orders:
    - {do: attack, from: 40, to: 31, armies: 23}
    - {do: attack, from: 31, to: 15, armies: 17, if_captured: true}
    - {do: attack, from: 15, to: 9, armies: 11, if_captured: true}
    - {do: transform, province: 15, population: 116, if_captured: true}
    - {do: transform, province: 9, population: 112, if_captured: true}
    - {do: transform, province: 31, population: 96, if_captured: true}
    - {do: aim, province: 31, at: missiles, if_captured: true}
    - {do: aim, province: 15, at: missiles, if_captured: true}
    - {do: aim, province: 9, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Green:
    personality: average
    status: attacking
    reason: "Wants 70% odds; attacks 9 with 24 against 9 (>99%): a force ratio of 5, and it seeks 2."
    orders:
    - {do: attack, from: 51, to: 9, armies: 24}
    - {do: attack, from: 9, to: 15, armies: 18, if_captured: true}
    - {do: attack, from: 15, to: 31, armies: 12, if_captured: true}
    - {do: transform, province: 15, population: 116, if_captured: true}
    - {do: transform, province: 9, population: 112, if_captured: true}
    - {do: transform, province: 31, population: 96, if_captured: true}
    - {do: aim, province: 9, at: missiles, if_captured: true}
    - {do: aim, province: 15, at: missiles, if_captured: true}
    - {do: aim, province: 31, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: cautious
    status: attacking
    reason: "Wants 78% odds; attacks 21 with 23 against 9 (>99%): a force ratio of 4.8, and it seeks 2."
    orders:
    - {do: attack, from: 25, to: 21, armies: 23}
    - {do: attack, from: 46, to: 11, armies: 20}
    - {do: attack, from: 21, to: 14, armies: 15, if_captured: true}
    - {do: transform, province: 21, population: 96, if_captured: true}
    - {do: transform, province: 11, population: 80, if_captured: true}
    - {do: transform, province: 14, population: 88, if_captured: true}
    - {do: move, from: 14, to: 25, armies: 31, if_captured: true}
    - {do: move, from: 11, to: 25, armies: 33, if_captured: true}
    - {do: move, from: 21, to: 25, armies: 24, if_captured: true}
    - {do: aim, province: 21, at: missiles, if_captured: true}
    - {do: aim, province: 11, at: missiles, if_captured: true}
    - {do: aim, province: 14, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: attacking
    reason: "Wants 63% odds; attacks 27 with 26 against 9 (>99%): a force ratio of 5.3, and it seeks 1.5."
    orders:
    - {do: attack, from: 4, to: 27, armies: 26}
    - {do: attack, from: 47, to: 15, armies: 25}
    - {do: attack, from: 15, to: 9, armies: 19, if_captured: true}
    - {do: transform, province: 27, population: 124, if_captured: true}
    - {do: transform, province: 15, population: 116, if_captured: true}
    - {do: transform, province: 9, population: 112, if_captured: true}
    - {do: aim, province: 27, at: missiles, if_captured: true}
    - {do: aim, province: 15, at: missiles, if_captured: true}
    - {do: aim, province: 9, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Grey:
    personality: delay
    status: attacking
    reason: "Wants 83% odds; attacks 23 with 12 against 9 (93%): a force ratio of 2.5, and it seeks 2."
    orders:
    - {do: attack, from: 49, to: 23, armies: 12}
    - {do: attack, from: 13, to: 53, armies: 19}
    - {do: transform, province: 23, population: 108, if_captured: true}
    - {do: transform, province: 53, population: 56, if_captured: true}
    - {do: move, from: 35, to: 49, armies: 29}
    - {do: move, from: 13, to: 49, armies: 10}
    - {do: aim, province: 23, at: missiles, if_captured: true}
    - {do: aim, province: 53, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: attacking
    reason: "Wants 72% odds; attacks 33 with 43 against 9 (>99%): a force ratio of 8.9, and it seeks 2."
    orders:
    - {do: attack, from: 8, to: 33, armies: 43}
    - {do: attack, from: 33, to: 18, armies: 37, if_captured: true}
    - {do: attack, from: 18, to: 37, armies: 31, if_captured: true}
    - {do: transform, province: 33, population: 60, if_captured: true}
    - {do: transform, province: 18, population: 68, if_captured: true}
    - {do: transform, province: 37, population: 52, if_captured: true}
    - {do: move, from: 12, to: 20, armies: 4}
    - {do: aim, province: 33, at: missiles, if_captured: true}
    - {do: aim, province: 18, at: missiles, if_captured: true}
    - {do: aim, province: 37, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: Wants 67% odds; attacks 48 with 23 against 9 (>99%), mainly for its population.
    orders:
    - {do: attack, from: 22, to: 48, armies: 23}
    - {do: attack, from: 36, to: 52, armies: 24}
    - {do: attack, from: 48, to: 33, armies: 17, if_captured: true}
    - {do: transform, province: 5, population: 76}
    - {do: transform, province: 33, population: 60, if_captured: true}
    - {do: transform, province: 52, population: 56, if_captured: true}
    - {do: move, from: 52, to: 22, armies: 32, if_captured: true}
    - {do: move, from: 54, to: 5, armies: 24}
    - {do: move, from: 36, to: 22, armies: 4}
    - {do: aim, province: 48, at: missiles, if_captured: true}
    - {do: aim, province: 52, at: missiles, if_captured: true}
    - {do: aim, province: 33, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: attacking
    reason: "Wants 78% odds; attacks 10 with 22 against 9 (>99%): a force ratio of 4.5, and it seeks 2."
    orders:
    - {do: attack, from: 6, to: 10, armies: 22}
    - {do: attack, from: 10, to: 27, armies: 16, if_captured: true}
    - {do: attack, from: 27, to: 38, armies: 10, if_captured: true}
    - {do: transform, province: 27, population: 124, if_captured: true}
    - {do: transform, province: 10, population: 92, if_captured: true}
    - {do: transform, province: 38, population: 68, if_captured: true}
    - {do: move, from: 1, to: 6, armies: 29}
    - {do: aim, province: 10, at: missiles, if_captured: true}
    - {do: aim, province: 27, at: missiles, if_captured: true}
    - {do: aim, province: 38, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: attacking
    reason: "Drives forward with everything; attacks 28 with 53 against 9 (>99%): a force ratio of 10.8, and it seeks 1.5."
    orders:
    - {do: attack, from: 16, to: 28, armies: 53}
    - {do: attack, from: 28, to: 9, armies: 47, if_captured: true}
    - {do: attack, from: 9, to: 15, armies: 41, if_captured: true}
    - {do: transform, province: 28, population: 120, if_captured: true}
    - {do: transform, province: 15, population: 116, if_captured: true}
    - {do: transform, province: 9, population: 112, if_captured: true}
    - {do: move, from: 30, to: 16, armies: 4}
    - {do: aim, province: 28, at: missiles, if_captured: true}
    - {do: aim, province: 9, at: missiles, if_captured: true}
    - {do: aim, province: 15, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: attacking
    reason: Has no plan; attacks 12 with 25 against 4 (>99%), on a whim.
    orders:
    - {do: attack, from: 2, to: 12, armies: 25}
    - {do: aim, province: 12, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Robot 11:
    personality: raider
    status: attacking
    reason: "Holds a lead of 2, so wants 75% odds; attacks 39 with 24 against 3 (>99%): a force ratio of 8, and it seeks 1.8."
    orders:
    - {do: attack, from: 50, to: 39, armies: 24}
    - {do: attack, from: 34, to: 9, armies: 25}
    - {do: attack, from: 9, to: 15, armies: 19, if_captured: true}
    - {do: transform, province: 55, population: 116}
    - {do: transform, province: 15, population: 116, if_captured: true}
    - {do: transform, province: 9, population: 112, if_captured: true}
    - {do: move, from: 17, to: 34, armies: 30}
    - {do: aim, province: 39, at: missiles, if_captured: true}
    - {do: aim, province: 9, at: missiles, if_captured: true}
    - {do: aim, province: 15, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.05, contact_avoidance: 0.5, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Robot 12:
    personality: classic
    status: headless
    reason: It has lost its head, and never attacks again.
    orders: []
collisions:
- {province: 9, players: [Red, Green, Gold, Jade, Robot 11]}
- {province: 15, players: [Red, Green, Gold, Jade, Robot 11]}
- {province: 27, players: [Gold, Rust]}
- {province: 31, players: [Red, Green]}
- {province: 33, players: [Teal, Plum]}
