buzzer: active
names: [Ada, Bo, Zoé]
head_start: {seat: 2, points: 15}