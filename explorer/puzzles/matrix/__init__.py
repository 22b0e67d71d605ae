"""Any matrix of zeros and ones: the puzzle that all the others turn into."""
