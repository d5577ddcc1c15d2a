"""The pod network and cluster DNS."""
