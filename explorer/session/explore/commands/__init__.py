"""What can be asked while exploring. controls/actions/explore/ says what each command does."""
