"""Rules for the ways into a cluster: Ingresses, Gateways and load balancers."""
