"""Fill the grid so that each digit appears once in every row, column and box."""
