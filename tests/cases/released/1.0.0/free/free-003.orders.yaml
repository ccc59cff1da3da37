format: 1
kind: orders
game: free
turn: 3
board: sha256:ece1f986abf38ef56ce66dd10419971ff2a59e5c4e2f75e4c83679ba12641a9b
planner: 1
players:
  Red:
    personality: auto
    plays_as: maneuver
    situation: must-break
    figures: {rival: Cy, lead: -2, strength: 2958, rival_strength: 11210, turns_left: 4, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: "2 points behind Cy; inferior, strength 2958 to 11210, so it plays maneuver. Wants 64% odds; attacks 32 with 26 against 11 (>99%): a force ratio of 4.1, and it seeks 1.8."
    orders:
    - {do: attack, from: 31, to: 32, armies: 26}
    - {do: attack, from: 32, to: 16, armies: 18, if_captured: true}
    - {do: attack, from: 16, to: 30, armies: 18, if_captured: true}
    - {do: transform, province: 32, population: 72, if_captured: true}
    - {do: transform, province: 31, population: 4}
    - {do: aim, province: 32, at: missiles, if_captured: true}
    - {do: aim, province: 16, at: missiles, if_captured: true}
    - {do: aim, province: 30, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Green:
    personality: average
    status: holding
    reason: Wants 67% odds; passes over 45, as the armies in 51 stay as its guard or reserve.
    orders: []
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: cautious
    status: attacking
    reason: "Wants 78% odds; attacks 29 with 44 against 1 (>99%): a force ratio of 42, and it seeks 2."
    orders:
    - {do: attack, from: 25, to: 29, armies: 44}
    - {do: attack, from: 29, to: 19, armies: 39, if_captured: true}
    - {do: attack, from: 19, to: 30, armies: 16, if_captured: true}
    - {do: transform, province: 25, population: 4}
    - {do: move, from: 25, to: 14, armies: 19}
    - {do: aim, province: 29, at: missiles, if_captured: true}
    - {do: aim, province: 19, at: missiles, if_captured: true}
    - {do: aim, province: 30, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: attacking
    reason: "Wants 60% odds; attacks 38 with 37 against 11 (>99%): a force ratio of 5.8, and it seeks 1.5."
    orders:
    - {do: attack, from: 27, to: 38, armies: 37}
    - {do: attack, from: 4, to: 52, armies: 2}
    - {do: attack, from: 52, to: 36, armies: 2, if_captured: true}
    - {do: transform, province: 38, population: 68, if_captured: true}
    - {do: transform, province: 4, population: 4}
    - {do: move, from: 7, to: 47, armies: 35}
    - {do: move, from: 27, to: 4, armies: 4}
    - {do: aim, province: 38, at: missiles, if_captured: true}
    - {do: aim, province: 52, at: missiles, if_captured: true}
    - {do: aim, province: 36, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Grey:
    personality: delay
    status: attacking
    reason: Wants 82% odds; attacks 2 with 20 against 0 (100%), mainly for its strong ground.
    orders:
    - {do: attack, from: 49, to: 2, armies: 20}
    - {do: attack, from: 23, to: 32, armies: 23}
    - {do: attack, from: 32, to: 16, armies: 15, if_captured: true}
    - {do: transform, province: 32, population: 72, if_captured: true}
    - {do: transform, province: 49, population: 4}
    - {do: move, from: 49, to: 23, armies: 24}
    - {do: aim, province: 2, at: missiles, if_captured: true}
    - {do: aim, province: 32, at: missiles, if_captured: true}
    - {do: aim, province: 16, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: attacking
    reason: Wants 70% odds; attacks 2 with 24 against 0 (100%), mainly for its strong ground.
    orders:
    - {do: attack, from: 20, to: 2, armies: 24}
    - {do: attack, from: 37, to: 32, armies: 32}
    - {do: attack, from: 32, to: 16, armies: 24, if_captured: true}
    - {do: transform, province: 32, population: 72, if_captured: true}
    - {do: transform, province: 18, population: 4}
    - {do: transform, province: 37, population: 4}
    - {do: move, from: 2, to: 20, armies: 24, if_captured: true}
    - {do: move, from: 20, to: 18, armies: 28}
    - {do: move, from: 37, to: 18, armies: 6}
    - {do: aim, province: 2, at: missiles, if_captured: true}
    - {do: aim, province: 32, at: missiles, if_captured: true}
    - {do: aim, province: 16, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: Wants 64% odds; attacks 47 with 14 against 2 (98%), mainly for its strong ground.
    orders:
    - {do: attack, from: 5, to: 47, armies: 14}
    - {do: attack, from: 5, to: 40, armies: 26}
    - {do: attack, from: 40, to: 32, armies: 18, if_captured: true}
    - {do: transform, province: 32, population: 72, if_captured: true}
    - {do: transform, province: 48, population: 68}
    - {do: transform, province: 5, population: 4}
    - {do: move, from: 22, to: 54, armies: 39}
    - {do: move, from: 54, to: 5, armies: 39}
    - {do: move, from: 47, to: 5, armies: 10, if_captured: true}
    - {do: aim, province: 47, at: missiles, if_captured: true}
    - {do: aim, province: 40, at: missiles, if_captured: true}
    - {do: aim, province: 32, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: attacking
    reason: Wants 78% odds; attacks 38 with 24 against 11 (>99%), mainly for its population.
    orders:
    - {do: attack, from: 6, to: 38, armies: 24}
    - {do: transform, province: 38, population: 68, if_captured: true}
    - {do: transform, province: 1, population: 4}
    - {do: transform, province: 10, population: 4}
    - {do: move, from: 10, to: 1, armies: 24}
    - {do: move, from: 38, to: 6, armies: 33, if_captured: true}
    - {do: move, from: 6, to: 1, armies: 47}
    - {do: aim, province: 38, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: attacking
    reason: Drives forward with everything; attacks 38 with 39 against 11 (>99%), mainly for its population.
    orders:
    - {do: attack, from: 15, to: 38, armies: 39}
    - {do: attack, from: 28, to: 32, armies: 32}
    - {do: attack, from: 9, to: 51, armies: 28}
    - {do: transform, province: 32, population: 72, if_captured: true}
    - {do: transform, province: 38, population: 68, if_captured: true}
    - {do: transform, province: 28, population: 4}
    - {do: move, from: 38, to: 15, armies: 48, if_captured: true}
    - {do: move, from: 15, to: 9, armies: 48}
    - {do: aim, province: 38, at: missiles, if_captured: true}
    - {do: aim, province: 32, at: missiles, if_captured: true}
    - {do: aim, province: 51, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: attacking
    reason: Has no plan; attacks 8 with 21 against 8 (80%), on a whim.
    orders:
    - {do: attack, from: 12, to: 8, armies: 21}
    - {do: attack, from: 3, to: 35, armies: 37}
    - {do: attack, from: 35, to: 13, armies: 35, if_captured: true}
    - {do: aim, province: 8, at: missiles, if_captured: true}
    - {do: aim, province: 35, at: missiles, if_captured: true}
    - {do: aim, province: 13, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Robot 11:
    personality: raider
    status: attacking
    reason: "Holds a lead of 2, so wants 73% odds; attacks 41 with 20 against 1 (>99%): a force ratio of 17.8, and it seeks 1.8."
    orders:
    - {do: attack, from: 39, to: 41, armies: 20}
    - {do: transform, province: 39, population: 84}
    - {do: transform, province: 50, population: 4}
    - {do: move, from: 34, to: 17, armies: 31}
    - {do: aim, province: 41, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.05, contact_avoidance: 0.5, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Robot 12:
    personality: classic
    status: headless
    reason: It has lost its head, and never attacks again.
    orders: []
collisions:
- {province: 2, players: [Grey, Teal]}
- {province: 16, players: [Red, Grey, Teal]}
- {province: 30, players: [Red, Blue]}
- {province: 32, players: [Red, Grey, Teal, Plum, Jade]}
- {province: 38, players: [Gold, Rust, Jade]}
