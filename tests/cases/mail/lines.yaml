# One line each, for moor-003.yaml: the order that it is read as, or part of why it is refused.

- {case: attack from 23 to 21 with all, order: attack 21 from 23 with all}
- {case: move 5 to 23 from 25, order: move 5 from 25 to 23}
- {case: "From harbour, attack the Tarn with 5 armies", order: attack 6 from 1 with 5}
- {case: "attack 2 St. Anne's with all 30 from 1 (Harbour)", order: attack 2 from 1 with all 30}
- {case: attack 1 -> 2 with 3, order: attack 2 from 1 with 3}
- {case: fire at 2 from 1 with 6 missiles, order: fire 6 from 1 at 2}
- {case: transform all in upper fen if captured, order: "if captured, transform all in 4"}
- {case: aim missiles at 1, order: aim 1 at missiles}
- {case: attack Heath Is. from 3 with 9, order: attack 7 from 3 with 9}
- {case: attack from 3 with 9 Heath Is., order: attack 7 from 3 with 9}
- {case: attack Zurich from 1 with 9, order: attack 3 from 1 with 9}
- {case: attack Zürich from 1 with 9, order: attack 3 from 1 with 9}
- {case: attack cote sauvage from 1 with 9, order: attack 5 from 1 with 9}
- {case: "o if captured, transform 48 in 2", order: "if captured, transform 48 in 2"}
- {case: b) move all my 5 armies from 4 to 1, order: move all 5 from 4 to 1}

- {case: transform 48 people into armies in 2, order: transform 48 in 2}
- {case: transform 12 armies in 1, order: transform 48 in 1}
- {case: transform 12 of my troops in 1, order: transform 48 in 1}
- {case: transform armies 12 in 1, why: write it as in}
- {case: transform 48 into 2 armies, why: 2 could be a province or an amount}
- {case: transform 48 in 2 to missiles, why: "counts population, not missiles"}
- {case: move 5 missiles from 1 to 2, why: "counts armies, not missiles"}
- {case: move all population from 1 to 2, why: "counts armies, not population"}
- {case: fire 6 armies from 1 at 2, why: "counts missiles, not armies"}
- {case: aim 1 at defence missiles, why: write it as in}

- {case: "if 2 is captured, transform 48 in 2", order: "if captured, transform 48 in 2"}
- {case: "if 3 captured, transform 48 in 2", why: the province where the order starts}
- {case: "if not captured, attack 3 from 1 with 10", why: list a spare}
- {case: "attack 3 from 1 with 10 if never captured", why: list a spare}
- {case: "unless captured, attack 3 from 1 with 10", why: list a spare}
- {case: otherwise attack 3 from 1 with 10, why: list a spare}
- {case: do not attack 2 from 1 with 30, why: "'do' is no province"}

- {case: attack 2 from 1 with 2*5, why: write it as in}
- {case: attack 2 from 1 with 15 all, why: not both}
- {case: attack 2 all from 1 with 15, why: not both}
- {case: move Harbour to Tarn, why: it lacks an amount}
- {case: attack 2 1 30, why: write it as in}
- {case: attack 2 from 1 from 3 with 4, why: write it as in}
- {case: attack 2 from 1 with 4 attack 3, why: a line of its own}
