"""Tests of spry-lsp, which stands beside the command that the environment variable SPRY names."""
