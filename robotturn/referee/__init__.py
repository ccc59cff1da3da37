"""From a board and everyone's orders to the next board; and what a side may know."""
