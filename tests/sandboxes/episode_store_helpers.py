"""What the tests of episode stores share."""

from shoptwin.sandboxes.episodes.episode_store_interface import FixedEpisodeSettings

SETUP = FixedEpisodeSettings(shop="s")


class FakeClock:
    """A clock that a test moves by adding seconds to `now`."""

    now = 1e9

    def __call__(self):
        return self.now


def log_word(store, episode, word):
    """Put a word into the episode's state, and log an event of that kind with text that is awkward to store."""
    return store.update(episode.id, lambda state: state.with_changes(code=word).with_event(word, text="\0 é"))


def logged_words(store, episode):
    """The word in the episode's state, and all those in its log."""
    state = store.history(episode.id).state
    return state.code, [event.kind for event in state.events]
