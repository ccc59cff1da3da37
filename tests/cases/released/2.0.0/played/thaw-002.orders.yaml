format: 1
kind: orders
game: thaw
turn: 2
board: sha256:aa0085ca212fac5bda52a0499c0b0e6169e6101d97ea9a15c374bf844ad7b9a9
planner: 4
players:
  Red:
    personality: auto
    plays_as: aggressive
    situation: must-break
    why_plays: "Plays Aggressive: it is level with Ada, and 153% as strong."
    figures: {rival: Ada, lead: 0, strength: 7360, rival_strength: 4784, rival_is: weakest-neighbour, turns_left: 2, share: 1.0, rival_share: 1.0}
    status: attacking
    reason: "Attacks #10: #10 leads on to #16 and #6; #9 is a dead end."
    character:
      average_attacks: [10, 16, 12]
      coefficients: [aggression_multiplier]
      text: "Average would attack #12, not #6; Aggressive is bolder (aggression 1.25)."
    orders:
    - {do: attack, from: 18, to: 10, armies: 27, why: "#10 leads on to #16 and #6; #9 is a dead end."}
    - {do: attack, from: 10, to: 16, armies: 22, all: true, if_captured: true, why: "#10 leads on to #16 and #6; #9 is a dead end."}
    - {do: attack, from: 16, to: 6, armies: 13, all: true, if_captured: true, why: "#10 leads on to #16 and #6; #9 is a dead end."}
    - {do: transform, province: 16, population: 120, if_captured: true}
    - {do: transform, province: 6, population: 92, if_captured: true}
    - {do: transform, province: 10, population: 112, if_captured: true}
    - {do: move, from: 11, to: 7, armies: 20, why: "It masses its main force in #7, facing Ada's 24 armies in #19."}
    - {do: aim, province: 10, at: missiles, if_captured: true}
    - {do: aim, province: 16, at: missiles, if_captured: true}
    - {do: aim, province: 6, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Green:
    personality: maneuver
    status: attacking
    reason: "Attacks #15: it goes round by #15, not straight at #12."
    character: null
    orders:
    - {do: attack, from: 17, to: 15, armies: 60, why: "It goes round by #15, not straight at #12."}
    - {do: attack, from: 15, to: 6, armies: 55, all: true, if_captured: true, why: "#6 is the only target next to #15; it avoids robots' land."}
    - {do: attack, from: 6, to: 16, armies: 50, all: true, if_captured: true, why: "It likes land near objectives, and #16 borders one, #1."}
    - {do: transform, province: 16, population: 120, if_captured: true}
    - {do: transform, province: 6, population: 92, if_captured: true}
    - {do: transform, province: 15, population: 112, if_captured: true}
    - {do: move, from: 15, to: 17, armies: 28, if_captured: true, why: "It marches toward the objective #19."}
    - {do: aim, province: 15, at: missiles, if_captured: true}
    - {do: aim, province: 6, at: missiles, if_captured: true}
    - {do: aim, province: 16, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.1, aggression_ceiling: 1.5, terrain_weight: 0.8, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 2.5, withdraw_willingness: 1, intent_response: 0, main_axis_ratio: 1.8, lead_holding: 1, holding_margin: 0}
  Blue:
    personality: classic
    status: attacking
    reason: "#5 is the lowest-numbered target next to its head."
    character: null
    orders:
    - {do: attack, from: 1, to: 5, armies: 15, all: true, why: "#5 is the lowest-numbered target next to its head."}
    - {do: transform, province: 5, population: 48, if_captured: true}
    - {do: transform, province: 5, population: 48, if_captured: true}
    - {do: move, from: 5, to: 1, armies: 5, if_captured: true}
    - {do: aim, province: 5, at: missiles, if_captured: true}
    considered:
    - {province: 4, verdict: own}
    - {province: 5, verdict: chosen}
    - {province: 13, verdict: protected}
    - {province: 15, verdict: higher}
    - {province: 16, verdict: higher}
    - {province: 20, verdict: higher}
collisions:
- {province: 6, players: [Red, Green]}
- {province: 16, players: [Red, Green]}
