format: 1
kind: orders
game: hail
turn: 1
board: sha256:563d030eb65155cca92c05f2cf10412e2d4f06fd9e656e6f4539abdc11d3e5e4
planner: 3
players:
  Red:
    personality: cautious
    status: attacking
    reason: "Attacks 3, not 7: taking 7 would leave about 9 armies there, open to Bo's 20 armies in 4; nothing threatens 3."
    character:
      average_attacks: [7, 10]
      coefficients: [aggression_multiplier, lead_holding, intent_response, terrain_weight, holding_margin, reserve_share, aggression_ceiling, withdraw_willingness]
      text: Average would attack 7 and 10. Together, holding margin (1, against 0) and reserve share (0.3, against 0.2) decide.
    orders:
    - {do: attack, from: 11, to: 3, armies: 14, why: "Taking 7 would leave about 9 armies there, open to Bo's 20 armies in 4; nothing threatens 3."}
    - {do: transform, province: 3, population: 52, if_captured: true}
    - {do: transform, province: 11, population: 100}
    - {do: aim, province: 11, at: missiles}
    - {do: aim, province: 3, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
collisions: []
