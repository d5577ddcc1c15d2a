"""The indexed, read-only view of one cluster and its hosts, in which every fact knows where it came from."""
