format: 1
kind: orders
game: frost
turn: 5
board: sha256:c9ac1f053dd135b7cf103005bb215a7a90a051599d7b54c231dbd0d996eb33e0
planner: 4
players:
  Red:
    personality: classic
    status: attacking
    reason: Ada is away
    overridden: true
    because: Ada is away
    character: null
    orders:
    - {do: attack, from: 2, to: 6, armies: 38, all: true}
    - {do: transform, province: 6, population: 48, if_captured: true}
    - {do: transform, province: 6, population: 48, if_captured: true}
    - {do: move, from: 6, to: 2, armies: 5, if_captured: true}
    - {do: aim, province: 6, at: missiles, if_captured: true}
  Blue:
    personality: classic
    status: headless
    reason: It has lost its head, and never attacks again.
    character: null
    orders: []
  Gold:
    personality: classic
    status: cornered
    reason: "It owns every neighbour of its head, #8, and wakes if it loses #9."
    character: null
    orders: []
  Teal:
    personality: cautious
    status: attacking
    reason: "Attacks #10: #10 is the only target next to #12."
    character:
      average_attacks: [10, 3]
      coefficients: [lead_holding, holding_margin]
      text: "Average would also attack #3; Cautious fears an attack on #3."
    orders:
    - {do: attack, from: 12, to: 10, armies: 31, why: "#10 is the only target next to #12."}
    - {do: transform, province: 10, population: 40, if_captured: true}
    - {do: move, from: 11, to: 12, armies: 18, why: "It prefers the ground in #12: defence 1 against 0.3."}
    - {do: aim, province: 10, at: missiles, if_captured: true}
    mailed:
    - {do: attack, from: 12, to: 10, armies: 31}
    - {do: transform, province: 10, population: 40, if_captured: true}
    - {do: move, from: 11, to: 12, armies: 18}
    - {do: aim, province: 10, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Grey:
    personality: auto
    plays_as: aggressive
    situation: must-break
    why_plays: "Plays Aggressive: it is level with Ada, and 160% as strong."
    figures: {rival: Ada, lead: 0, strength: 2378, rival_strength: 1479, rival_is: weakest-neighbour, turns_left: 8, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: "Attacks #3: it strikes at its main threat, Ada's 17 armies in #1 and #3."
    character:
      average_attacks: [3, 10]
      coefficients: [aggression_multiplier]
      text: "Average would attack #10, not #1; Aggressive takes worse odds."
    orders:
    - {do: attack, from: 13, to: 3, armies: 27, why: "It strikes at its main threat, Ada's 17 armies in #1 and #3."}
    - {do: attack, from: 3, to: 1, armies: 22, all: true, if_captured: true, why: "It strikes at its main threat, Ada's 17 armies in #1 and #3."}
    - {do: aim, province: 3, at: missiles, if_captured: true}
    - {do: aim, province: 1, at: missiles, if_captured: true}
    mailed:
    - {do: attack, from: 13, to: 3, armies: 27}
    - {do: attack, from: 3, to: 1, armies: 22, all: true, if_captured: true}
    - {do: aim, province: 3, at: missiles, if_captured: true}
    - {do: aim, province: 1, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
collisions: []
