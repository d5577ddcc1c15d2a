"""Runs the rules, links their findings and ranks the incidents. It knows no particular rule or product."""
