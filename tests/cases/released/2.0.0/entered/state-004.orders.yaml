format: 1
kind: orders
game: frost
turn: 4
board: sha256:5f49564b3bb76a2b424f39606d0ef2def973d362e5349505f5ed9f3afb3b8a12
planner: 4
players:
  Red:
    personality: classic
    status: attacking
    reason: "#2 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: attack, from: 4, to: 2, armies: 31, all: true, why: "#2 is the lowest-numbered target next to its head."}
    - {do: transform, province: 2, population: 48, if_captured: true}
    - {do: transform, province: 2, population: 48, if_captured: true}
    - {do: move, from: 2, to: 4, armies: 5, if_captured: true}
    - {do: aim, province: 2, at: missiles, if_captured: true}
    considered:
    - {province: 2, verdict: chosen}
    - {province: 3, verdict: higher}
    - {province: 5, verdict: own}
  Blue:
    personality: classic
    status: attacking
    reason: "#2 is the only target next to its head."
    character: null
    orders:
    - {do: attack, from: 6, to: 2, armies: 10, all: true, why: "#2 is the only target next to its head."}
    - {do: transform, province: 2, population: 48, if_captured: true}
    - {do: transform, province: 2, population: 48, if_captured: true}
    - {do: move, from: 2, to: 6, armies: 5, if_captured: true}
    - {do: aim, province: 2, at: missiles, if_captured: true}
    considered:
    - {province: 2, verdict: chosen}
    - {province: 7, verdict: own}
  Gold:
    personality: classic
    status: cornered
    reason: "It owns every neighbour of its head, #8, and wakes if it loses #9."
    character: null
    orders: []
  Teal:
    personality: cautious
    status: attacking
    reason: "Attacks #11: #11 is safer than #10, which is open to Ada's 12 armies in #3."
    character: null
    orders:
    - {do: attack, from: 12, to: 11, armies: 21, why: "#11 is safer than #10, which is open to Ada's 12 armies in #3."}
    - {do: transform, province: 11, population: 120, if_captured: true}
    - {do: transform, province: 12, population: 40}
    - {do: move, from: 11, to: 12, armies: 25, if_captured: true, why: "It prefers the ground in #12: defence 1 against 0.3."}
    - {do: aim, province: 11, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Grey:
    personality: auto
    plays_as: aggressive
    situation: must-break
    why_plays: "Plays Aggressive: it is level with Ada, and 109% as strong."
    figures: {rival: Ada, lead: 0, strength: 3740, rival_strength: 3420, rival_is: weakest-neighbour, turns_left: 9, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: "Attacks #3: it strikes at its main threat, Ada's 38 armies in #1 and #3."
    character:
      average_attacks: [3, 10]
      coefficients: [aggression_multiplier]
      text: "Average would not attack #11; Aggressive takes worse odds."
    orders:
    - {do: attack, from: 13, to: 3, armies: 35, why: "It strikes at its main threat, Ada's 38 armies in #1 and #3."}
    - {do: attack, from: 3, to: 10, armies: 21, all: true, if_captured: true, why: "It picks #10 and #11, as #1 is too strong and it avoids robots' land."}
    - {do: attack, from: 10, to: 11, armies: 13, all: true, if_captured: true, why: "It picks #10 and #11, as #1 is too strong and it avoids robots' land."}
    - {do: transform, province: 10, population: 72, if_captured: true}
    - {do: transform, province: 14, population: 80}
    - {do: transform, province: 11, population: 120, if_captured: true}
    - {do: move, from: 14, to: 13, armies: 28}
    - {do: move, from: 11, to: 10, armies: 34, if_captured: true}
    - {do: move, from: 10, to: 3, armies: 52, if_captured: true, why: "It marches up to #3, to meet Ada's 26 armies in #1."}
    - {do: aim, province: 3, at: missiles, if_captured: true}
    - {do: aim, province: 10, at: missiles, if_captured: true}
    - {do: aim, province: 11, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
collisions:
- {province: 2, players: [Red, Blue]}
- {province: 11, players: [Teal, Grey]}
