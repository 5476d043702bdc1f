"""Accuracy and speed, measured beside their baselines."""
