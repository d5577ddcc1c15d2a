"""What tests share: constructed objects, bundles made of them, and checks that every report must pass."""
