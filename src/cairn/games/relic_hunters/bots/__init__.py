"""The bots and the advisor of Relic Hunters."""
