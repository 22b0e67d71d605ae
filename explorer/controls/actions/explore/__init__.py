"""What the commands of exploring do. They also work while presenting and editing."""
