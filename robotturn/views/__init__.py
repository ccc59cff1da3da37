"""Pages and pictures for people. Views format; they decide nothing."""
