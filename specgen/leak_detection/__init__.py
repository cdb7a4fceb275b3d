"""The leak scan, which looks for a store's identity in anything that was made from its survey."""
