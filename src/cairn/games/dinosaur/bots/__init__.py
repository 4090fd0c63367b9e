"""The built-in players of Dinosaur Expedition, and its advisor."""
