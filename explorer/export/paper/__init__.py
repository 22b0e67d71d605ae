"""Pictures to take away: one panel as a bare figure, and a lesson as a handout.

One panel:   sizes (that hold all of it), bare (without its frame), omissions (what is missing)
On a page:   figure (chosen and fitted), geometry (measuring and scaling shapes)
A handout:   handout (the pages), prose (a slide's text), arranging (its figures)
"""
