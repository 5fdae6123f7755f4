voice.piper: fr_FR-siwis-medium

voice.plus: plus
voice.minus: moins
voice.times: fois
voice.equals: égale
voice.slash: sur
voice.and: et
voice.decimal: virgule
voice.pt: point
voice.pts: points
voice.s: secondes
voice.ms: millisecondes
