"""The document's colours, for the style sheets and for Word."""

COLOURS = {
    "accent": "#17565f",
    "muted": "#5f6668",
    "warm": "#9a4a12",
    "rule": "#b9c8ca",
    "band": "#f1f5f5",
    "cream": "#faf4ea",
}
