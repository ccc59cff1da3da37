"""A page, and how it is drawn: for a terminal, as the text or HTML of a mail, or as Markdown."""
