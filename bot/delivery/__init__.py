"""The one way out to Discord: pacing, priorities and retries."""
