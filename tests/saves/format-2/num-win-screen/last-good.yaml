buzzer: active
names: [Ada, Bo, Zoé]
