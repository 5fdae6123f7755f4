# Who sits where
guest: Guest
chair: "{seat}: {who}"
chair#long: "Seat {seat}: {who}"
who: Who is in seat {seat}?
who.new: New name
spell.erase: Erase
everyone: Rename or remove
rename: Rename
remove: Remove
remove.ask: Remove {who}?
remove.no: No, keep
remove.yes: Yes, remove
aids: Aids
aids.head-start: "Head start: {value}"
aids.handicap: "Auto head start: {value}"
aids.handicap#long: "Head start from my last games: {value}"
teams: Teams
teams.together: All against the bots
team: Team {letter}
hint.team: change team

# The podium
record: "Record! {who}: {what}"
record#long: "A new record! {who}: {what}"
voice.record: A new record!
tonight: Wins tonight
left: left
unnamed: Player {seat}
note.team: "{team}: {who}"
note.head-start: "{who}: head start of {n}"
note.caught-up: "{who}: {n} for missed rounds"
award.personal-best: A personal best!
award.comeback: Climbed {n} places
award.comeback#1: Climbed a place
award.most-rounds: "Most rounds won: {n}"
award.top-round: "Top round: {n} pts"
award.top-round#1: "Top round: 1 pt"
award.last-round: Won the last round
award.first-round: Won the first round
award.rounds: Won {n} rounds
award.rounds#1: Won a round
award.beat-winner: Beat the winner {n} times
award.beat-winner#1: Beat the winner once
award.matched-winner: Matched the winner {n}×
award.matched-winner#1: Matched the winner
award.strong-finish: Better and better!
award.streak: Scored {n} times in a row
award.champion: Top of the podium!
award.lion: Heart of a lion
award.fair-play: The fair play prize
award.rising-star: A star in the making
award.never-gave-up: Never gave up
award.cool-head: The cool head prize
award.good-cheer: The life of the party

# Records and history
records.none: Finish a game to set the first record.
records.none#long: There is no record yet. Finish a game to set the first!
records.wins: Wins
records.wins-of: "{who}: {n}"
records.best: Best games
records.personal: Personal bests
records.own: "Best: {points}"
records.won: "Wins: {n}"
records.kind: "{level}, {rounds}"
records.rounds: "{n} rounds"
records.rounds#1: 1 round
records.reset: Reset the records
records.reset.ask: Reset bests and wins?
records.reset.no: No, keep them
records.reset.yes: Yes (progress stays)
records.reset.yes#long: Yes (progress in Training stays)
history: Past games
history.none: No game has been played yet.
history.finished: Finished
history.ended: Ended after {n}/{of}
history.ended#long: Ended by the players after {n} of {of} rounds
history.cut-off: Cut off after {n}/{of}
history.cut-off#long: Cut off after {n} of {of} rounds
history.playing: Under way, {n}/{of}
history.playing#long: Under way, with {n} of {of} rounds played
