"""What happened in a turn that was refereed elsewhere: reading it, playing it, and mending it."""
