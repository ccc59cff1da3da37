format: 1
kind: orders
game: rime
turn: 2
board: sha256:0182e2c6beed8e9b1264c05389c8c18448042581c7f2b8b76c31d1445806dd8a
planner: 4
players:
  Red:
    personality: seize
    status: attacking
    reason: "Attacks #11: #11 is safer than #8, which is open to Bo's 12 armies in #3."
    character:
      average_attacks: [8, 12, 4]
      coefficients: [lead_holding, holding_margin]
      text: "Average would attack #8 and #12, not #11; Seize stays in what it takes."
    orders:
    - {do: attack, from: 1, to: 11, armies: 26, why: "#11 is safer than #8, which is open to Bo's 12 armies in #3."}
    - {do: attack, from: 13, to: 4, armies: 22, why: "#4 is the only target next to #13."}
    - {do: transform, province: 11, population: 64, if_captured: true}
    - {do: transform, province: 4, population: 72, if_captured: true}
    - {do: transform, province: 1, population: 8}
    - {do: aim, province: 11, at: missiles, if_captured: true}
    - {do: aim, province: 4, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
collisions: []
