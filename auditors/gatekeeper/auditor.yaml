dimension: malicious_patterns
outside_gates: true
