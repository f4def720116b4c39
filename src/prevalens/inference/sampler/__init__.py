"""The general model, by Hamiltonian Monte Carlo with all chains in one array."""
