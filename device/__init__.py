"""The box. All of it is internal: its public face is the command line and config.yaml."""
