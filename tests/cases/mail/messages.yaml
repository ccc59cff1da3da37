# Ada's block for moor-003.yaml, after she has sent `attack 2 from 1 with 15`. `sent` is what each
# side gets, `orders` are those that then stand (the old, unless given), and `receipt` is part of it.
# LONG stands for words that fill a message's line. With `open`, the block has no `end`.

- {case: one line, block: "tell Bo: Peace?", sent: {Bo: "Peace?"}, receipt: "to Bo is on its way: | Peace?"}
- {case: two sides, block: "tell Bo and Cy: Peace?", sent: {Bo: "Peace?", Cy: "Peace?"}, receipt: to Bo and Cy}
- {case: everyone, block: "Tell all: Peace?", sent: {Bo: "Peace?", Cy: "Peace?"}}
- case: a forgotten colon
  block: "tell Bo: I am your friend.\ntell Cy let us both hit Bo"
  sent: {Bo: I am your friend.}
  receipt: needs a colon after the name
- {case: a comment below, block: "tell Bo: Peace?\n# he must not see this", sent: {Bo: "Peace?"}}
- case: a mistyped order below
  block: "tell Bo: Peace?\natack 6 from 2 with all"
  sent: {Bo: "Peace?"}
  receipt: "'atack 6 from 2 with all' is not understood"
- {case: an unknown name, block: "tell Bo and Dee: Peace?", receipt: "no person plays 'Dee'"}
- {case: wrapped, block: "tell Bo: LONG\nlook on.", sent: {Bo: "LONG look on."}}
- {case: wrapped before hold, block: "tell Bo: LONG\nhold.", receipt: Nothing was sent or changed}
- {case: wrapped before draw, block: "tell Bo: LONG\ndraw.", receipt: "'draw.' may be more of it"}
- case: a full line above a message that has no colon
  block: "tell Bo: LONG\ntell Cy let us both hit Bo"
  receipt: Nothing was sent or changed
- case: a full line above an order holds all back
  block: "aim 1 at defence\ntell Cy: Hello\ntell Bo: LONG\nattack 3 from 1 with 9"
  receipt: put an empty line after the message
- case: an empty line settles it
  block: "tell Bo: LONG\n\nattack 3 from 1 with 9"
  sent: {Bo: LONG}
  orders: [attack 3 from 1 with 9]
- case: a letter
  block: "aim 1 at defence\ntell Bo:\nDear Bo,\n\nPeace?\nAda"
  sent: {Bo: "Dear Bo, Peace? Ada"}
  orders: [aim 1 at defence]
- {case: a letter with no end, block: "tell Bo:\nPeace?", open: true, receipt: "has no 'end'"}
- {case: a letter with an order, block: "tell Bo:\nPeace?\naim 1 at none", receipt: "'aim 1 at none' may be"}
- {case: a letter with a vote, block: "tell Bo:\nPeace?\ndraw", receipt: Nothing was sent or changed}
- {case: a last line that is no chat, block: take 3 with everything, open: true, receipt: is not understood}
- {case: a negative, block: "if not captured, attack 3 from 1 with 10", receipt: spare}
- {case: a polite message, block: "Please tell Bo: Peace?", sent: {Bo: "Peace?"}}
- {case: and another, block: "tell Bo: LONG\nAlso tell Cy: Bo is a fool", receipt: Nothing was sent}
- {case: a turn to another side, block: "tell Bo: LONG wait.\nCy, Bo is a fool", receipt: Nothing was sent}
- {case: an aside, block: "tell Bo: LONG wait.\nGM, I am lying to Bo", receipt: Nothing was sent}
- {case: a line too long to have been wrapped, block: "tell Bo: LONG LONG wait.\nHe is a fool", receipt: Nothing was sent}
- {case: a wrap after a full stop, block: "tell Bo: LONG wait.\nCy will come.", sent: {Bo: LONG wait. Cy will come.}}
- {case: an exception, block: "tell all except Bo: hush", receipt: only names may stand}
- {case: a letter with a quote, block: "tell Bo:\nYou said\n> sorry\nGood.", receipt: quote nothing inside it}
