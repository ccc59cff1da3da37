# The orders that stand. The steps are those of defaults.yaml, and each case starts from the board of
# test_standing.py, with turn 4 planned: Red holds 1 and 2, and attacks 3 from 2.

# An override
- case: every command uses an override
  steps:
  - &override
    edit: [state-004.orders.yaml, "  Red:\n", "  Red:\n    overridden: true\n", "to: 3,", "to: 4,",
           "province: 3, p", "province: 4, p", "from: 3,", "from: 4,", "province: 3, a", "province: 4, a"]
  - {run: next state.yaml, says: [overridden, The moderator gave, 45 v 7], never: [lowest, Under attack]}
  - {run: next state.yaml --why, says: [attack 4 from 2], never: [chosen]}
  - {run: next state.yaml --format text, says: [attack 4 from 2, overridden by the moderator], never: [attack 3]}
  - {run: next state.yaml --format text --orders-only, says: [attack 4 from 2, overrode the orders of Red]}
  - {run: next state.yaml --format email --to gm@example.org, says: [attack 4 from 2], never: [attack 3]}
  - {run: next state.yaml --format csv, says: ['2,4,"neutral",45,7', The moderator gave]}
  - {run: next state.yaml --format json, says: ['"overridden": true'], never: [lowest]}
  - {run: next state.yaml -o -, says: ["from: 2, to: 4", "overridden: true"], never: ["to: 3"]}
  - {run: check state.yaml, says: [no faults, "Red, overridden by you", attack 4 from 2]}
  - {run: why state.yaml Red, says: ["attacks #4", The moderator gave], never: [warning, lower number]}
  - {run: why state.yaml Red 3, says: ["does not attack #3", The moderator gave], never: [would]}
  - {run: forecast state.yaml --turns 1, says: ["turn 4: 4 (100%)", overrode the orders of Red], never: [Ann]}
  - {run: map state.yaml -o -, says: ["Red attacks 4 from 2, as the moderator"], never: [attacks 3]}
  - {run: history ., says: [to attack 4 from 2, overrode the orders of Red]}
  - {run: replay . --why --turn 4, says: [amended, The moderator gave], never: [lowest]}
  - {run: resolve state.yaml --allow-empty --dry-run, says: [overrode the orders of Red]}
  - write: {r.txt: "Red took 4, 15 left"}
  - {run: advance state.yaml r.txt, says: [overrode the orders of Red, "2: armies 45 -> "]}
  - {run: next state-004.yaml --format text, says: [attack 4 from 2]}
- case: next --force plans afresh
  steps:
  - *override
  - {run: next state.yaml --force -o -, says: ["to: 3", leaves out your override of Red], never: [overridden]}
  - {run: next state.yaml --force, says: [superseded, "is now 'attack 3", lowest]}
  - {run: replay ., says: [2 same]}
- case: --force also takes away a mark that changes no order
  steps:
  - edit: [state-004.orders.yaml, "  Red:\n", "  Red:\n    overridden: true\n"]
  - {run: next state.yaml --force, says: [superseded]}
  - {run: replay ., says: [2 same]}
- case: a what-if is set against the override
  steps:
  - *override
  - {run: next state.yaml --personality classic, says: ["In the real turn, as classic, it attacks #4"]}
  - {run: replay . --personality classic --turn 4, says: [1 of 1]}
- case: the reasons are the file's
  steps:
  - edit: [state-004.orders.yaml, is the lowest-numbered target, was once said to be the best]
  - {run: next state.yaml, says: [once said]}
  - {run: next state.yaml --format csv, says: [once said]}
  - {run: replay . --why, says: [once said, 2 same]}
- case: spoilt wording stops nothing
  steps:
  - edit: [state-004.orders.yaml, "character: null", "character: {text: [1]}\n    figures: {lead: x}\n    coefficients: [2]",
           "status: attacking", "status: cornered", "verdict: own", "verdict: mine"]
  - {run: next state.yaml --why, says: [1 of 1 robot attacks, attack 3 from 2]}
- case: an edited board is not played with the orders of the old one
  steps:
  - *override
  - edit: [state.yaml, "armies: 45", "armies: 44"]
  - {run: next state.yaml, exit: 2, says: [made from another board, undoes your override of Red]}
  - {run: resolve state.yaml --allow-empty, exit: 2, says: [made from another board]}
  - {run: check state.yaml, says: [made from another board, override Red again]}
  - {run: next state.yaml -o send.yaml, exit: 2, says: [your override of Red would be lost]}
  - {run: next state.yaml -o - --force, says: ["to: 3"]}
  - {run: forecast state.yaml --turns 1, says: [made from another board, "turn 4: 3"]}

- case: a played turn is not explained from a board that gives other orders
  steps:
  - edit: [state-003.yaml, "armies: 5, population: 100, neighbours: [1", "armies: 6, population: 100, neighbours: [1"]
  - {run: why state-003.yaml Red, says: [made from another board, "attacks #2"]}
  - edit: [state-003.yaml, "armies: 30", "armies: 0"]
  - {run: why state-003.yaml Red, exit: 2, says: [played with other orders]}
  - {run: map state-003.yaml -o -, exit: 2}

# Slips in the file
- case: orders that are left on the old target
  steps:
  - edit: [state-004.orders.yaml, "  Red:\n", "  Red:\n    overridden: true\n", "to: 3,", "to: 4,"]
  - write: {r.txt: "Red took 4, 15 left"}
  - {run: check state.yaml, exit: 2, says: ["state-004.orders.yaml:16:7", Red did not capture 3, "orders.yaml:18:7"]}
  - {run: next state.yaml --format text, exit: 2, says: [could never be carried out]}
  - {run: next state.yaml -o send.yaml, exit: 2}
  - {run: advance state.yaml r.txt, exit: 2, says: [could never be carried out]}
  - {run: resolve state.yaml --allow-empty --force, exit: 2, says: [could never be carried out]}
  - {run: forecast state.yaml, exit: 2}
  - {run: why state.yaml Red, exit: 2}
  - {run: map state.yaml -o m.svg, exit: 2}
  - {run: replay ., exit: 2, says: [1 refused]}
  - {run: map state.yaml --player Ann -o m.svg}
- case: a target that is no neighbour is a fault only until the turn is played
  steps:
  - edit: [state-004.orders.yaml, "  Red:\n", "  Red:\n    overridden: true\n",
           "    considered:", "    - {do: attack, from: 1, to: 4, armies: 2}\n    considered:"]
  - {run: check state.yaml, exit: 2, says: [there is no border from 1 to 4]}
  - edit: [state.yaml, "turn: 4", "turn: 5"]
  - {run: next state-004.yaml --format text, says: [attack 4 from 1], never: ["Attacks #4"]}
  - {run: replay state-004.yaml --format csv, says: [amended, is void, '1,4,"",""']}
- case: a figure that would be mailed, and not played
  steps:
  - edit: [state-004.orders.yaml, "  Red:\n", "  Red:\n    overridden: true\n", "armies: 45", "armies: 20"]
  - {run: next state.yaml --format text, exit: 2, says: ["2 holds 45. To send 20, leave out all"]}
  - edit: [state-004.orders.yaml, "armies: 20, all: true", "armies: 210"]
  - {run: check state.yaml, exit: 2, says: [2 holds only 45]}
- case: a conflicted copy of the file
  steps:
  - write: {state-004.orders (conflicted copy).yaml: "kind: orders"}
  - {run: next state.yaml, exit: 2, says: [(conflicted copy).yaml, state-004.orders.yaml]}
  - {run: next state.yaml --force, exit: 2}
  - remove: state-004.orders.yaml
  - {run: check state.yaml, exit: 2, says: [(conflicted copy).yaml]}
  - {run: resolve state.yaml --allow-empty, exit: 2, says: [(conflicted copy).yaml]}
- case: an edit after the turn was played is set against its record
  steps:
  - edit: [state-003.orders.yaml, "armies: 30, all: true", "armies: 9"]
  - {run: why . Red --turn 3, says: [but the turn was played with 'attack 2 from 1 with all 30']}
  - {run: history ., says: [but the turn was played with]}
- case: an edit that breaks the file
  steps:
  - edit: [state-004.orders.yaml, "  Red:\n", "  Red:\n   overridden: true\n"]
  - {run: next state.yaml, exit: 2, says: [mend the orders file], never: [Was turn raised]}
  - {run: check state.yaml, exit: 2, says: [state-004.orders.yaml]}
  - {run: next state.yaml --force, says: [superseded]}
- case: an order past a limit is none
  steps:
  - edit: [state-004.orders.yaml, "  Red:\n", "  Red:\n    overridden: true\n", "    - {do: move",
           "    - {do: transform, province: 2, population: 4}\n    - {do: transform, province: 2, population: 4}\n    - {do: move"]
  - {run: check state.yaml, says: [no faults]}
- case: an edit that is not marked
  steps:
  - edit: [state-004.orders.yaml, "armies: 45, all: true", "armies: 9"]
  - {run: next state.yaml, exit: 2, never: [Was turn raised], says: ["orders.yaml:14:7", with 9, "overridden: true"]}
  - {run: check state.yaml, exit: 2, says: ["overridden: true"]}
  - {run: resolve state.yaml --allow-empty, exit: 2}
  - {run: replay ., exit: 1, says: [1 differs]}
- case: it stands once the turn is played
  steps:
  - edit: [state-004.orders.yaml, "armies: 45, all: true", "armies: 9"]
  - edit: [state.yaml, "turn: 4", "turn: 5"]
  - {run: next state-004.yaml, says: [9 v 5, not the robot's own], never: [lowest]}
- case: or if another planner made the file
  steps:
  - edit: [state-004.orders.yaml, "armies: 45, all: true", "armies: 9", "planner: 4", "planner: 2"]
  - {run: next state.yaml --format text, says: [attack 3 from 2 with 9]}
- case: a robot that is taken out of the file
  steps:
  - edit: [state-004.orders.yaml, "  Red:", "  Rod:"]
  - {run: next state.yaml, exit: 2, says: [Red is missing, Rod is no robot]}

# A mend
- case: all is the same order
  steps:
  - write: {r.txt: "Red took 2, 25 left"}
  - {run: advance state-003.yaml r.txt --keep-later, never: [would now choose]}
  - {run: next state.yaml, says: [44 v 5, lowest], never: [moderator, mailed]}
  - {run: replay ., says: [2 same]}
  - {run: history . --all -o -, says: [lowest], never: [moderator gave]}
- case: mailed orders that differ keep their reasons
  steps:
  - &rival
    write: {r.txt: "Red took 2, 26 left\n1: owner Ann"}
  - {run: advance state-003.yaml r.txt --keep-later, says: [but it would now choose 'attack 1]}
  - {run: next state.yaml --format text, says: [attack 3 from 2, lowest, mailed before an earlier turn], never: [moderator]}
  - {run: why state.yaml Red 1, says: ["does not attack #1", before a mend]}
  - {run: replay . --why, says: [1 amended, lowest, mailed before], never: [moderator]}
  - {run: history . --all -o -, says: [lowest, mailed before], never: [moderator gave]}
  - edit: [state-004.orders.yaml, "armies: 45, all: true, why", "armies: 9, why"]
  - {run: next state.yaml, exit: 2, says: ["overridden: true"]}
- case: as 1.2.0 marked them
  steps:
  - edit: [state-004.orders.yaml, "armies: 45", "armies: 46", "    reason:",
           "    overridden: true\n    reason: These orders were mailed before an earlier turn was mended, and they stand.\n    notes:"]
  - {run: next state.yaml, says: [mailed before], never: [moderator]}
  - edit: [state-004.orders.yaml, "from: 2, to: 3", "from: 1, to: 3"]
  - {run: next state.yaml, exit: 2, says: [there is no border from 1 to 3]}
- case: an override that a mend weakens
  steps:
  - *override
  - edit: [state-004.orders.yaml, "armies: 45, all: true", "armies: 40"]
  - write: {r.txt: "Red took 2, 6 left"}
  - {run: advance state-003.yaml r.txt --keep-later, says: ["with 40' was mailed, but 2 now holds only 25"]}
  - {run: next state.yaml, says: [25 v 7]}
- case: a mailed attack that a mend makes void
  steps:
  - *override
  - write: {r.txt: "Red failed at 2, 3 left"}
  - {run: advance state-003.yaml r.txt --keep-later, says: ["with all 45' was mailed, and is now void"]}
  - {run: next state.yaml, says: ["is void: Red does not own 2", the robot does not attack]}
  - {run: replay . --format csv, says: ["is void: Red does not own 2"]}
  - {run: advance state.yaml --form, says: [No robot attacks, "is void: Red does not own 2"]}
  - {run: advance state.yaml}
  - {run: replay . --turn 4, says: [1 amended]}
- case: an override outlasts a mend
  steps:
  - *override
  - *rival
  - {run: advance state-003.yaml r.txt --keep-later}
  - {run: next state.yaml --format text, says: [attack 4 from 2, The moderator gave]}

# Copies, and the planner key
- case: a copy that a syncing service or a file manager made
  steps:
  - copy: [state-004 (conflicted copy).yaml]
  - remove: state.yaml
  - {run: next ., exit: 2, says: [state-004 (conflicted copy).yaml, state-004.yaml]}
  - {run: "next 'state-004 (conflicted copy).yaml'", exit: 2, says: [copy of state-004.yaml]}
  - {run: "next 'state-004 (conflicted copy).yaml' -o -"}
- case: a copy of the working copy that has gone ahead
  steps:
  - copy: [state - Copy.yaml]
  - edit: [state - Copy.yaml, "turn: 4", "turn: 5"]
  - {run: next ., exit: 2, says: [state - Copy.yaml, copy of ./state.yaml]}
- case: an archived board is not made into another game by --turn
  steps:
  - {run: next state-004.yaml --turn 5, exit: 2, says: [state-004.yaml, turn 4]}
- case: the planner key is ignored, with one warning
  steps:
  - edit: [state.yaml, "turn: 4", "turn: 4\nplanner: 1", "kind: robot", "kind: robot, planner: 2"]
  - {run: check state.yaml, says: ["no faults, 1 warning", planner is ignored]}
  - {run: next state.yaml --force -o -, says: ["planner: 4"]}
  - edit: [state.yaml, "planner: 1", "planner: 4", ", planner: 2", ""]
  - {run: check state.yaml, never: [warning]}

# A played turn that has lost its orders file
- case: it is planned again only if its record agrees
  steps:
  - *override
  - write: {r.txt: "Red took 4, 15 left"}
  - {run: advance state.yaml r.txt}
  - remove: state-003.orders.yaml
  - remove: state-004.orders.yaml
  - {run: why . Red --turn 3, says: ["attacks #2"]}
  - {run: why . Red --turn 4, exit: 2, says: ["state-004.orders.yaml: is needed"]}
- case: a numbered copy
  steps:
  - copy: [state (1).yaml]
  - {run: "next 'state (1).yaml'", exit: 2, says: [copy of state.yaml]}
  - {run: "new 'state (2).yaml'", exit: 2, says: [copy of state.yaml]}
- case: a name that only looks like a copy's
  steps:
  - copy: [estate conflict.yaml]
  - {run: "next 'estate conflict.yaml'", says: [wrote]}
