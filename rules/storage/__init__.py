"""Why volumes are not provisioned, attached, mounted or written."""
