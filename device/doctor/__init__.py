"""The checks of `tapboom doctor`. They claim no pin and draw nothing: the box may be running."""
