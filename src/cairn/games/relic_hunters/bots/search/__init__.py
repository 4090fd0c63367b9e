"""Looking ahead in resampled worlds."""
