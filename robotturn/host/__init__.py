"""A game that runs by itself: deadlines, receipts and messages."""
