# Piper's voice for this language. It must give 22,050 samples a second, as the medium ones do.
voice.piper: en_US-ljspeech-medium

# How signs and short forms are read out
voice.plus: plus
voice.minus: minus
voice.times: times
voice.equals: equals
voice.slash: of
voice.and: and
voice.decimal: point
voice.pt: point
voice.pts: points
voice.s: seconds
voice.ms: milliseconds
