"""What keys, clicks and menus do. No pygame, so all of it can be tested without a window."""
