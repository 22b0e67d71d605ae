"""The tour: any search, paced and told in two minutes at most.

It is the real search, in order. Only the pace and the words are chosen, from counted work and never
from the clock, so a tour is the same on every machine.

chapters  what a tour is made of
walk      a run of the search that stops when it has done too much
opening   the first row, the first dive and the first backtrack
closing   the answer and its cost, or why the search is too long
plan      puts them together, with what is worth slowing for in between
"""
