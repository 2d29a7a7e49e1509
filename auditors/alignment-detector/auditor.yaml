dimension: semantic_consistency
script: skillprobe.engine.alignment
