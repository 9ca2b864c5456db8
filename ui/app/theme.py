"""Streamlit's settings for the look of the app: paper by day and ink by night. `style.css` has the rest."""

_LIGHT = {
    "primaryColor": "#9a4a12",
    "backgroundColor": "#f8f4ea",
    "secondaryBackgroundColor": "#eee7d7",
    "textColor": "#27211a",
    "borderColor": "#d6cbb4",
    "linkColor": "#9a4a12",
    "sidebar.backgroundColor": "#efe8d8",
    "sidebar.secondaryBackgroundColor": "#fbf8f0",
}
_DARK = {
    "primaryColor": "#e5ab55",
    "backgroundColor": "#14161b",
    "secondaryBackgroundColor": "#21242c",
    "textColor": "#e9e3d6",
    "borderColor": "#363a45",
    "linkColor": "#e5ab55",
    "sidebar.backgroundColor": "#1a1d23",
    "sidebar.secondaryBackgroundColor": "#262a33",
}

# Both families ship inside Streamlit, so that no font is fetched from another host.
OPTIONS: dict[str, object] = {
    "theme.font": "sans-serif",
    "theme.headingFont": "serif",
    "theme.headingFontSizes": ["2rem", "1.5rem", "1.2rem", "1.05rem", "1rem", "1rem"],
    "theme.headingFontWeights": [650, 650, 600, 600, 600, 600],
    "theme.baseRadius": "0.5rem",
    "theme.showWidgetBorder": True,
    "theme.showSidebarBorder": True,
    **{f"theme.light.{name}": value for name, value in _LIGHT.items()},
    **{f"theme.dark.{name}": value for name, value in _DARK.items()},
}
