"""The built-in rule pack: one module for each topic, grouped by platform. `common` holds what rules share."""
