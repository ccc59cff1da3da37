format: 1
kind: orders
game: free
turn: 1
board: sha256:b1258cf2d32b3c1ddc376e42b6536a71e30e15c20cdf68e7ec1cca8f4ee43856
planner: 1
players:
  Red:
    personality: auto
    plays_as: aggressive
    situation: must-break
    figures: {rival: Cy, lead: -2, strength: 1980, rival_strength: 1980, turns_left: 6, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: "2 points behind Cy; strength 1980 to 1980, so it plays aggressive. Wants 66% odds; attacks 5 with 18 against 7 (>99%): a force ratio of 5, and it seeks 1.5."
    orders:
    - {do: attack, from: 40, to: 5, armies: 18}
    - {do: attack, from: 5, to: 7, armies: 12, if_captured: true}
    - {do: attack, from: 7, to: 4, armies: 7, if_captured: true}
    - {do: transform, province: 7, population: 120, if_captured: true}
    - {do: transform, province: 40, population: 100}
    - {do: transform, province: 4, population: 108, if_captured: true}
    - {do: aim, province: 40, at: missiles}
    - {do: aim, province: 5, at: missiles, if_captured: true}
    - {do: aim, province: 7, at: missiles, if_captured: true}
    - {do: aim, province: 4, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Green:
    personality: average
    status: attacking
    reason: "Wants 72% odds; attacks 50 with 16 against 7 (>99%): a force ratio of 4.5, and it seeks 2."
    orders:
    - {do: attack, from: 51, to: 50, armies: 16}
    - {do: attack, from: 50, to: 17, armies: 10, if_captured: true}
    - {do: transform, province: 51, population: 100}
    - {do: transform, province: 17, population: 100, if_captured: true}
    - {do: transform, province: 50, population: 88, if_captured: true}
    - {do: aim, province: 51, at: missiles}
    - {do: aim, province: 50, at: missiles, if_captured: true}
    - {do: aim, province: 17, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: cautious
    status: attacking
    reason: "Wants 79% odds; attacks 25 with 14 against 7 (>99%): a force ratio of 3.9, and it seeks 2."
    orders:
    - {do: attack, from: 46, to: 25, armies: 14}
    - {do: attack, from: 25, to: 24, armies: 9, if_captured: true}
    - {do: transform, province: 25, population: 116, if_captured: true}
    - {do: transform, province: 24, population: 112, if_captured: true}
    - {do: transform, province: 46, population: 100}
    - {do: aim, province: 46, at: missiles}
    - {do: aim, province: 25, at: missiles, if_captured: true}
    - {do: aim, province: 24, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Gold:
    personality: aggressive
    status: attacking
    reason: "Wants 66% odds; attacks 5 with 18 against 7 (>99%): a force ratio of 5, and it seeks 1.5."
    orders:
    - {do: attack, from: 47, to: 5, armies: 18}
    - {do: attack, from: 5, to: 7, armies: 12, if_captured: true}
    - {do: attack, from: 7, to: 4, armies: 7, if_captured: true}
    - {do: transform, province: 7, population: 120, if_captured: true}
    - {do: transform, province: 47, population: 100}
    - {do: transform, province: 4, population: 108, if_captured: true}
    - {do: aim, province: 47, at: missiles}
    - {do: aim, province: 5, at: missiles, if_captured: true}
    - {do: aim, province: 7, at: missiles, if_captured: true}
    - {do: aim, province: 4, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Grey:
    personality: delay
    status: attacking
    reason: "Wants 84% odds; attacks 13 with 15 against 7 (>99%): a force ratio of 4.2, and it seeks 2."
    orders:
    - {do: attack, from: 35, to: 13, armies: 15}
    - {do: attack, from: 13, to: 49, armies: 10, if_captured: true}
    - {do: transform, province: 13, population: 116, if_captured: true}
    - {do: transform, province: 35, population: 100}
    - {do: transform, province: 49, population: 60, if_captured: true}
    - {do: aim, province: 35, at: missiles}
    - {do: aim, province: 13, at: missiles, if_captured: true}
    - {do: aim, province: 49, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.5, aggression_ceiling: 0.7, terrain_weight: 1.8, reserve_share: 0.25, contact_avoidance: 1, encirclement_multiplier: 1, withdraw_willingness: 1.5, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Teal:
    personality: seize
    status: attacking
    reason: "Wants 74% odds; attacks 12 with 17 against 7 (>99%): a force ratio of 4.8, and it seeks 2."
    orders:
    - {do: attack, from: 8, to: 12, armies: 17}
    - {do: attack, from: 12, to: 20, armies: 12, if_captured: true}
    - {do: transform, province: 8, population: 100}
    - {do: transform, province: 12, population: 92, if_captured: true}
    - {do: transform, province: 20, population: 72, if_captured: true}
    - {do: move, from: 12, to: 8, armies: 23, if_captured: true}
    - {do: aim, province: 8, at: missiles}
    - {do: aim, province: 12, at: missiles, if_captured: true}
    - {do: aim, province: 20, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Plum:
    personality: maneuver
    status: attacking
    reason: "Wants 70% odds; attacks 22 with 17 against 7 (>99%): a force ratio of 4.8, and it seeks 1.8."
    orders:
    - {do: attack, from: 36, to: 22, armies: 17}
    - {do: attack, from: 22, to: 54, armies: 12, if_captured: true}
    - {do: attack, from: 54, to: 5, armies: 7, if_captured: true}
    - {do: transform, province: 22, population: 104, if_captured: true}
    - {do: transform, province: 36, population: 100}
    - {do: transform, province: 54, population: 84, if_captured: true}
    - {do: aim, province: 36, at: missiles}
    - {do: aim, province: 22, at: missiles, if_captured: true}
    - {do: aim, province: 54, at: missiles, if_captured: true}
    - {do: aim, province: 5, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Rust:
    personality: ultra-cautious
    status: attacking
    reason: "Wants 79% odds; attacks 1 with 14 against 7 (>99%): a force ratio of 3.9, and it seeks 2."
    orders:
    - {do: attack, from: 6, to: 1, armies: 14}
    - {do: attack, from: 1, to: 17, armies: 9, if_captured: true}
    - {do: transform, province: 1, population: 116, if_captured: true}
    - {do: transform, province: 6, population: 100}
    - {do: transform, province: 17, population: 100, if_captured: true}
    - {do: aim, province: 6, at: missiles}
    - {do: aim, province: 1, at: missiles, if_captured: true}
    - {do: aim, province: 17, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 3, holding_margin: 2}
  Jade:
    personality: berserk
    status: attacking
    reason: "Drives forward with everything; attacks 30 with 20 against 7 (>99%): a force ratio of 5.6, and it seeks 1.5."
    orders:
    - {do: attack, from: 16, to: 30, armies: 20}
    - {do: attack, from: 30, to: 53, armies: 15, if_captured: true}
    - {do: attack, from: 53, to: 13, armies: 10, if_captured: true}
    - {do: transform, province: 13, population: 116, if_captured: true}
    - {do: transform, province: 16, population: 100}
    - {do: transform, province: 30, population: 112, if_captured: true}
    - {do: move, from: 30, to: 16, armies: 28, if_captured: true}
    - {do: aim, province: 16, at: missiles}
    - {do: aim, province: 30, at: missiles, if_captured: true}
    - {do: aim, province: 53, at: missiles, if_captured: true}
    - {do: aim, province: 13, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Sand:
    personality: incompetent
    status: attacking
    reason: Has no plan; attacks 3 with 12 against 7 (98%), on a whim.
    orders:
    - {do: attack, from: 2, to: 3, armies: 12}
    - {do: attack, from: 2, to: 20, armies: 8}
    - {do: transform, province: 20, population: 72, if_captured: true}
    - {do: transform, province: 3, population: 104, if_captured: true}
    - {do: transform, province: 2, population: 100}
    - {do: aim, province: 2, at: missiles}
    - {do: aim, province: 3, at: missiles, if_captured: true}
    - {do: aim, province: 20, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1, aggression_ceiling: 1.5, terrain_weight: 1, reserve_share: 0.2, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 2, lead_holding: 1, holding_margin: 0}
  Robot 11:
    personality: raider
    status: attacking
    reason: "Wants 70% odds; attacks 17 with 19 against 7 (>99%): a force ratio of 5.3, and it seeks 1.8."
    orders:
    - {do: attack, from: 34, to: 17, armies: 19}
    - {do: attack, from: 17, to: 50, armies: 13, if_captured: true}
    - {do: attack, from: 50, to: 55, armies: 7, if_captured: true}
    - {do: transform, province: 34, population: 100}
    - {do: transform, province: 17, population: 100, if_captured: true}
    - {do: transform, province: 50, population: 88, if_captured: true}
    - {do: aim, province: 34, at: missiles}
    - {do: aim, province: 17, at: missiles, if_captured: true}
    - {do: aim, province: 50, at: missiles, if_captured: true}
    - {do: aim, province: 55, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.05, contact_avoidance: 0.5, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Robot 12:
    personality: classic
    status: attacking
    reason: Province 1 is the lowest-numbered human or neutral province next to its head, 56.
    orders:
    - {do: aim, province: 56, at: missiles}
    - {do: attack, from: 56, to: 1, armies: 20, all: true}
    - {do: transform, province: 1, population: 48, if_captured: true}
    - {do: transform, province: 1, population: 48, if_captured: true}
    - {do: move, from: 1, to: 56, armies: 5, if_captured: true}
    - {do: aim, province: 1, at: missiles, if_captured: true}
    considered:
    - {province: 1, verdict: chosen}
    - {province: 17, verdict: higher}
    - {province: 42, verdict: higher}
    - {province: 44, verdict: higher}
collisions:
- {province: 1, players: [Rust, Robot 12]}
- {province: 4, players: [Red, Gold]}
- {province: 5, players: [Red, Gold, Plum]}
- {province: 7, players: [Red, Gold]}
- {province: 13, players: [Grey, Jade]}
- {province: 17, players: [Green, Rust, Robot 11]}
- {province: 20, players: [Teal, Sand]}
- {province: 50, players: [Green, Robot 11]}
