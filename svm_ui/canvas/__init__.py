"""The one browser component, in its three parts: figures, sliders and the channel back."""
