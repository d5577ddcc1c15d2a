"""`kubectl get` tables and `kubectl describe` text, read into the same shapes as JSON. What they omit stays unknown."""
