"""The graphs, the model clients and the API that both interfaces call."""
