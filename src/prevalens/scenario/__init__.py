"""YAML and tables in, a frozen and validated Scenario out."""
