"""How large a file may be. Each limit is far above real use, and keeps a stranger's file cheap to refuse."""

MAX_FILE_BYTES = 5_000_000
MAX_PROBLEMS = 200  # reported for one file

MAX_NESTING = 64
MAX_DOCUMENT_VALUES = 200_000
MAX_FILE_VALUES = 1_000_000
MAX_ALIAS_CHARACTERS = 200_000  # that the aliases of one file stand for
MAX_DIGITS = 30

MAX_ROWS = 20_000
MAX_COLUMNS = 100
MAX_CELLS = 100_000
MAX_TITLE_ROWS = 30  # above a table's header
MAX_WORKBOOK_BYTES = 20_000_000  # unpacked
MAX_WORKBOOK_PARTS = 200
MAX_WORKBOOK_ELEMENTS = 200_000

MAX_CITIES = 2_000
MAX_REGIONS = 300
MAX_LINKS = 10_000
MAX_LINK_COST = 1_000_000
MAX_NAME_LENGTH = 100
MAX_ATTRIBUTES = 50
