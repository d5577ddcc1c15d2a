"""Rules that hold on any Kubernetes cluster."""
