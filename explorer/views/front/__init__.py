"""Dialogs, menus, notices and tooltips, which are drawn in front of the panels."""
