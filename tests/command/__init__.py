"""Tests of the spry command, which the environment variable SPRY names."""
