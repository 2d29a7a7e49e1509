"""The standing review: contracts, waivers and differences between versions."""
