"""Mail in and out: a message's text, whose orders count, and composing."""
