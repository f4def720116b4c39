"""A trend with no modelled columns, fitted without simulation in time linear in its rounds.

Expectation propagation stands a Gaussian *site* in for each round's likelihood (`sites`), which
makes the series a Gaussian Markov field (`smoother`). That is done for many *points* at once, each
one value of the unknown scales and test accuracy, and the points are then weighted (`integrate`).
"""
