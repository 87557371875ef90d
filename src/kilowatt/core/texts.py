"""The refusals and faults that belong to no one game, in English."""

from typing import Final

REFUSALS: Final = {
    "game_over": "the game is over",
    "no_move": "{text} is not a move",
    "nothing_to_undo": "no player has moved yet, so there is nothing to take back",
    "turn_over": "the turn has ended before {move}",
    "no_corrections": "figures cannot be set in this game",
    "cannot_plan": "that turn cannot be planned now",
}

FAULTS: Final = {
    # Files
    "unreadable": "cannot read {path}: {reason}",
    "over_kilobytes": "{what} is larger than {size} kB",
    "over_megabytes": "{what} is larger than {size} MB",
    "empty": "{what} is empty",
    "not_text": "{what} is cut short, or is not text in UTF-8, UTF-16 or Windows-1252",
    "mixed_encodings": "{what} is in UTF-8, but is cut short or has another encoding in line {line}",
    "ends_early": "{what} is not valid JSON at line {line}, column {column}: it ends too early",
    "trailing_comma": "{what} is not valid JSON at line {line}, column {column}: there is a trailing comma",
    "comment": "{what} is not valid JSON at line {line}, column {column}: comments are not allowed",
    "not_json": "{what} is not valid JSON at line {line}, column {column}: {reason} at {value}",
    "too_deep": "{what} is nested too deeply",
    "key_twice": "{what} has the key {value} twice",
    "long_number": "{what} holds a number that is far too long",
    "not_unicode": "{what} holds text that is not Unicode",
    "no_object": "{what} must hold an object, not {value}",
    # Values
    "not_whole": "{what} must be a whole number from {least} to {most}, not {value}",
    "not_whole_but_text": "{what} must be a whole number from {least} to {most}, not {value} in quotation marks",
    "not_number": "{what} must be a number from {least} to {most}, not {value}",
    "not_number_but_text": "{what} must be a number from {least} to {most}, like 52.5, not {value} in quotation marks",
    "not_switch": "{what} must be true or false, not {value}",
    "not_list": "{what} must be a list, not {value}",
    "not_object": "{what} must be an object, not {value}",
    "lacks": "{what} lacks {keys}",
    "unknown": "unknown {what} {value}",
    "unknown_near": "unknown {what} {value}; did you mean {near}?",
    "unknown_among": "unknown {what} {value}; choose from {among}",
    "unknown_among_near": "unknown {what} {value}; choose from {among}; did you mean {near}?",
    "bad_order": "order must list each of the seats 0 to {last} once",
    "bad_name": "a name must be text of 1 to {most} characters, not {value}",
    "name_count": "there are {count} names for {players} players",
    "start_of_other_game": "start is a position of {game}, not of {other}",
    "start_misfit": "{key} in start does not fit the rest of the position",
    # Records
    "no_record": 'this is not a Kilowatt record: it has no "format"',
    "later_format": "the record has format {value}, from a later release; this Kilowatt reads format {known}",
    "bad_format": "the record's format must be {known}, not {value}",
    "quoted_format": "the record's format must be {known}, without quotation marks",
    "later_revision": (
        "the record has revision {value} of the rules, from a later release; this Kilowatt knows up to {known}"
    ),
    "seat_count": "the record has {count} seats for {players} players",
    "colour_twice": "two of the record's seats have the colour {colour}",
    "illegal_move": "move {number}, {value}: {reason}",
}
