# Results for results-board.yaml, after the replacements in `board`.
#   gives:   every value that differs from a turn with no results; for a `sheet`, from the board
#   refused: parts of the faults, one for each. Nothing may be written
#   says:    parts of the output. Without it there may be no note of anything passed over

# Adding and taking away
- {case: plus adds, results: "8: armies +5", gives: {8: {armies: 36}}}
- {case: minus takes away, results: "8: armies -5", gives: {8: {armies: 26}}}
- {case: a typeset minus, results: "8: armies −5\n6: armies –5", gives: {8: {armies: 26}, 6: {armies: 25}}}
- {case: other spellings, results: "8: armies+5\n6: +2 armies\n9: armies: + 1", gives: {8: {armies: 36}, 6: {armies: 32}, 9: {armies: 10}}}
- {case: a step comes after growth, results: "5: armies +1, defence -0.1", gives: {5: {armies: 11, defence: 0.2}}}
- {case: effectiveness, results: "Ada: effectiveness +4", gives: {Ada: {effectiveness: 93}}}
- {case: below nothing, results: "8: armies -32", refused: ["province 8: armies would go from 31 to -1"]}
- {case: above the most, results: "Cy: effectiveness +4", refused: ["from 98 to 102, and cannot be above 99"]}
- {case: a dash that may be no minus, results: "8: armies - 5", refused: ["must be a whole number"]}
- {case: a step twice, results: "8: armies +5\n8: armies +5", refused: ["given in line 1 too"]}
- {case: a step and a figure, results: "8: armies +5, armies 5", refused: ["keep one"]}
- {case: borders are no figure, results: "8: neighbours +3", refused: ["list them all"]}
- {case: a place may be negative, results: "8: at -3, 4", gives: {8: {at: [-3, 4]}}}
- {case: no value, results: "8: owner", refused: ["owner has no value"]}
- {case: no colon, results: "8 armies 5\nAda move 5 from 1 to 3", refused: ["write '8: armies 5'", "write 'Ada: move 5"]}

# Shots
- case: a shot
  results: Ada fired 10 from 1 at 2, 4 hit
  gives: {1: {missiles: 0}, 2: {armies: 2}}
- case: a shot in other words
  results: |
    ada fires 3 missiles at Ford, 1 hit
    Ada fired 2 at 5 from Harbour (none hit)
  gives: {1: {missiles: 5}, 2: {armies: 5}}
- case: a shot comes before a battle above it
  results: |
    Ada failed at 2 from 1 with 5, 3 left
    Ada fired 10 from 1 at 2, 4 hit
  refused: [2 holds 2 by then]
- case: armies that a shot kills do not move
  board: ["head: none", "head: 8", "[5, 7], armies: 31", "[5, 7, 1], armies: 31", "[2, 3, 5]", "[2, 3, 5, 8]"]
  results: |
    Ada fired 10 from 1 at 8, 10 hit
    Red took 1, 22 left
  refused: ["Red attacked with 21, so 22 cannot be left"]
- {case: more missiles than there are, results: "Ada fired 11 from 1 at 2, 4 hit", refused: [1 has 10 missiles]}
- {case: more hits than missiles, results: "Ada fired 3 from 1 at 2, 4 hit", refused: [4 cannot have hit]}
- {case: more hits than armies, results: "Ada fired 10 from 1 at 2, 7 hit", refused: [2 holds 6 armies]}
- {case: a shot at an ally, results: "Ada fired 1 from 1 at 3, 1 hit", refused: [own side]}
- {case: a shot too far, results: "Ada fired 1 from 1 at 4, 1 hit", refused: [no border from 1 to 4]}
- {case: a robot's shot, results: "Red fired 1 from 8 at 5, 1 hit", refused: [a robot never fires]}
- {case: a shot without hits, results: "Ada fired 10 from 1 at 2", refused: [must end with the hits]}
- {case: a shot as an order, results: "Ada: fire 10 from 1 at 2", refused: ["'Ada fired 10 at 2 from 1, ? hit'"]}
- case: missiles taken away by hand
  results: "1: missiles 0"
  gives: {1: {missiles: 0}}
  says: ["write 'Ada fired 10 from 1 at ?, ? hit'"]

# Battles
- {case: an attack on one's own side, results: "Ada took 3 from 1 with 9, 2 left", refused: ["3 belongs to Ada's own side"]}
- {case: more defenders than stood, results: "Ada failed at 2 with 9, 7 left", refused: ["2 holds 6 by then, so 7 cannot be left"]}
- {case: more attackers than stood, results: "Ada took 2 with 41, 7 left", refused: [1 holds 40 armies]}
- {case: an attack with none, results: "Ada took 2 with 0, 7 left", refused: [at least 1 army]}
- case: a battle goes to the colour that owns the source
  results: Ada took 7 from 3 with 15, 12 left
  gives: {3: {armies: 5}, 7: {owner: Ada 2, armies: 12, population: 1}, Ada 2: {effectiveness: 96}}
- case: and so without a source
  results: Ada took 7 with 15, 12 left
  gives: {3: {armies: 5}, 7: {owner: Ada 2, armies: 12, population: 1}, Ada 2: {effectiveness: 96}}
- case: an order goes to the colour that owns the province
  results: "Ada: transform 100 in 3"
  gives: {3: {armies: 45, population: 1}}
- case: and so where the named colour had failed there
  board: ["[1, 7], armies: 20", "[1, 7, 5], armies: 20", "[1, 8], armies: 8", "[1, 8, 3], armies: 8"]
  results: "Ada failed at 5 from 1 with 2, 7 left\nAda took 5 from 3 with 15, 9 left\nAda: move 4 from 5 to 3"
  gives: {1: {armies: 38}, 3: {armies: 9}, 5: {owner: Ada 2, armies: 5, population: 1}, Ada: {effectiveness: 87}, Ada 2: {effectiveness: 96}}
- case: a source that another colour could be
  board: ["[1, 7], armies: 20", "[1, 7, 5], armies: 20", "[1, 8], armies: 8", "[1, 8, 3], armies: 8"]
  results: Ada failed at 5 with 2, 8 left
  refused: ["'Ada failed at 5 from ? with 2, 8 left'; it could be from 1 or 3"]
- case: and so for a side that is no colour's name
  board: ["[1, 7], armies: 20", "[1, 7, 5], armies: 20", "Ada:   {", "Ada:   {side: Team, ", "side: Ada", "side: Team"]
  results: Team failed at 5 with 2, 8 left
  refused: [it could be from 1 or 3]
- case: and so after a capture in the same turn
  board: ["[3, 8], armies: 5", "[3, 8, 5], armies: 5"]
  results: "Ada 2 took 7 with 15, 12 left\nAda failed at 5 with 2, 8 left"
  refused: [it could be from 1 or 7]
- case: but a later colour names itself
  board: ["[1, 7], armies: 20", "[1, 7, 5], armies: 20"]
  results: Ada 2 failed at 5 with 2, 8 left
  gives: {3: {armies: 18}, Ada 2: {effectiveness: 96}}
- case: and so for a shot
  board: ["[1, 7], armies: 20", "[1, 7, 5], missiles: 4, armies: 20"]
  results: Ada fired 2 at 5, 1 hit
  refused: [say where the missiles came from]
- case: and so over a one-way border
  board: ["[1, 7], armies: 20", "[1, 7, 5], armies: 20"]
  results: Ada failed at 5 with 2, 8 left
  refused: [it could be from 1 or 3]
- {case: with all, results: "Ada took 2 from 1 with all, 9 left", refused: ["as in 'Ada took 2 from 1 with ?, 9 left'"]}
- {case: an order in the past tense, results: "Bo 2 moved 4 from 9 to 10", gives: {9: {armies: 5}, 10: {armies: 6}}}
- {case: only armies move, results: "Bo: move 4 missiles from 9 to 10", refused: ["counts armies, not missiles"]}
- {case: a transform may count armies, results: "Ada: transform 10 armies in 3", gives: {3: {armies: 30, population: 67}}}
- case: a side that is no colour's name
  board: ["Bo:    {kind: human,", "Bo:    {kind: human, side: Team,", "side: Bo,", "side: Team,"]
  results: "Team: move 4 from 9 to 10"
  gives: {9: {armies: 5}, 10: {armies: 6}}
- case: a void order is told
  results: "Ada: transform 100 in 6"
  gives: {}
  says: ["Notes Ada: 'transform 100 in 6' was void"]
- case: last turn's file
  results: Red took 9, 3 left
  refused: ["Red did not order an attack on 9 this turn. Is this last turn's file?"]
- case: one attack with two results
  board: ["head: none", "head: 8"]
  results: "Red did not attack 5\nRed took 5, 3 left"
  refused: [has a result already]
- case: an attack that was not made has no survivors
  results: Ada did not attack 2, 5 left
  refused: [has none left]
- case: a human's attack that was not made
  results: Ada did not attack 2
  gives: {}
  says: [passed over]

# Retreats
- case: a human's attackers retreat
  results: Ada failed at 2 from 1 with 25, 4 left, 7 back
  gives: {1: {armies: 22}, 2: {armies: 4}, Ada: {effectiveness: 87}}
- case: all retreat, in other words, and attack again
  results: "Ada failed at 2 with 40 (6 left and 40 armies retreated)\nAda took 2 with 40, 30 left"
  gives: {1: {armies: 0}, 2: {owner: Ada, armies: 30}, Ada: {effectiveness: 85}}
- case: none retreat
  results: Ada failed at 2 with 25, 4 left, 0 back
  gives: {1: {armies: 15}, 2: {armies: 4}, Ada: {effectiveness: 87}}
- case: a robot that retreats has lost the battle
  board: ["head: none", "head: 8"]
  results: Red failed at 5, 6 left, 7 back
  gives: {5: {armies: 8}, 8: {armies: 7}, Red: {head: null, effectiveness: 96}}
- case: but may be left its head
  board: ["head: none", "head: 8"]
  results: "Red failed at 5, 6 left, 7 back\nRed: head 8"
  gives: {5: {armies: 8}, 8: {armies: 7}, Red: {effectiveness: 96}}
- case: a retreat beside a sheet
  results: "Ada failed at 2 with 25, 4 left, 7 back\nprovince,armies\n2,3"
  sheet: true
  gives: {1: {armies: 22}, 2: {armies: 3}}
- case: a sheet has those who retreated in its figure
  results: "Ada failed at 2 with 25, 4 left, 7 back\nprovince,armies\n1,20"
  sheet: true
  gives: {1: {armies: 20}, 2: {armies: 4}}
- {case: more back than were sent, results: "Ada failed at 2 with 25, 4 left, 26 back", refused: ["with 25, so 26 cannot be back"]}
- case: and so for a robot, even beside a sheet
  board: ["head: none", "head: 8"]
  results: "Red failed at 5, 6 left, 32 back\nprovince,armies\n8,3"
  refused: ["with 31, so 32 cannot be back"]
- {case: a retreat from a capture, results: "Ada took 2 with 25, 4 left, 7 back", refused: [only an attack that failed]}
- {case: a retreat from no attack, results: "Ada did not attack 2, 4 left, 7 back", refused: [has none left]}
- {case: a retreat from nobody, results: "Ada failed at 2 with 25, 0 left, 7 back", refused: [at least 1 army left]}
- {case: a retreat without the defenders, results: "Ada failed at 2 with 25, 7 back", refused: ["', 9 left, 7 back'"]}

# Heads and kills
- {case: a head in another's province, results: "Red: head 1", refused: [does not own 1]}
- {case: a head for a human, results: "Ada: head 1", refused: [not for a human]}
- case: a head for a personality
  results: "Red: personality cautious, head 8"
  refused: [has no head]
- case: classic again needs a head
  board: ["head: none", "personality: incompetent", "armies: 31", "armies: 0"]
  results: "Red: personality classic"
  refused: ["add 'Red: head 8'"]
- case: a kill in doubt
  results: "province,owner\n2,Ada\n4,Bo"
  refused: ["Cy is out, having lost 2 to Ada and 4 to Bo"]
- case: a kill in doubt, in the other order
  results: "province,owner\n4,Bo\n2,Ada"
  refused: ["Cy is out, having lost 2 to Ada and 4 to Bo"]
- case: a kill that is named
  results: "province,owner\n2,Ada\n4,Bo\nCy: eliminated_by Ada"
  sheet: true
  gives: {2: {owner: Ada}, 4: {owner: Bo}, Cy: {eliminated_by: Ada}}
- case: a kill that is plain
  results: "province,owner\n2,Bo\n4,Bo"
  sheet: true
  gives: {2: {owner: Bo}, 4: {owner: Bo}, Cy: {eliminated_by: Bo}}
- case: a correction beside a battle leaves the kill in doubt
  results: "Ada took 2 with 20, 15 left\n4: owner Bo"
  refused: [Cy is out]
- {case: a kill of the living, results: "Cy: eliminated_by Ada", refused: [still owns a province]}

# Seats
- case: robots take a side's seats
  results: "Bo 2: robot cautious"
  gives:
    Bo: {kind: robot, personality: cautious, stand_in: null}
    Bo 2: {kind: robot, side: Bo 2, personality: cautious, stand_in: null}
  says: ["Bo 2 is a robot from now on, and plays cautious"]
- case: classic robots need their heads
  results: "Bo: robot classic, head 6"
  refused: ["Bo 2 needs a head; add 'Bo 2: head 9' with one of its provinces (9 or 10)"]
- case: classic robots with their heads
  results: "Bo 2: head 10\nBo: robot classic, head none"
  gives:
    Bo: {kind: robot, stand_in: null}
    Bo 2: {kind: robot, side: Bo 2, head: 10, stand_in: null}
- {case: a head in an ally's province, results: "Bo: robot, head 9\nBo 2: head 9", refused: [does not own 9]}
- {case: two kinds for one side, results: "Bo: robot auto\nBo 2: robot cautious", refused: [keep one]}
- {case: a misspelt personality, results: "Bo: robot cautios", refused: ["did you mean 'cautious'"]}
- {case: a robot's seat, results: "Red: robot cautious", refused: ["write 'Red: personality cautious'"]}
- {case: the last person, results: "Ada: robot auto\nBo: robot auto\nCy: robot auto", refused: [no person would be left]}

# Names
- case: a name with a hash
  board: ["Cy:  ", "'Robot #2':", "owner: Cy", "owner: 'Robot #2'"]
  results: "Robot #2: effectiveness 50  # tired\n5: owner robot #2, armies 1"
  gives: {"Robot #2": {effectiveness: 50}, 5: {owner: "Robot #2", armies: 1}}
- case: a province whose name has words of a line
  board: ["name: Ford", "name: 'Ford, from the Sea: #1'"]
  results: "Ada fired 2 from 1 at Ford, from the Sea: #1, 1 hit"
  gives: {1: {missiles: 8}, 2: {armies: 5}}
- case: a player and a province of one name
  board: ["name: Ford", "name: Cy"]
  results: "Cy: armies 3\nCy: effectiveness 50"
  gives: {2: {armies: 3}, Cy: {effectiveness: 50}}

# Sheets
- case: lines above the header
  results: "10: population 40\nprovince,armies\n5,4"
  sheet: true
  gives: {10: {population: 40}, 5: {armies: 4}}
- case: a faulty line above the header
  results: "Adda took 2 from 1 with 20, 3 left\nprovince,armies\n5,4"
  refused: ["r:1:1: 'Adda' is not a player"]
- {case: a row above the header, results: "7,3\nprovince,armies\n5,4", refused: ["r:1:1: this row stands above the header"]}
- case: an open quote
  results: "province,armies,notes\n5,4,\"weak\n7,3,\n9,2,"
  refused: ["r:2:1: a \" opens a cell here"]
- case: two stray quotes
  results: "province,armies,notes\n5,4,\"weak\n7,3,\n9,2,6\""
  refused: ["r:2:1: a \" here makes one cell of the rows below"]
- case: a note of several lines
  results: "province,armies,notes\n5,4,\"weak\n#7, 3 are next\"\n9,2,"
  sheet: true
  gives: {5: {armies: 4}, 9: {armies: 2}}
  says: ["passed over column 'notes'"]
- case: a hash in a cell
  results: "notes,province,armies\n#1 target,5,4\n,7,3"
  sheet: true
  gives: {5: {armies: 4}, 7: {armies: 3}}
  says: ["column 'notes'"]
- case: a row that is commented out
  results: "province,armies\n#5,4\n7,3"
  sheet: true
  gives: {7: {armies: 3}}
  says: [the comment in row 2]
- case: a row counter
  results: "id,province,armies\n1,5,4\n2,7,3"
  sheet: true
  gives: {5: {armies: 4}, 7: {armies: 3}}
  says: ["column 'id'"]
- case: a row counter beside names
  results: "No.,Name,Armies\n1,Fen,4\n2,Point,3"
  sheet: true
  gives: {5: {armies: 4}, 7: {armies: 3}}
  says: ["column 'No.'"]
- case: a row counter beside an unknown column of provinces
  results: "#,Region,Armies\n1,5,4\n2,7,3"
  refused: ["columns '#' and 'Region' could each be the provinces"]
- case: another province's name
  results: "province,name,armies\n5,Point,4"
  refused: ["'Point' is province 7, not 5"]
- case: columns of one's own
  results: "Prov,Armies,Date,Old owner,Note: mine,Game,Order,Position,Armies lost,Defender\n5,4,3 May,Red,weak,moor,1,2,3,Bo"
  sheet: true
  gives: {5: {armies: 4}}
  says: ["passed over columns 'Date', 'Old owner', 'Note: mine', 'Game', 'Order', 'Position', 'Armies lost' and 'Defender'"]
- {case: Province ID, results: "Province ID\tPop.\n5\t4", sheet: true, gives: {5: {population: 4}}}
- {case: No., results: "No.;Armies\n5;4", sheet: true, gives: {5: {armies: 4}}}
- {case: a heading of two lines, results: "Province,\"Victory\npoints\"\n5,4", sheet: true, gives: {5: {victory_points: 4}}}
- case: headings in two rows
  results: "Province,Victory,Armies,Armies\n,points,,lost\n5,4,3,2"
  sheet: true
  gives: {5: {victory_points: 4, armies: 3}}
  says: ["column 'Armies lost'"]
- {case: an unknown first column, results: "Region,Armies\n5,4\n7,3\n9,2", refused: ["no column is called province; if 'Region'"]}
- {case: a near miss, results: "province,Armys\n5,4", refused: ["did you mean 'armies'?"]}
- {case: letters swapped, results: "province,armies,Onwer\n5,4,Bo", refused: ["did you mean 'owner'?"]}
- {case: no column to read, results: "province,troops\n5,4", refused: [no column can be read]}
- {case: a column twice, results: "province,owner,owner\n5,Bo,", refused: [two columns are called]}
- {case: a comma in a value, results: "province,defence\n5,0,5", refused: [more cells than the header]}
- {case: a row without its province, results: "province,armies\n5,4\n,3", refused: ["r:3:1: this row has no province"]}
- {case: a spreadsheet's error, results: "province,name\n5,#REF!", refused: ["the spreadsheet's error #REF!"]}
- {case: an error that starts its row, results: "armies,province\n#BEZUG!,5", refused: ["error #BEZUG!"]}
- {case: an error for a province, results: "province,armies\n#N/A,5", refused: ["no province '#N/A'"]}
- {case: spaces hide an empty cell, results: "province armies population\n5               40", refused: [a cell is missing]}
- case: a title, a total and a cell without a heading
  results: "Moor: turn 5,,\nprovince,armies,\n5,4,sic\nTotal,4,"
  sheet: true
  gives: {5: {armies: 4}}
  says: ["passed over column 3 (no heading); the title in row 1; the total in row 4"]
- case: two tables
  results: "province,armies\n5,4\n\nowner,province\nBo,7"
  sheet: true
  gives: {5: {armies: 4}, 7: {owner: Bo}}
- case: a Markdown table
  results: "| Province | Armies |\n|---|--:|\n| 5 | 4 |"
  sheet: true
  gives: {5: {armies: 4}}
- {case: steps in cells, results: "province,armies\n5,'+4\n7,-2", sheet: true, gives: {5: {armies: 12}, 7: {armies: 3}}}
- case: a spreadsheet may have eaten the plus
  results: "province,armies\n5,4\n7,-2"
  refused: ["r:2:1: row 3 takes away, so a figure here may be meant to add"]
- {case: cells that only take away, results: "province,owner,armies\n7,Bo,-2", sheet: true, gives: {7: {owner: Bo, armies: 3}}}
- case: a line in a cell of its own
  board: ["head: none", "head: 8"]
  results: "province,armies,\n7,3,\n\"Red failed at 5, 2 left\",,"
  sheet: true
  gives: {7: {armies: 3}, 5: {armies: 2}, 8: {armies: 0}, Red: {head: null}}
- case: a line that the sheet denies
  board: ["head: none", "head: 8"]
  results: "province,owner\n5,Red\nRed failed at 5, 2 left"
  refused: [the sheet gives it 5]
- case: an attack that the sheet shows to be made
  board: ["head: none", "head: 8"]
  results: "province,owner\n5,Red\nRed did not attack 5"
  refused: [the sheet gives it 5]
- case: a capture that the sheet denies
  results: "province,owner\n5,neutral\nAda took 5 with 9, 2 left"
  refused: [the sheet has it as neutral]
- case: battles that cannot be, where the sheet is silent
  results: "province,armies\n7,3\nBo 2 took 10 from 9 with 3, 1 left\nAda took 5 with 41, 2 left"
  refused: [own side, 1 holds 40 armies]
- case: a battle that one without a line may explain
  results: "province,owner,armies\n5,Ada,1\nAda failed at 8 from 5 with 9, 30 left"
  sheet: true
  gives: {5: {owner: Ada, armies: 1}, 8: {armies: 30}}
- case: a side's name where its other colour is the owner
  results: "province,owner\n1,Ada\n3,Ada"
  refused: ["r:3:1: province 3 was Ada 2's, so write Ada 2 if it still is"]
- case: a province that has passed to the other colour
  results: "province,owner\n9,Bo\n9: owner Bo"
  sheet: true
  gives: {9: {owner: Bo}}
- case: a sheet that leaves out a robot's new armies
  board: ["head: none", "head: 8", "armies: 8, defence", "armies: 8, population: 80, defence"]
  results: "province,armies\n7,'+1\nRed took 5, 20 left"
  refused: ["robots' orders change the armies in 5 and 8, but the sheet has none"]
- case: or the source of its capture
  board: ["head: none", "head: 8"]
  results: "province,owner,armies\n5,Red,20"
  refused: ["robots' orders change the armies in 8"]
- case: a capture that only the sheet shows
  board: ["head: none", "head: 8"]
  results: "province,owner,armies\n5,Red,20\n8,,5"
  sheet: true
  gives: {5: {owner: Red, armies: 20}, 8: {armies: 5}, Red: {head: 5}}
- case: it needs its line if the old head then falls
  board: ["head: none", "head: 8", "[1, 7], armies: 20", "[1, 7, 8], armies: 20"]
  results: "province,owner,armies\n5,Red,20\nAda took 8 from 3 with 9, 9 left"
  refused: [no result for 1 robot attack]
- case: a player's total
  results: "province,armies\n5,4\nAda 2 total,20"
  sheet: true
  gives: {5: {armies: 4}}
  says: [the total in row 3]
- case: what else may stand below a sheet
  results: "province,armies\n5,4\n,4\nChecked by me\nAda,93"
  refused: [write Total in it, "start it with #", "write a line: 'Ada: effectiveness 93'"]
- case: an order beside a sheet
  results: "province,armies\n5,4\nAda: transform 100 in 3"
  refused: ["r:3:1: a sheet has the position after all orders"]
- case: a row or a line
  results: "notes,province,armies\n7: neighbours 3,8"
  refused: [could be a row or a line]

# A second table
- case: side by side
  results: "province,armies,,province,missiles\n2,18,,1,2\n3,15,,,"
  sheet: true
  gives: {2: {armies: 18}, 3: {armies: 15}, 1: {missiles: 2}}
- case: side by side, and lower down
  results: "province,armies,,,\n2,18,,,\n3,15,,province,missiles\n5,4,,1,2\n,,,6,3"
  sheet: true
  gives: {2: {armies: 18}, 3: {armies: 15}, 5: {armies: 4}, 1: {missiles: 2}, 6: {missiles: 3}}
- case: side by side, with a line below that runs under both
  results: "province,armies,,name,missiles\n2,18,,Harbour,2\n10: workers 7, missiles 1, armies 3, defence 1"
  sheet: true
  gives: {2: {armies: 18}, 1: {missiles: 2}, 10: {workers: 7, missiles: 1, armies: 3, defence: 1}}
- case: side by side, above a wider table
  results: "province,armies,,province,missiles\n2,18,,1,2\n\nprovince,armies,pop,workers\n5,4,3,2"
  sheet: true
  gives: {2: {armies: 18}, 1: {missiles: 2}, 5: {armies: 4, population: 3, workers: 2}}
- case: side by side with no gap
  results: "province,armies,province,missiles\n2,18,1,2\n3,15,,"
  refused: [could each be the provinces]
- case: the score beside it
  results: "province,armies,,Player,Victory points\n1,18,,Bo,2\n2,15,,Ada,1"
  sheet: true
  gives: {1: {armies: 18}, 2: {armies: 15}}
  says: ["passed over columns 'Player' and 'Victory points'"]
- case: the score to its left, under Name
  results: "No.,Name,Victory points,,province,armies\n1,Bo,2,,5,18\n2,Ada,1,,7,15"
  sheet: true
  gives: {5: {armies: 18}, 7: {armies: 15}}
  says: ["passed over columns 'No.', 'Name' and 'Victory points'"]
- case: notes on other provinces beside it
  results: "province,armies,,province,notes\n5,18,,7,weak"
  sheet: true
  gives: {5: {armies: 18}}
  says: ["passed over columns 'province' and 'notes'"]
- {case: a score by owner, results: "province,armies,,Owner,Victory points\n1,18,,Bo,2\n2,15,,Ada,1", refused: ["'Victory points' stands apart"]}
- {case: players who are the owners, results: "province,armies,,Player,missiles\n1,18,,Ada,2\n2,15,,Cy,1", refused: ["'missiles' stands apart"]}
- {case: a key behind a column of one's own, results: "province,armies,,Region,missiles\n5,18,,North,2", refused: ["'missiles' stands apart"]}
- {case: a spacer, results: "province,armies,,missiles,notes\n5,4,,2,", sheet: true, gives: {5: {armies: 4, missiles: 2}}}
- {case: a spacer after the provinces, results: "province,name,,owner,armies\n5,Fen,,Bo,4", sheet: true, gives: {5: {owner: Bo, armies: 4}}}

- case: a score whose Provinces are a count
  results: "Province,Armies,,Owner,Provinces,Armies\n5,18,,Ada,1,40\n7,6,,Bo,2,45\n9,3"
  sheet: true
  gives: {5: {armies: 18}, 7: {armies: 6}, 9: {armies: 3}}
  says: [the table of players in rows 1 to 3]
- case: that score below, with a title and a total
  results: "Province,Armies,\n5,18,\n\nScore,,\nName,Provinces,Armies\nAda,1,40\nBo,2,45\nTotal,3,85"
  sheet: true
  gives: {5: {armies: 18}}
  says: [the table of players in rows 4 to 8]
- case: a ranking above
  results: "#,(Player),Armies\n1,Ada,40\n2,Bo,45\n\nProvince,Armies,\n5,18,"
  sheet: true
  gives: {5: {armies: 18}}
  says: [the table of players in rows 1 to 3]
- case: a plain score below
  results: "Province,Armies\n5,18\n\nPlayer,Score\nAda,4"
  sheet: true
  gives: {5: {armies: 18}}
  says: [the table of players in rows 4 and 5]
- {case: a score of unknown players, results: "Province,Armies,,Who,Provs,Armies\n5,18,,Ann,1,40", refused: ["'Provs' may count provinces"]}
- {case: a score with its count first, results: "Province,Armies,\n5,18,\n\nProvinces,Owner,Armies\n1,Ada,40", refused: ["'Provinces' may count provinces"]}
- {case: a list of battles, results: "Province,Armies,\n5,18,\n\nAttacker,Province,Armies\nBo,7,40", refused: [a list of battles]}
- {case: only a score, results: "Owner,Provinces,Armies\nAda,1,40\nBo,2,45", refused: [this is a table of players]}
- {case: players' keys in a table, results: "Province,Armies\n5,18\n\nPlayer,Eff\nAda,4", refused: ["as in 'Ada: effectiveness ...'"]}
- {case: a few provinces with their owners, results: "No.,Owner,Armies\n5,Ada,4\n7,Bo,3", sheet: true, gives: {5: {owner: Ada, armies: 4}, 7: {owner: Bo, armies: 3}}}

# Columns under other names
- {case: the new figures beside the old, results: "province,armies,New\n5,8,4", refused: ["'New' may be meant as armies"]}
- {case: a change over a key, results: ",Change in\nprovince,pop\n5,8", refused: ["'Change in' stands over column 'pop'"]}
- {case: a group over a key, results: ",Military\nprovince,armies\n5,4", sheet: true, gives: {5: {armies: 4}}, says: [the title]}
- {case: every province with a hash, results: "province,armies\n#5,4\n#7,3", refused: ["every row starts with #"]}
- case: the armies from before the turn, in any language
  board: ["head: none", "head: 8"]
  results: "province,owner,armies,danach\n5,Red,8,20\n8,Red,31,5"
  refused: [the sheet has them all as they were]
- case: population that a robot has transformed is gone
  board: ["head: none", "head: 8", "armies: 8, defence", "armies: 8, population: 102, defence"]
  results: "province,owner,armies\n5,Red,40\n8,Red,5"
  sheet: true
  gives: {5: {owner: Red, armies: 40, population: 6}, 8: {armies: 5}, Red: {head: 5}}
- case: a cell adds to what is left
  board: ["head: none", "head: 8", "armies: 8, defence", "armies: 8, population: 102, defence"]
  results: "province,owner,armies,pop\n5,Red,40,+5\n8,Red,5,"
  sheet: true
  gives: {5: {owner: Red, armies: 40, population: 11}, 8: {armies: 5}, Red: {head: 5}}
- case: or gives the figure
  board: ["head: none", "head: 8", "armies: 8, defence", "armies: 8, population: 102, defence"]
  results: "province,owner,armies,pop\n5,Red,40,9\n8,Red,5,"
  sheet: true
  gives: {5: {owner: Red, armies: 40, population: 9}, 8: {armies: 5}, Red: {head: 5}}
- {case: troops, results: "province,owner,troops\n5,Bo,4", refused: ["'troops' may be meant as armies"]}
- {case: troops in German, results: "province,owner,Truppen\n5,Bo,4", refused: ["'Truppen' may be meant as armies"]}
- {case: troops with no heading, results: "province,owner,\n5,Bo,4", refused: ["3 (no heading) may be meant as armies"]}
- {case: a holder, results: "province,Held by,armies\n5,Bo,4", refused: ["'Held by' may be meant as owner"]}
- {case: new armies beside the old, results: "province,armies,new armies\n5,8,4", refused: ["'new armies' may be meant as armies"]}
- {case: a heading over two columns, results: "province,pop,Armies,\n,,before,after\n5,1,8,4", refused: ["'Armies after' may be meant as armies"]}
- {case: a heading above the header, results: ",,Victory\nprovince,armies,total\n5,4,1", refused: ["'total' may be meant as victory_points"]}
- {case: a heading below the header, results: "province,owner,\n,,armies\n5,Bo,4", sheet: true, gives: {5: {owner: Bo, armies: 4}}}
- {case: two rows that are both headers, results: "Province,Owner,Armies\nNo.,Name,Count\n5,Bo,4", refused: [the headings are in two rows]}
- case: brackets make a column one's own
  results: "province,owner,(troops),(armies)\n5,Bo,4,3"
  sheet: true
  gives: {5: {owner: Bo}}
  says: ["passed over columns '(troops)' and '(armies)'"]

# Which turn
- {case: the turn in a line, results: "turn 5\n8: armies 3", gives: {8: {armies: 3}}}
- {case: the turn in other words, results: "Moor: results of turn 5\n8: armies 3", gives: {8: {armies: 3}}}
- {case: another turn in a line, results: "Turn: 4\n8: armies 3", refused: ["r:1:1: this line is for turn 4's results, but the board is at turn 5"]}
- {case: another turn below a sheet, results: "province,armies\n5,4\nturn 4", refused: ["r:3:1: this line is for turn 4"]}
- {case: another turn in a title, results: "Results of turn 3\nprovince,armies\n5,4", refused: [this title is for turn 3]}
- {case: a deadline in a title, results: "Turn 6 orders due Friday\nprovince,armies\n5,4", sheet: true, gives: {5: {armies: 4}}, says: [the title]}
- {case: another turn beside a deadline, results: "Turn 4 results (turn 5 orders due Friday)\nprovince,armies\n5,4", refused: [is for turn 4]}
- {case: the start of this turn, results: "Start of turn 5\nprovince,armies\n5,4", refused: [this title is for turn 4]}
- {case: the start of the next, results: "Start of turn 6\nprovince,armies\n5,4", sheet: true, gives: {5: {armies: 4}}, says: [the title]}
- {case: another turn in a column, results: "Turn,Province,Armies\n5,7,4\n4,5,4", refused: ["r:3:1: this row is for turn 4"]}
- {case: this turn in a column, results: "Turn,Province,Armies\n5,7,4", sheet: true, gives: {7: {armies: 4}}}
- {case: a comment may name any turn, results: "# unlike turn 2\n8: armies 3", gives: {8: {armies: 3}}}
- case: a game that is named like a turn
  board: ["game: moor", "game: Round 2"]
  results: "Round 2\nprovince,armies\n5,4"
  sheet: true
  gives: {5: {armies: 4}}
  says: [the title]

# A head that is given back
- case: a robot that lost, and gets a head
  board: ["head: none", "head: 8"]
  results: "Red failed at 5, 3 left\nRed: head 8"
  gives: {5: {armies: 5}, 8: {armies: 0}, Red: {effectiveness: 96}}
  says: ["Red lost the battle for 5, but the moderator has given it a head in 8."]
