# Ada's mails for thaw-002.yaml, oldest first; each is a body, or headers, an empty line and a body.
# HEAD, FORM, OLD and NEW stand for her heading, our report, and blocks with 12 and with 30 armies;
# a > before one quotes all its lines. `orders` are those that count (NEW's, unless given; null if
# she is missing). `told` is part of what both she and the moderator must hear.

- {case: the untouched form, mails: [FORM], orders: null}
- {case: the untouched form after orders, mails: [NEW, FORM]}
- {case: an emptied block holds, mails: [NEW, "HEAD\nend"], orders: []}
- {case: so does the word, mails: [NEW, "hold\n\n>FORM"], orders: []}
- case: the form filled in inside the quote
  mails: [OLD, "> HEAD\n> attack 2 from 1 with 30\n> end"]
- case: orders between the quoted lines of the form
  mails: [OLD, "On 3 May, gm wrote:\n> HEAD\n> # your orders go here\nattack 2 from 1 with 30\n> end"]
- {case: orders below the quoted form, mails: [">FORM\nattack 2 from 1 with 30\n\nAda"]}
- {case: orders above a form that has no marks, mails: ["attack 2 from 1 with 30\n\nFORM"]}
- {case: orders below it, mails: ["FORM\nattack 2 from 1 with 30"]}
- {case: an order beside the placeholder, mails: ["HEAD\n# your orders go here attack 2 from 1 with 30\nend"]}
- {case: chat in the form, mails: [NEW, "HEAD\n# your orders go here\nI am away.\nend"]}
- case: Chinese headers
  mails: ["NEW\n\n发件人： gm\n发送时间： 3月13日\n主题： thaw\n\nOLD"]
- {case: a Finnish attribution, mails: ["NEW\n\npe 13.3.2026 klo 9.00 Ada kirjoitti:\nOLD"]}
- case: an attribution over two lines
  mails: [OLD, NEW, "Thanks!\n\nLe ven. 13 mars 2026 à 09:00, Ada Lovelace <\nada@example.org> a écrit :\nOLD"]
- {case: old orders with no marks at all, mails: [OLD, "NEW\nOLD"]}
- {case: going back to old orders, mails: [NEW, OLD, NEW]}
- {case: a trimmed quote, mails: [OLD, NEW, "> HEAD\n> attack 3 from 1\nWas that wise?"]}
- {case: a quote that may be a return, mails: [OLD, NEW, "Ada írta:\nOLD"], told: only a quote}
- {case: two new blocks, mails: ["OLD\nor\nNEW"], orders: null, told: two blocks}
- case: a line added among quoted orders
  mails: [NEW, "> HEAD\n> attack 2 from 1 with 30\nattack 3 from 1 with 5\n> end"]
  told: the earlier ones stand
- case: a line above her earlier reply to the form
  mails: ["attack 2 from 1 with 30\n\n>FORM", "attack 3 from 1 with 5\n\n> attack 2 from 1 with 30\n> > HEAD\n> > # your orders go here\n> > end"]
  told: one of those or all
- {case: an order after end, mails: ["NEW\nattack 3 from 1 with 5"], told: outside the block}
- {case: an order with no heading, mails: [NEW, "attack 3 from 1 with 5"], told: outside the block}
- {case: nothing but a typo, mails: [NEW, "HEAD\natack 3 from 1 with 5\nend"], told: "did you mean 'attack 3 from 1 with 5'"}
- {case: precedence junk, mails: [NEW, "Precedence: junk\n\nOLD"]}
- {case: an empty return path, mails: [NEW, "Return-Path: < >\n\nOLD"]}
- {case: not automatic, mails: [OLD, "Auto-Submitted: no (a person)\nPrecedence: bulk\n\nNEW"]}
- case: a phone's signature in place of end
  mails: ["HEAD\nattack 2 from 1 with 30\nEnvoyé de mon iPhone 15\n+44 20 7946 0958"]
- case: emphasis and direction marks
  mails: ["\u200f_orders for_ *Ada*, turn \u202a2\u202c, password *heron42*\u200e\n/attack/ **2** from 1 with ３０\n*end*"]
- {case: another game's name with our password, mails: ["orders for Ada, turn 2, game frost, password heron42\nattack 2 from 1 with 30"]}
- {case: another game's orders, mails: [NEW, "orders for Ada, turn 7, game frost, password x\nattack 3 from 1 with 1"], silent: true}
- {case: a wrapped heading, mails: ["orders for Ada, turn 2,\ngame thaw,\npassword heron42\nattack 2 from 1 with 30"]}
- {case: a heading run into its orders, mails: ["HEAD attack 2 from 1 with 30 end"], orders: null, told: runs on}
- {case: words after the password, mails: ["HEAD thanks\nattack 2 from 1 with 30"], orders: null, told: more text}
- {case: no turn, mails: ["orders for Ada, turn two, password heron42\nattack 2 from 1 with 30"], orders: null, told: no turn}
- {case: only a message, mails: [NEW, "HEAD\ntell Bo: I will leave you alone\ndraw\nend"]}
- case: the plain part is mangled and the HTML whole
  mails:
  - "Content-Type: multipart/alternative; boundary=b\n\n--b\n\nHEAD attack 2 from 1 with 30 end\n--b\nContent-Type: text/html\n\n<p>HEAD<p>attack 2 from 1 with 30<br><s>attack 3 from 1 with 1</s><p>end\n--b--"
- {case: a comment after the password, mails: ["HEAD  # mine\nattack 2 from 1 with 30"]}
- {case: forwarded by a mail rule, mails: [OLD, "Auto-Submitted: auto-generated\n\nNEW"]}
- {case: a rule's mail with only a quote, mails: [NEW, "Auto-Submitted: auto-generated\n\nFiled.\n>OLD"]}
- {case: an away message, mails: [NEW, "Auto-Submitted: auto-generated\nSubject: Out of office\n\nOLD"]}
- case: a line with a number before the thanks
  mails: ["HEAD\nattack 2 from 1 with 30\ngo for 3 with the rest\nThanks"]
  told: it is not an order
- case: a line with a province's name
  mails: ["HEAD\nattack 2 from 1 with 30\n\nthe rest go for the Mill\nThanks"]
  told: it is not an order
- {case: an address below the name, mails: ["HEAD\nattack 2 from 1 with 30\n\nBest,\nAda\n12 Mill Lane"]}
- case: struck out by a class
  mails: ["Content-Type: text/html\n\n<style>p .c1, i {text-decoration: line-through}</style><p>HEAD<p>attack 2 from 1 with 30<p><span class='c0 c1'>attack 3 from 1 with 1</span><p>end"]
- case: a class that is hidden only on some screens
  mails: ["Content-Type: text/html\n\n<style>@media print {.c1 {display: none}}</style><p>HEAD<p class=c1>attack 2 from 1 with 30<p>end"]
- case: struck out in plain text
  mails: ["HEAD\nattack 2 from 1 with 30\n~~attack 3 from 1 with 1~~\nend"]
  told: write it as in
- case: struck out by combining marks
  mails: ["HEAD\nattack 2 from 1 with 30\na\u0336t\u0336t\u0336a\u0336c\u0336k\u0336 \u03363\u0336 f\u0336r\u0336o\u0336m\u0336 1\u0336 w\u0336i\u0336t\u0336h\u0336 1\u0336\nend"]
  told: it is not an order
- {case: her colour's name above its orders, mails: ["HEAD\nAda:\nattack 2 from 1 with 30\nend"]}
- {case: that name alone, mails: [NEW, "HEAD\nAda:\nend"]}
