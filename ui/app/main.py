"""The script that Streamlit runs for each view of the app."""

from ui.app import shell

shell.run()
