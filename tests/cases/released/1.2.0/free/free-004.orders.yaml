format: 1
kind: orders
game: free
turn: 4
board: sha256:5008bc34bd1e512e32c1735940d2c0674afa1dc2f260ca234f2ffb3c31644f8d
planner: 3
players:
  Red:
    personality: auto
    plays_as: cautious
    situation: holding-wins
    why_plays: "Plays Cautious: it is 1 point ahead of Bo (the neighbour with fewest points), who could make up none this turn."
    figures: {rival: Bo, lead: 1, strength: 7708, rival_strength: 1980, rival_is: weakest-neighbour, turns_left: 1, swing: 0}
    status: attacking
    reason: "Attacks 13, not 9: 13 leads on to 25, which borders the objective 1."
    character:
      average_attacks: [13, 25, 7]
      coefficients: [terrain_weight]
      text: "Average would attack 13, 25 and 7. Cautious cares more for good ground: terrain weight 1.6, against Average's 1."
    orders:
    - {do: attack, from: 14, to: 13, armies: 34, why: "13 leads on to 25, which borders the objective 1."}
    - {do: attack, from: 13, to: 25, armies: 23, all: true, if_captured: true, why: "25 borders the objective 1; 25 and 3 hold 2 armies, and the alternative (16 and 19) holds 4 armies."}
    - {do: attack, from: 25, to: 3, armies: 23, all: true, if_captured: true, why: "3 is better ground than 7 (defence 0.8 against 0.5); 3 holds 2 armies, and 7 holds 3 armies."}
    - {do: transform, province: 21, population: 8}
    - {do: transform, province: 3, population: 8, if_captured: true}
    - {do: transform, province: 14, population: 8}
    - {do: aim, province: 13, at: missiles, if_captured: true}
    - {do: aim, province: 25, at: missiles, if_captured: true}
    - {do: aim, province: 3, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.7, aggression_ceiling: 0.75, terrain_weight: 1.6, reserve_share: 0.3, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.3, intent_response: 0.15, main_axis_ratio: 2, lead_holding: 1.8, holding_margin: 1}
  Green:
    personality: seize
    status: attacking
    reason: "Attacks 25, not 3: 25 leads on to 7 and 18, with people for 9 armies; 3 leads only to 25."
    character: null
    orders:
    - {do: attack, from: 1, to: 25, armies: 49, why: "25 leads on to 7 and 18, with people for 9 armies; 3 leads only to 25."}
    - {do: attack, from: 25, to: 7, armies: 49, all: true, if_captured: true, why: "7 leads on to 18, with people for 4 armies; 3 is a dead end."}
    - {do: attack, from: 7, to: 18, armies: 44, all: true, if_captured: true, why: "18 is worth 1 victory point, and 29 none."}
    - {do: transform, province: 18, population: 16, if_captured: true}
    - {do: transform, province: 1, population: 8}
    - {do: transform, province: 7, population: 20, if_captured: true}
    - {do: aim, province: 25, at: missiles, if_captured: true}
    - {do: aim, province: 7, at: missiles, if_captured: true}
    - {do: aim, province: 18, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 0.9, aggression_ceiling: 1.1, terrain_weight: 1.2, reserve_share: 0.15, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 0.6, intent_response: 0.05, main_axis_ratio: 2, lead_holding: 1.4, holding_margin: 1}
  Blue:
    personality: berserk
    status: attacking
    reason: "Attacks 11: Berserk attacks whatever the odds; 11 holds the largest enemy stack now on its border."
    character:
      average_attacks: [9, 16, 19]
      coefficients: [berserk]
      text: "Average would attack 9, 16 and 19. Berserk heeds neither odds nor losses: the berserk switch is on, and Average's is off."
    orders:
    - {do: attack, from: 24, to: 11, armies: 7, why: "Berserk attacks whatever the odds; 11 holds the largest enemy stack now on its border."}
    - {do: attack, from: 4, to: 9, armies: 28, why: "9 is 2 borders from the objective 21 and is the only human or neutral province next to 4."}
    - {do: attack, from: 9, to: 30, armies: 22, all: true, if_captured: true, why: "Berserk attacks whatever the odds; 30 borders the objective 21 and is good ground (defence 1)."}
    - {do: transform, province: 4, population: 28}
    - {do: transform, province: 10, population: 8}
    - {do: transform, province: 24, population: 8}
    - {do: move, from: 4, to: 24, armies: 7, why: "It marches up to 24, to face Bo 2's 27 armies in 11; 4 has no target left but robots' land."}
    - {do: move, from: 17, to: 24, armies: 2}
    - {do: aim, province: 11, at: missiles, if_captured: true}
    - {do: aim, province: 9, at: missiles, if_captured: true}
    - {do: aim, province: 30, at: missiles, if_captured: true}
    coefficients: {aggression_multiplier: 1.25, aggression_ceiling: 1.5, terrain_weight: 0.7, reserve_share: 0.1, contact_avoidance: 0, encirclement_multiplier: 1, withdraw_willingness: 1, intent_response: -0.15, main_axis_ratio: 1.5, lead_holding: 0, holding_margin: 0}
  Gold:
    personality: classic
    status: headless
    reason: It has lost its head, and never attacks again.
    character: null
    orders: []
collisions:
- {province: 25, players: [Red, Green]}
