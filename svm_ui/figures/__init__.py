"""Values to Plotly figures, as plain dictionaries: validating objects cost more than a fit."""
