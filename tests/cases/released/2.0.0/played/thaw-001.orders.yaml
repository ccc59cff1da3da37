format: 1
kind: orders
game: thaw
turn: 1
board: sha256:27394f2e6963f6b6aefabf7ee0ce153f72341d532894a1dbe1bf19cebc40b8dc
planner: 4
players:
  Red:
    personality: auto
    plays_as: aggressive
    situation: must-break
    why_plays: "Plays Aggressive: it is level with Ada, and 100% as strong."
    figures: {rival: Ada, lead: 0, strength: 1980, rival_strength: 1980, rival_is: weakest, turns_left: 3, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: "Attacks #2: it strikes through #2 and #11 toward its main threat, 20 armies in #3."
    character:
      average_attacks: [10, 19]
      coefficients: [intent_response]
      text: "Average would prefer #10 and #19; Aggressive meets its main threat."
    orders:
    - {do: attack, from: 18, to: 2, armies: 18, why: "It strikes through #2 and #11 toward its main threat, 20 armies in #3."}
    - {do: attack, from: 2, to: 11, armies: 14, all: true, if_captured: true, why: "It strikes through #2 and #11 toward its main threat, 20 armies in #3."}
    - {do: attack, from: 11, to: 7, armies: 10, all: true, if_captured: true, why: "#7 is the only target next to #11; #3 is protected."}
    - {do: transform, province: 18, population: 100}
    - {do: transform, province: 7, population: 72, if_captured: true}
    - {do: transform, province: 11, population: 84, if_captured: true}
    - {do: aim, province: 18, at: missiles}
    - {do: aim, province: 2, at: missiles, if_captured: true}
    - {do: aim, province: 11, at: missiles, if_captured: true}
    - {do: aim, province: 7, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Green:
    personality: maneuver
    status: attacking
    reason: "Attacks #8: it picks #8, as #15 leads into reach of Bo's 20 armies in #13."
    character: null
    orders:
    - {do: attack, from: 17, to: 8, armies: 17, why: "It picks #8, as #15 leads into reach of Bo's 20 armies in #13."}
    - {do: attack, from: 8, to: 14, armies: 13, all: true, if_captured: true, why: "#14 is the only target next to #8; #4 is protected."}
    - {do: transform, province: 17, population: 100}
    - {do: transform, province: 8, population: 56, if_captured: true}
    - {do: transform, province: 14, population: 68, if_captured: true}
    - {do: move, from: 14, to: 8, armies: 26, if_captured: true}
    - {do: move, from: 8, to: 17, armies: 39, if_captured: true, why: "It marches up to #17, to face #15, with people for 28 armies."}
    - {do: aim, province: 17, at: missiles}
    - {do: aim, province: 8, at: missiles, if_captured: true}
    - {do: aim, province: 14, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: classic
    status: attacking
    reason: "#1 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: aim, province: 4, at: missiles}
    - {do: attack, from: 4, to: 1, armies: 20, all: true, why: "#1 is the lowest-numbered target next to its head."}
    - {do: transform, province: 1, population: 48, if_captured: true}
    - {do: transform, province: 1, population: 48, if_captured: true}
    - {do: move, from: 1, to: 4, armies: 5, if_captured: true}
    - {do: aim, province: 1, at: missiles, if_captured: true}
    considered:
    - {province: 1, verdict: chosen}
    - {province: 5, verdict: higher}
    - {province: 8, verdict: higher}
    - {province: 14, verdict: higher}
collisions: []
