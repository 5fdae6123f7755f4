"""The voice: clips that Piper has recorded in advance, and espeak-ng for all the rest."""
