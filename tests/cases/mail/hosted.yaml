# Mails to the host of moor-003.yaml. Ada has ordered ATTACK and asked Bo "attack or hold?", and Bo
# has ordered BOS. A mail is `from` Ada, unless given, and may be the answer `to` the sender's
# `report`, to `Ada's report`, or to her `message`. In its `body`, HEAD is the sender's heading, and QUOTE the mail
# that it answers. `sent` is all that the host then sends, with parts of what it `says`. `orders` are
# those that have changed. Nobody may have voted or resigned.

# Machines
- case: orders that a mail rule has forwarded
  mails: [{headers: "Auto-Submitted: auto-generated", body: "HEAD\nNEW\nend"}]
  sent: [receipt ada]
  orders: {Ada: [NEW]}
- case: the rule has set them as a quote
  mails: [{headers: "Auto-Submitted: auto-generated", subject: "FW: moor", body: "From: Ada\nSent: Monday\nSubject: moor\n\nHEAD\nNEW\nend"}]
  sent: [receipt ada]
  orders: {Ada: [NEW]}
- case: a reply without the form, by a rule
  mails: [{headers: "Auto-Submitted: auto-generated", to: report, body: NEW QUOTE}]
  sent: [receipt ada]
  orders: {Ada: [NEW]}
- case: a postmaster's orders
  mails: [{from: postmaster, body: "orders for Ada, turn 3, password heron42\nNEW\nend"}]
  sent: [receipt ada]
  orders: {Ada: [NEW]}
- case: a rule's late copy of earlier orders
  mails: [{body: "HEAD\nNEW\nend"}, {headers: "Auto-Submitted: auto-generated", body: "HEAD\nATTACK\ntell Bo: attack or hold?\nend"}]
  sent: [receipt ada, receipt ada]
  says: [it may be only a copy]
  orders: {Ada: [NEW]}
- case: away messages give no orders, and are told of in one notice
  mails:
  - {headers: "Auto-Submitted: auto-replied", body: "HEAD\nNEW\nend"}
  - {headers: "X-Autoreply: yes", to: report, body: Hold. QUOTE}
  - {headers: "Precedence: auto_reply", to: report, body: draw QUOTE}
  - {subject: "Out of Office: moor, turn 3: report for Ada", to: report, body: Hold.}
  - {headers: "Auto-Submitted: auto-generated", subject: "Automatic reply: moor", to: report, body: Hold.}
  sent: [notice me]
  says: [an away message, "Automatic reply: moor"]
- case: a machine's mail with nothing in it for us
  mails: [{headers: "Auto-Submitted: auto-generated", to: report, body: Your ticket is open. QUOTE}]
  sent: [notice me]
  says: [set aside]
- case: the moderator's own away message
  mails: [{from: me, headers: "Auto-Submitted: auto-replied", to: report, body: Away}]
  sent: []

# Chat
- case: prose in a reply to a message is no order
  mails: [{from: bo, to: message, body: Hold. I will cover you. QUOTE}]
  sent: [message me, receipt bo]
  says: ["start a line with 'tell Ada:'"]
- case: nor is a line that could be one, or a vote
  mails: [{from: bo, to: message, body: "Attack 2 from 6 with all\nDraw!\nresign QUOTE"}]
  sent: [message me, receipt bo]
  says: [where orders need the form]
- case: the form counts there
  mails: [{from: bo, to: message, body: "HEAD\nhold\nend QUOTE"}]
  sent: [receipt bo]
  orders: {Bo: []}
- case: but not without the password, as a message may be shown to others
  mails: [{from: bo, to: message, body: "orders for Bo, turn 3\nhold\nend"}]
  sent: [receipt bo]
  says: [the password is missing]
- case: a line with a number below a block with no end
  mails: [{body: "HEAD\nNEW\ngo for 3 with the rest\nThanks"}]
  sent: [message me, receipt ada]
  says: ["'go for 3 with the rest' is not understood"]
  orders: {Ada: [NEW]}
- case: the same without the form
  mails: [{to: report, body: "NEW\nand Tarn with the rest\nThanks QUOTE"}]
  sent: [message me, receipt ada]
  says: ["'and Tarn with the rest' is not understood"]
  orders: {Ada: [NEW]}
- case: Outlook's rule above the quote is no news
  mails: [{to: report, body: "NEW\n\nGet Outlook for iOS\n\n________________\nFrom: gm\nSent: Monday\nTo: ada"}]
  sent: [receipt ada]
  orders: {Ada: [NEW]}

# Providers and other games
- case: the provider has rewritten our Message-ID
  mails: [{to: report, rewritten: true, body: NEW}]
  sent: [receipt ada]
  orders: {Ada: [NEW]}
- case: an answer to another game of this name
  mails:
  - headers: "In-Reply-To: <robotturn.ffffffffffffffff.1.0123456789abcdef01234567@example.org>"
    body: "orders for Ada, turn 3, game moor, password elsewhere\nhold\ntell Bo: our secret\nend"
  sent: []
- case: an answer to this game with another's orders
  mails: [{to: report, body: "orders for Ada, turn 9, game frost, password elsewhere\nhold\nend"}]
  sent: [notice me]
  says: [its orders name another]

- case: a slip in the game's name, and no password
  mails: [{subject: orders, body: "orders for Ada, turn 3, game moro\nhold\nend"}]
  sent: [receipt ada]
  says: [the password is missing]
- case: another game's orders, in a mailbox that no other game reads
  mails: [{subject: orders, body: "orders for Ada, turn 3, game frost\nhold\nend"}]
  sent: [notice me]

# Forgers and secrets
- case: an ally's reply quotes the side's report
  mails: [{from: bo, to: Ada's report, body: "Looks good, but I would\nNEW\nresign QUOTE"}]
  sent: [message me, receipt bo]
  says: [came without this turn's form]
- case: the same from his address with a tag
  mails: [{from: bo+games, to: Ada's report, body: "NEW\nresign QUOTE"}]
  sent: [receipt bo]
- case: from an unknown address, a quoted password resigns nobody
  mails: [{from: eve, to: Ada's report, body: "resign QUOTE"}]
  sent: [receipt ada]
  says: ["'resign' does not count"]
- case: his own orders stand above her form
  mails: [{from: bo, to: report, body: "hold\n\nAda wrote:\n> orders for Ada, turn 3, password heron42\n> # your orders go here\n> end"}]
  sent: [receipt bo]
  orders: {Bo: []}
- case: he forwards orders of hers
  mails: [{from: bo, body: "> orders for Ada, turn 3, password heron42\n> NEW\n> end"}]
  sent: [receipt bo]
  says: [orders for Ada are only quoted]
- case: he writes her name
  mails: [{from: bo, body: "orders for Ada, turn 3\nhold\nend"}]
  sent: [receipt bo]
  says: ["Orders for 'Ada' do not count"]
- case: a forged address
  mails: [{body: "orders for Ada, turn 3\nhold\ndraw\nresign\nend"}]
  sent: [receipt ada]
  says: [the password is missing]
- case: a message with the sender's password
  mails: [{body: "HEAD\ntell Bo: mine says turn 3, password Heron42.\nend"}]
  sent: [receipt ada]
  says: ["was not sent: it has your password"]
- case: a stranger's mail with a side's password
  mails: [{from: eve, subject: hello, body: "Is heron42 still right?"}]
  sent: [message me]
