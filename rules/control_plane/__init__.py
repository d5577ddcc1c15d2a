"""The API server, etcd and their certificates."""
