"""24/7 Rally on the Tonight page, and tonight's game under its calculators."""
