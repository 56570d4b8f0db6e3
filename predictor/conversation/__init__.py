"""A typist's requests and their replies: JSON in and JSON out, whatever carries them."""
