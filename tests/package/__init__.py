"""Using spry from another project."""
