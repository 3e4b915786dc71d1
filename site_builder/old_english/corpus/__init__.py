"""What the texts attest, and which of their tokens are Old English words."""
