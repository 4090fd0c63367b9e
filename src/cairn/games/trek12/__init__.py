"""Trek 12: write dice results on a mountain, in ropes and zones."""
