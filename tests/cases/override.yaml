# The steps are those of defaults.yaml. Each case starts from samples/frost.yaml, as state.yaml, with turn 4 planned.

- case: a head's target is enough, and every command follows
  steps:
  - run: override state.yaml red "attack Mill" --because "Bo is away"
    says: [superseded/1, 31 v 12, meets Grey, Bo is away, attack 3 from 4 with all 31,
           "transform 48 in 3 if captured, transform 48 in 3", move 5 from 3 to 4, aim 3 at missiles]
    never: [Blue, Teal, lowest]
  - {run: next state.yaml --format text, says: [attack 3 from 4, Bo is away], never: [attack 2 from 4, meets Blue]}
  - {run: next state.yaml --format json, says: ['"reason": "Bo is away"', '"overridden": true']}
  - {run: why state.yaml Red, says: [Bo is away]}
  - {run: check state.yaml, says: [no faults, "Red, overridden by you"]}
  - {run: resolve state.yaml --allow-empty, says: [overrode the orders of Red]}
  - {run: replay . --why, says: [amended, Bo is away]}
  - {run: history . --format json, says: [Bo is away]}
  - {run: history . --player Ada --format json, never: [Bo is away, overr]}
  - {run: override state-004.yaml Red --undo, exit: 2, says: [turn 4 has been played]}
- case: an order may be typed without quotes, with a number, or with a step of its own
  steps:
  - {run: override state.yaml Red attack 3 with 20, says: [attack 3 from 4 with 20, move 5 from 3 to 4]}
  - {run: override state.yaml Red attack 3 with 20, says: [nothing changed]}
  - {run: override state.yaml Red "attack 3" "aim 3 at defence", says: ["if captured, aim 3 at defence", transform 48], never: [missiles]}
  - {run: override state.yaml Red "attack 3 with 20" "attack 2", says: [attack 2 from 4 with all 11], never: [transform]}
  - {run: override state.yaml Red "attack 2" "move 55 from 2 to 4", says: ["48 in 2 if captured, move 55 from 2 to 4"]}
  - {run: override state.yaml Red "attack 2" "move 56 from 2 to 4", exit: 2, says: [only 55 armies]}
  - {run: override state.yaml Red "attack 3" "transform 48 in 3" "transform 48 in 3", says: [transform 48 in 3]}
  - {run: override state.yaml Red "attack 3" "transform 40 in 3", exit: 2, says: [only 0 population]}
- case: a personality gets only what is given, with its conditions and numbers
  steps:
  - run: override state.yaml Teal "attack 10 from 12 with all" "attack 3 from 10 with all" "transform all in 10"
    says: [attack 10 from 12 with all 30, "if captured, attack 3 from 10 with all 20", "if captured, transform all 72 in 10"]
    never: [move 2, aim]
  - {run: check state.yaml, says: [no faults]}
- case: hold
  steps:
  - {run: override state.yaml Red hold, says: [holding, no orders, 3 of 5 robots]}
  - {run: override state.yaml Red --because "Truce.", says: [holding, Truce.]}
  - {run: next state.yaml, says: [Truce.], never: [meets]}
- case: avoid adds up until it is undone
  steps:
  - {run: override state.yaml Red --avoid Ford, says: [attack 3 from 4, "plan without #2"]}
  - {run: override state.yaml Red --avoid 3, says: [now avoids 2 and 3, holding], never: [attack 2, attack 3]}
  - {run: override state.yaml Red --undo, says: [attack 2 from 4, lowest], never: [overridden]}
  - {run: override state.yaml Grey --avoid 10, says: [attack 3 from 13], never: [attack 10]}
  - {run: override state.yaml Teal --avoid 11 --avoid 10, says: [holding], never: [attack 1]}
  - {run: override state.yaml Blue --avoid 7, exit: 2, says: [Blue does not attack 7, nothing changed, repeat --avoid], never: [overridden]}
- case: what could not be carried out is refused
  steps:
  - {run: override state.yaml Red "attack 11", exit: 2, says: [no border from 4 to 11]}
  - {run: override state.yaml Red "attack 5", exit: 2, says: [same side]}
  - {run: override state.yaml Red "attack 99", exit: 2, says: [no province 99]}
  - {run: override state.yaml Red "attack 3 with 32", exit: 2, says: [4 holds only 31]}
  - {run: override state.yaml Red "attack 3 with all 20", exit: 2, says: [4 holds 31]}
  - {run: override state.yaml Red "attack 3 with 20" "attack 2 with 12", exit: 2, says: [4 would hold only 11]}
  - {run: override state.yaml Red "attack 3" "attack 2", exit: 2, says: [4 would hold only 0]}
  - {run: override state.yaml Red "attack 3 with 9" "attack 1 from 3 with 10", exit: 2, says: [3 would hold only 9]}
  - {run: override state.yaml Grey "move 9 from 14 to 13", exit: 2, says: [14 can have only 8 armies]}
  - {run: override state.yaml Grey "transform 50 in 14" "transform 50 in 14", exit: 2, says: [only 30 population]}
  - {run: override state.yaml Red "attack 3" "move 1 from 4 to 5", exit: 2, says: [4 can have only 0]}
  - {run: override state.yaml Grey "move 28 from 14 to 13" "move 64 from 13 to 14" "transform 80 in 14" --dry-run, says: [now makes no attack]}
  - {run: override state.yaml Red "fire 3 from 4 at 3", exit: 2, says: [a robot never fires]}
  - {run: override state.yaml Red "move 5 from 2 to 4", exit: 2, says: [does not own 2]}
  - {run: override state.yaml Red "atack 3", exit: 2, says: [attack]}
  - {run: override state.yaml Teal "attack 10", exit: 2, says: [lacks the province where it starts]}
  - run: override state.yaml Red "attack 3 with 1" "attack 3 with 2" "attack 3 with 3" "attack 3 with 4"
    exit: 2
    says: [past the limit of 3]
- case: slips on the command line
  steps:
  - {run: override state.yaml Ada hold, exit: 2, says: [Ada is a human]}
  - {run: override state.yaml Rde hold, exit: 2, says: [Red]}
  - {run: override state.yaml Red, exit: 2, says: [give its orders]}
  - {run: override state.yaml Red hold --undo, exit: 2, says: [only one]}
  - {run: override state.yaml Red hold "attack 3", exit: 2, says: [hold cancels all]}
  - {run: override state.yaml Red --because why, exit: 2, says: [Red has none]}
  - {run: override state.yaml Red --avoid Atlantis, exit: 2, says: [no province]}
  - {run: override state.yaml Red hold --dry-run, says: [holding, nothing written]}
  - {run: next state.yaml, never: [overridden]}
- case: it mends its own robot's slip, and no other's
  steps:
  - edit: [state-004.orders.yaml, "from: 4, to: 2", "from: 4, to: 9"]
  - {run: override state.yaml Blue hold, exit: 2, says: [you changed the orders of Red, --undo]}
  - {run: override state.yaml Red --undo, says: [attack 2 from 4]}
  - {run: check state.yaml, says: [no faults]}
- case: an edited board is planned first
  steps:
  - edit: [state.yaml, "armies: 31", "armies: 32"]
  - {run: override state.yaml Red hold, exit: 2, says: [made from another board, next with --force]}
- case: a mend keeps the reason, and undo goes back to what was mailed
  steps:
  - write: {r.txt: &results "Red took 2, 24 left\nBlue failed at 2, 19 left\nTeal took 11, 13 left\nGrey took 3, 18 left\nGrey did not attack 10"}
  - {run: advance state.yaml r.txt}
  - {run: override state.yaml Grey hold --because Truce}
  - edit: [r.txt, 13 left, 3 left]
  - {run: advance state-004.yaml r.txt --keep-later, says: [What was mailed stands]}
  - {run: next state.yaml, says: [Truce, mailed before]}
  - {run: override state.yaml Teal hold, never: [mailed before]}
  - {run: override state.yaml Teal --undo, says: [mailed before, move 22 from 11 to 12]}
- case: a robot that a mend wakes is not called headless
  steps:
  - write: {r.txt: *results}
  - {run: advance state.yaml r.txt}
  - {run: next state.yaml, says: [headless]}
  - edit: [r.txt, "Red took 2, 24 left", "Blue took 2, 4 left", "Blue failed at 2, 19 left", "Red did not attack 2"]
  - {run: advance state-004.yaml r.txt --keep-later}
  - {run: next state.yaml --robot Blue, says: [holding, mailed before], never: [headless, lost its head]}
