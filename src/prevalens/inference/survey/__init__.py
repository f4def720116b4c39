"""Design-based estimates from weighted, stratified and clustered samples."""
