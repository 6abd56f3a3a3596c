"""All requests to Discord, with their rate limits, priorities and retries."""
