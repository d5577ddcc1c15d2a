"""Rewrites an existing bundle without its secrets and, on request, without its addresses and host names."""

from analyzer.sanitize.rewrite import Summary, redact_bundle

__all__ = ["Summary", "redact_bundle"]
