"""The parts of the server that know about tasks, and its adapters for outside clients."""
