"""What stands in front of the panels: dialogs, menus, notices and tooltips."""
