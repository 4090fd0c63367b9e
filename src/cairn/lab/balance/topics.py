"""What the lab measures of every game."""

from cairn.core.offers.survey import Topic

SEATS = Topic(
    "Seat advantage",
    "Each seat's share of the wins, with the same bot in every seat. A shared win is split.",
)
AVERAGES = Topic("Averages", "The mean length of a game, and the mean final score.", "number")
LENGTHS = Topic("Game length", "The share of games by their number of moves, of all seats.")
SCORES = Topic("Score spread", "The share of seats by their final score.")
ENDINGS = Topic("Endings", "The share of games that ended in each way.")
SKILL_WINS = Topic(
    "Skill: wins",
    "How often each level wins one seat, in rotation, against the study's bot in the others. "
    "Weaker levels play every second seed.",
)
SKILL_SCORES = Topic("Skill: scores", "Each level's mean score in those games.", "number")

MEAN_LENGTH, MEAN_SCORE = "Moves a game", "Final score"

HISTOGRAMS = (LENGTHS, SCORES)
"""Their rows are whole numbers."""
TALLIES = (*HISTOGRAMS, ENDINGS)
"""A game without a reading for a row counts as 0 there."""
