# What once went wrong behind a warning. Each case starts with helpers.SMALL as state.yaml.
# Its steps are taken in order:
#   write: files, by name
#   edit:  a file, and then each old text with its new one
#   run:   a command, with its `exit`, and parts of what it `says` or `never` says.
#          One that is refused may print no orders, and change no file

# Secrets
- case: the robots' plans are not mailed to a player
  steps:
  - {run: "next state.yaml --format email --to 'Ada <ADA@example.org>'", exit: 2, says: [the player Ada]}
  - {run: "next state.yaml --format email --to gm@example.org,ada@example.org --from gm@example.org", exit: 2}
  - {run: "next state.yaml --format email --to ada@example.org --from 'Me <ada@example.org>'", says: [attack 2]}
- case: nor is a report mailed to another player
  steps:
  - edit: [state.yaml, "  Red:", "  Bo: {kind: human, email: bo@example.org}\n  Red:"]
  - {run: report state.yaml --player Ada --format email --to bo@example.org, exit: 2, says: [Ada's report]}
  - {run: report state.yaml --outbox out --to bo+frost@example.org, exit: 2}
  - {run: report state.yaml --player Bo --format email --to bo@example.org}
- case: a report for an address that is none
  steps:
  - edit: [state.yaml, ada@example.org, ada at example.org]
  - {run: report state.yaml --outbox out, exit: 2, says: [Ada's email]}
- case: a what-if never looks like the real orders
  steps:
  - {run: next state.yaml --personality berserk --format text --orders-only, exit: 2, says: [what-if]}
- case: the page of a running game
  steps:
  - {run: history . -o s.html, exit: 2, says: [--player NAME, --all]}
  - {run: history . -o -, exit: 2}
  - {run: history . -o - --all --player Ada, exit: 2}
  - {run: history . -o - --all, says: ["The moderator's page, not for players"]}
  - {run: history . -o - --player Ada, never: [moderator's]}
  - {run: map . -o -, says: ["the moderator's map, not for players"]}
  - {run: map . -o - --player Ada, never: [moderator's]}
- case: a finished game has no secrets
  steps:
  - edit: [state.yaml, "turn: 3", "turn: 3\nturn_limit: 3"]
  - {run: resolve . --allow-empty}
  - {run: history . -o -, never: [moderator's]}
  - {run: history . -o - --turn 3, never: [moderator's]}
  - {run: map . -o - --turn 3, never: [moderator's]}

# Nobody's orders
- case: resolve is run twice
  steps:
  - write: {in/ada.txt: "orders for Ada, turn 3\nhold\nend\n"}
  - {run: resolve . in}
  - {run: resolve . in, exit: 2, says: [Has turn 3 just been played, --allow-empty]}
  - {run: resolve state.yaml --force, exit: 2, says: [no orders for turn 3]}
  - {run: resolve . in --allow-empty, says: [state-005.yaml]}
  - {run: resolve state-004.yaml, says: [nothing changed]}
- case: the orders are forgotten, or in a subfolder
  steps:
  - write: {in/3/ada.txt: "orders for Ada, turn 3\nhold\nend\n"}
  - {run: resolve ., exit: 2, says: [name the files]}
  - {run: resolve . --dry-run, exit: 2}
  - {run: resolve . in, exit: 2, says: ["this folder has orders for Ada, but is not read"]}
  - {run: resolve . in in/3}
- case: stand-ins play if no orders are named
  steps:
  - edit: [state.yaml, "home: 1,", "home: 1, stand_in: auto,"]
  - write: {in/.keep: ""}
  - {run: resolve . in, exit: 2}
  - {run: resolve ., says: [state-004.yaml]}

# Whose orders, and which
- case: an editor's backups
  steps:
  - write:
      in/ada.txt: "orders for Ada, turn 3\nattack 3 from 1 with 19\nend\n"
      in/ada.txt~: &stale "orders for Ada, turn 3\nattack 2 from 1 with 7\nend\n"
      in/ada.txt.bak: *stale
      in/ada.bak: *stale
      "in/#ada.txt#": *stale
  - {run: check . in, says: [with 19, no faults], never: [with 7]}
  - {run: check . in/ada.txt in/ada.txt~, says: [with 19], never: [with 7]}
- case: two undated files with different orders
  steps:
  - write: {in/ada.txt: *stale, in/ada (2).txt: "orders for Ada, turn 3\nhold\nend\n"}
  - {run: resolve . in, exit: 2, says: [different orders for Ada]}
  - {run: "check . in/ada.txt 'in/ada (2).txt'", never: [with 7]}
  - write: {in/ada (2).txt: *stale}
  - {run: resolve . in}
- case: a mail that is marked as deleted
  steps:
  - write:
      "in/cur/1:2,S": "From: ada@example.org\n\norders for Ada, turn 3\nattack 3 from 1 with 19\nend\n"
      "in/cur/2:2,ST": "From: ada@example.org\n\norders for Ada, turn 3\nattack 2 from 1 with 7\nend\n"
      in/new/.keep: ""
  - {run: check . in, says: [with 19, marked as deleted], never: [with 7]}
- case: a missing side's orders are in the Maildir's junk
  steps:
  - write: {in/cur/.keep: "", in/new/.keep: "", in/.INBOX.Junk/cur/.keep: "", in/.INBOX.Junk/new/1: *stale}
  - {run: resolve . in --allow-empty, exit: 2, says: [in/.INBOX.Junk, has orders for Ada]}
- case: a slip in the game's name, with no password to tell by
  steps:
  - write: {in/ada.txt: "orders for Ada, turn 3, game thw\nhold\nend\n"}
  - {run: resolve . in --strict, exit: 2, says: ["the game 'thw'"]}
- case: another side's address
  steps:
  - edit: [state.yaml, "  Red:", "  Bo: {kind: human, email: bo@example.org}\n  Red:"]
  - write:
      in/1.eml: "From: ada@example.org\n\norders for Ada, turn 3\nattack 3 from 1 with 19\nend\n"
      in/2.eml: "From: bo+x@example.org\n\norders for Ada, turn 3\nhold\nend\n"
  - {run: resolve . in --strict, exit: 2, says: [must come from its own address]}
  - {run: resolve . in}
  - {run: report . --player Ada, says: [attacked 3]}
- case: an unknown address, with no password to tell by
  steps:
  - write: {in/1.eml: "From: eve@example.org\n\norders for Ada, turn 3\nhold\nend\n"}
  - {run: resolve . in, exit: 2, says: ["'eve@example.org', which is not Ada's", text file]}
  - edit: [in/1.eml, eve@, ada+thaw@]
  - {run: resolve . in}
- case: a subfolder has orders that may be the newer
  steps:
  - write:
      in/1.eml: "From: ada@example.org\nDate: 8 Mar 2026 09:00 +0000\n\norders for Ada, turn 3\nhold\nend\n"
      in/late/2.eml: "From: ada@example.org\nDate: 9 Mar 2026 09:00 +0000\n\norders for Ada, turn 3\naim 1 at none\nend\n"
  - {run: resolve . in, exit: 2, says: [has orders for Ada]}
  - edit: [in/late/2.eml, 9 Mar, 7 Mar]
  - {run: resolve . in}
- case: last turn's mail is left in the inbox
  steps:
  - write:
      in/1.eml: "From: ada@example.org\nDate: 1 Mar 2026 09:00 +0000\n\norders for Ada, turn 2\nhold\nend\n"
      in/2.eml: "From: ada@example.org\nDate: 8 Mar 2026 09:00 +0000\n\norders for Ada, turn 3\nhold\nend\n"
  - {run: check . in, says: [no faults]}
- case: a password that YAML reads as a comment
  steps:
  - edit: [state.yaml, "  Red:", "  Bo:\n    kind: human\n    password: #1fan\n  Red:"]
  - {run: check state.yaml, exit: 2, says: [put it in quotes]}
  - {run: report state.yaml --outbox out, exit: 2}
- case: two games are not both called state
  steps:
  - {run: new frost/state.yaml, says: ["frost, turn 1"]}
  - {run: new frost/rime.yaml, says: ["rime, turn 1"]}

# Heads
- case: a stale head
  steps:
  - {run: next state.yaml}
  - edit: [state.yaml, "turn: 3", "turn: 4", "2: {", "2: {owner: Red, ", "head: 6", "head: none"]
  - {run: next state.yaml, exit: 2, says: ["state.yaml:5:37: Red attacked 2 and owns it: its head should be 2, not 4", --force]}
  - {run: next state.yaml --dry-run, exit: 2}
  - {run: next state.yaml -o x.yaml, exit: 2}
  - {run: resolve state.yaml --allow-empty, exit: 2}
  - {run: check state.yaml, exit: 2}
  - {run: why state.yaml Red, says: [warning]}
  - {run: report state.yaml --player Ada, exit: 2}
  - {run: next state.yaml --force, says: [state-004.orders.yaml]}
  - {run: next state.yaml, says: [nothing changed]}
  - {run: check state.yaml}
  - {run: replay .}
- case: a stale head that only the boards show
  steps:
  - {run: next state.yaml}
  - remove: state-003.orders.yaml
  - edit: [state.yaml, "turn: 3", "turn: 4", "2: {", "2: {owner: Red, "]
  - {run: next state.yaml, exit: 2, says: [Red took 2 last turn]}
- case: a head that the results set is meant, whatever else is edited
  steps:
  - {run: next state.yaml}
  - write: {r: "Red failed at 2, 3 left\nBlue did not attack 2\nRed: head 5"}
  - {run: advance state.yaml r, never: [for good]}
  - {run: history ., says: [has given it a head in 5], never: [for good]}
  - edit: [state.yaml, "3: {", "3: {owner: Red, "]
  - {run: next state.yaml, never: [head should]}
- case: a head with no armies key
  steps:
  - edit: [state.yaml, ", armies: 31", ""]
  - {run: next state.yaml, exit: 2, says: [province 4 is Red's head but has no armies key]}
  - {run: next state.yaml --force}
  - write: {r: Blue did not attack 2}
  - {run: advance state.yaml r}
  - edit: [state.yaml, ", armies: 0", ""]  # it is written, and without it this is still that board
  - {run: check state.yaml, never: [armies key]}
  - {run: next state.yaml}

# The wrong turn
- case: a turn past the archive's end
  steps:
  - edit: [state.yaml, "head: 4", "head: none", "head: 6", "head: none"]
  - {run: next state.yaml}
  - {run: next state.yaml --turn 9, exit: 2, says: ["this is turn 9, but the archive ends at turn 3"]}
  - {run: next state-003.yaml --turn 9, exit: 2}
  - {run: resolve . --turn 9 --allow-empty, exit: 2}
  - {run: next state.yaml --turn 9 --dry-run, exit: 2}
  - {run: next state.yaml --turn 9 -o state-009.orders.yaml, exit: 2}
  - {run: next state.yaml --turn 4}
  - edit: [state.yaml, "turn: 3", "turn: 50"]
  - {run: next state.yaml, exit: 2}
  - {run: next state.yaml --force, says: [state-050.orders.yaml]}
- case: an archived board is mended, and its working copy does not hide that
  steps:
  - {run: resolve state.yaml --allow-empty}
  - edit: [state-003.yaml, "armies: 20", "armies: 45"]
  - {run: next state-003.yaml --force, says: [wrote state.yaml]}
  - {run: next ., says: [nothing changed]}
  - {run: report . --player Ada --format json, says: ['"armies": 45']}
- case: nor before the mend is forced
  steps:
  - {run: next state.yaml}
  - edit: [state-003.yaml, "armies: 20", "armies: 45"]
  - {run: report . --player Ada, exit: 2, says: [robotturn next ./state-003.yaml --force]}
  - {run: next . --force, exit: 2}
  - {run: next ./state-003.yaml --force}
  - {run: report . --player Ada --format json, says: ['"armies": 45']}
- case: a name that could mean two turns
  steps:
  - edit: [state.yaml, "turn: 3\n", "", "game: thaw", "game: Lands End"]
  - copy: [after turn 3.yaml, EndOfTurn3.yaml, t3-results.yaml, Lands End turn 3.yaml, before turn 3.yaml]
  - {run: "replay 'after turn 3.yaml'", exit: 2, says: [turn 3 or 4]}
  - {run: replay EndOfTurn3.yaml, exit: 2}
  - {run: replay t3-results.yaml, exit: 2}
  - {run: "replay 'Lands End turn 3.yaml' 'before turn 3.yaml'"}
  - edit: [after turn 3.yaml, "players:", "turn: 4\nplayers:"]
  - {run: "replay 'after turn 3.yaml'", never: [name says]}
- case: results that are named after another turn
  steps:
  - {run: next state.yaml}
  - write: {turn-2.txt: "Red did not attack 2\nBlue did not attack 2"}
  - {run: advance state.yaml turn-2.txt, exit: 2, says: [the file's name is for turn 2]}
  - edit: [turn-2.txt, Red, "turn 3\nRed"]
  - {run: advance state.yaml turn-2.txt}
- case: replay finds no turn
  steps:
  - write: {empty/notes.txt: ""}
  - {run: replay empty, exit: 2, says: [no turn was found]}

# Text that is lost
- case: a swallowed key
  steps:
  - edit: [state.yaml, "name: Harbour,", "", "armies: 20", "name: Quay armies:45"]
  - {run: check state.yaml, exit: 2, says: ["state.yaml:8:", the key armies]}
  - {run: next state.yaml --force, exit: 2}
  - {run: report state.yaml --player Ada, exit: 2}
  - {run: replay state.yaml}
  - edit: [state.yaml, "Quay armies:45", "'Quay armies:45'"]
  - {run: next state.yaml, never: [warning]}
- case: a numbered board is a new turn too, until another follows it
  steps:
  - edit: [state.yaml, Harbour, "Quay pop:45"]
  - copy: [g-003.yaml, Turn 3.yaml]
  - {run: report g-003.yaml --player Ada, exit: 2, says: [swallowed]}
  - {run: "why 'Turn 3.yaml' Red", says: [warning]}
  - edit: [state.yaml, "turn: 3", "turn: 4"]
  - copy: [g-004.yaml]
  - {run: report g-003.yaml --player Ada, says: [warning]}
- case: keys that are swallowed elsewhere
  steps:
  - edit: [state.yaml, "game: thaw", "game: thaw\n  seed:77", example.org, "example.org password:x",
           Harbour, Harbour pop 40, "3: {", "3: {notes: weak Def=2, "]
  - {run: check state.yaml, exit: 2, says: [key seed, key password, key population, key defence]}
- case: text that only looks a little like a key
  steps:
  - edit: [state.yaml, Harbour, Fort Defence 2, "3: {", "3: {notes: had armies 40 at 9:30, "]
  - {run: check state.yaml, never: [warning]}
- case: an archived turn with a swallowed key goes on
  steps:
  - edit: [state.yaml, Harbour, "'Quay pop:45'"]
  - {run: next state.yaml}
  - edit: [state.yaml, "'Quay pop:45'", "Quay pop:45"]
  - {run: next state.yaml, says: [warning, nothing changed]}
  - write: {r: "Red did not attack 2\nBlue did not attack 2"}
  - {run: advance state.yaml r}
  - {run: next state.yaml, exit: 2}
- case: a name that a hash cuts
  steps:
  - edit: [state.yaml, "3: {neighbours: [1, 4], armies: 11}", "3:\n    name: Outpost #1\n    neighbours: [1, 4]"]
  - {run: next state.yaml, exit: 2, says: ["state.yaml:11:19: a # starts a comment; put text that has one in quotes"]}
  - edit: [state.yaml, "Outpost #1", "#1 Outpost"]
  - {run: next state.yaml, exit: 2}
  - edit: [state.yaml, "#1 Outpost", "Outpost # the first\n    armies: 11 #or so"]
  - {run: next state.yaml, never: [warning]}

# The command line
- case: an option twice
  steps:
  - {run: next state.yaml --turn 3 --turn=4, exit: 2, says: ["--turn is given as '3' and '4'"]}
  - {run: next state.yaml -o a.yaml --output b.yaml, exit: 2}
  - {run: report state.yaml --player Ada --player Bo, exit: 2}
  - {run: host status . --now 2027-01-01 --now 2027-01-02, exit: 2, says: [--now is given]}
  - {run: next state.yaml --personality Red=auto --personality red=seize, exit: 2, says: [twice for Red]}
  - {run: replay state.yaml --personality auto --personality seize, exit: 2, says: [twice for all]}
  - {run: next state.yaml --personality auto --personality Red=seize}
  - {run: next state.yaml --turn 3 --turn 3 --why --why}
- case: another format under a name
  steps:
  - {run: map state.yaml -o x.jpg, exit: 2, says: [.svg or .png]}
  - {run: history . --all -o x.pdf, exit: 2, says: [.html]}
  - {run: next state.yaml -o x.csv, exit: 2, says: [.yaml]}
  - {run: next state.yaml -o x.json, exit: 2}
  - {run: next state.yaml --format text -o x.txt, exit: 2, says: [put > x.txt in place]}
  - {run: new x.json, exit: 2}
  - {run: next state.yaml --format csv -o x.yaml, never: [warning]}
- case: a file of another kind is not lost
  steps:
  - {run: next state.yaml -o host.yaml, exit: 2, says: [the host's settings]}
  - write: {mine.yaml: "personalities: {}", results.txt: "Red took 2, 9 left", notes: "Ask Bo"}
  - {run: next state.yaml -o mine.yaml, exit: 2, says: [would be lost]}
  - {run: next state.yaml -o results.txt, exit: 2}
  - {run: map state.yaml -o notes, exit: 2}
  - {run: next state.yaml -o orders.txt}
  - {run: next state.yaml -o orders.txt}
  - {run: map state.yaml -o picture}
  - {run: map state.yaml -o picture}
- case: a game whose name ends in a bracket takes its own orders
  steps:
  - edit: [state.yaml, "game: thaw", "game: thaw (2)"]
  - write: {ada.txt: "orders for Ada, turn 3, game thaw (2)\nattack 2 from 1 with 9\nend"}
  - {run: check state.yaml ada.txt, says: [no faults, attack 2 from 1 with 9], never: [another game]}

- case: a province written as a reason writes it is not lost from a board
  steps:
  - edit: [state.yaml, "  Red:", "  Bo:\n    kind: human\n    home: #1\n  Red:"]
  - {run: next state.yaml, exit: 2, says: ["write its number without the #"]}
  - edit: [state.yaml, "\n    kind: human\n    home: #1", " {kind: human, home: #1}"]
  - {run: next state.yaml, exit: 2, says: [give a number none]}
