"""Learning by doing: each probe tries a part of the store and notes what happened."""
