"""The `browser` environment: BrowserGym's actions and observations, in a Chromium that is reused across episodes."""
