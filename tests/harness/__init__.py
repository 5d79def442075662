"""What the file tests and the tests of the command share."""
