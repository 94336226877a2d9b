"""These modules draw a figure as SVG, for places where plotly.js does not run."""
