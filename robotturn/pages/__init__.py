"""What each command says, as a page or as data. These decide nothing."""
