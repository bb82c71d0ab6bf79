"""One small terminal, as a list and as a screen on which TIRES has been tried."""

REST = "TRIED TREES FRIES TIRED SPIES DRIED TRIES"
BOARD = tuple(sorted(["tires", *REST.lower().split()]))
SCREEN = """\
ROBCO INDUSTRIES (TM) TERMLINK PROTOCOL
Attempts Remaining: 3

0xF4F0 ;'[TIRES]%$# 0xF520 IES<>{}//#_,
0xF4FC >=|TRIED(*TR 0xF52C # TIRED=!?.^ >TIRES
0xF508 EES@@.:;-+=] 0xF538 SPIES$DRIED\\ >Entry denied.
0xF514 "^&*(!?%$|FR 0xF544 ..,TRIES[]'` >Likeness=2
"""
