buzzer: active
names: [Ada, Bo, Zoé]
tap_boom: {rounds: 1}
num_win: {rounds: 1}