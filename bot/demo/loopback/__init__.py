"""As much of Discord as the bot uses, served on loopback: a REST API and a gateway.

The demo runs on it. So does the tests' rig, which adds rate limits, latency and outages.
"""
