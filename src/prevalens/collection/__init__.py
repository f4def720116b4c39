"""The findings of several reports, judged together: areas, and a bulletin of conditions."""
