dimension: composition_safety
tags: true
