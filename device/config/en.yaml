# Why the settings are refused. The command line prints these too.
cause.at: "{path}: {cause}"

# The file
cause.unreadable: "cannot be read: {reason}"
cause.absent: "cannot be read: No such file or directory"
cause.forbidden: "cannot be read: Permission denied"
cause.folder: "cannot be read: Is a directory"
cause.both: "{one}; {other}"
cause.misnamed: "{found} is not read: rename it to {wanted}"
cause.emptied: the file is empty; to have the defaults, leave a comment (#) in it
cause.too-large: the file is over 64 KiB, too large to be settings
cause.not-text: this cannot be read as text; save the file as UTF-8
cause.rich-text: this is rich text; save the file as plain text
cause.binary: a control character; save the file as plain text

# Its layout
cause.tab: a tab; use spaces instead
cause.fence: "``` came along from a web page; remove the line"
cause.escape: "not valid YAML: {problem}"
cause.not-yaml: not valid YAML ({problem}); check the indentation
cause.second-document: a second document; remove the '---' above it
cause.alias: an alias (*) is not allowed; write the value out, or quote it
cause.tag: a tag (!) is not allowed; put the text in quotes
cause.anchor: an anchor (&) is not allowed; put the text in quotes
cause.apostrophe: "within single quotes, write an apostrophe twice, as in 'Bob''s'"
cause.hash: "# begins a comment; put the text in quotes"
cause.too-deep: nested too deeply
cause.colon: "write 'key: value', with a colon and a space"
cause.dash: put a space after the dash
cause.indent: "check the indentation: this line should begin with {n} spaces"
cause.indent#0: "check the indentation: this line should begin with no space"
cause.indent#1: "check the indentation: this line should begin with one space"
cause.left-open: a missing colon, or a bracket or quote left open
cause.runs-on: this runs on into the next line; a comma, a dash or a colon is missing, or a bracket left open
cause.empty-item: a list has an empty place; remove the extra comma, or write "" for no name

# Keys
cause.key-not-a-word: a key must be a word
cause.repeated-key: key {name} is repeated (first on line {first})
cause.unknown-key: unknown key {name}; {suggestion}
cause.space: put a space after the colon
cause.belongs: "{name} belongs under {where}: check the indentation"
cause.top: the top level
cause.or: "{one} or {other}"
cause.near: did you mean {name}?
cause.keys-here: the keys here are {keys}
cause.section: "{name} takes no value of its own, but the keys {keys}"
cause.contradicts: "{name} is switched off here, but {path} on line {line} says otherwise"

# Values
cause.one-value: expected one value, not a list or a section
cause.list: expected a list, such as {example}
cause.not-one-of: "{value} is not one of {choices}"
cause.not-a-number: "{value} is not a whole number, {low} to {high}"
cause.out-of-range: "{value} is out of range ({low} to {high})"
cause.not-a-switch: "{value} is neither yes nor no"
cause.not-a-pin: "{value} is not a pin, such as 17 or GPIO17"
cause.no-such-pin: pin {pin} does not exist; use BCM numbers, 4 to 27
cause.i2c-pin: pin {pin} is needed by I2C; use 4 to 27
cause.pin-count: "{n} pins; a box has one to six seats"
cause.pin-twice: pin {pin} is used twice (also in {other})
cause.by-default: "{path}, by default"
cause.address: "{value} is not 0x3c or 0x3d (printed on some panels as 0x78 and 0x7a)"
cause.size: "{value} is not auto or 320x240 to 3840x2160"
cause.host-code: expected 6 to 32 letters, digits or hyphens, with no accent
cause.repeated-seat: a seat is repeated
cause.name-count: "{n} names; a box has six seats at most"
cause.long-name: "{value} is over {n} letters"
cause.control: "{value} holds a control character"
cause.blank-name: a name shows nothing; type it again, or write "" for no name
cause.alike: "{name} looks the same as {other}; type it again, or choose another name"
cause.letters: the font lacks letters of the name {name}, which is shown as {shown}
cause.lamp-count: "{lamps} lamps for {seats} seats; give one a seat, or []"
cause.beyond-seats: "{value} is out of range, as pins.seats lists only {seats}"
cause.few-seats: pins.seats has too few seats for {game}

# Wi-Fi
cause.country: expected a country's two letters, such as FR or GB
cause.network: a network's name has 1 to 32 bytes, on one line
cause.password: a Wi-Fi password has 8 to 63 characters, with no accent; put it in single quotes
cause.hotspot-password: expected auto, or 8 to 20 letters, digits or hyphens, with no accent
cause.no-network: wifi.password is not used, as wifi.network names no network; put its name in single quotes
cause.password-line: "under wifi:, write password: 'like this', with an indent of two spaces and only once"
