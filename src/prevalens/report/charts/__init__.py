"""Charts: described as data, laid out as marks, and drawn by matplotlib."""
