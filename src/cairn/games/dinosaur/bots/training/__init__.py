"""`cairn train dinosaur`: learning the odds from simulated strikes, and the outlook from those."""
