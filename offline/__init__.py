"""The keyboard on the device: its engine, the static site around it, and their build."""
