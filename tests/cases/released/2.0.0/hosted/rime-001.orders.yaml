format: 1
kind: orders
game: rime
turn: 1
board: sha256:94766a576b5d112c630d5459e793fa974ec112191b2f47b7e2f987fd9ca30e9a
planner: 4
players:
  Red:
    personality: seize
    status: attacking
    reason: "Attacks #1: #1 is safer than #4, which is open to Bo's 20 armies in #2, via #14."
    character: null
    orders:
    - {do: attack, from: 13, to: 1, armies: 17, why: "#1 is safer than #4, which is open to Bo's 20 armies in #2, via #14."}
    - {do: transform, province: 13, population: 100}
    - {do: transform, province: 1, population: 80, if_captured: true}
    - {do: aim, province: 13, at: missiles}
    - {do: aim, province: 1, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
collisions: []
