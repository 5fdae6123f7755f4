# The simulator
sim.space: Space
sim.keys: "Space: big button    1-6: seats    Arrows: step    N: name    P: pause, menu    F: full screen    Q: quit    Or click."
sim.no-seats: "Seats: phones or pads    Space: big button    Arrows: step    P: pause, menu    F: full screen    Q: quit"
sim.mouse: The mouse plays for seat {seat}
sim.terminal-keys: "Space: big button  1-6: seats  ←→  N: name  P: pause, menu  Q: quit"
sim.too-small: Enlarge the terminal to {columns}×{lines}
sim.name-seat: "Name which seat? Press 1 to 6.   Esc: cancel"
sim.name: "Seat {seat}: {name}_   Enter: OK   Esc: cancel"
