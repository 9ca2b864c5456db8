"""The Streamlit app and the command line. No game logic."""
