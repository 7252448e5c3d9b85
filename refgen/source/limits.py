"""What one page may cost to read."""

MAX_FILE_BYTES = 8 * 2**20
MAX_FRONT_MATTER_CHARACTERS = 20_000
MAX_MARKDOWN_CHARACTERS = 2**20
MAX_DEPTH = 64  # of elements, through includes and inside TeX
MAX_ELEMENTS = 300_000
MAX_PLACEHOLDERS = 10_000
MAX_INCLUDES = 1_000
MAX_INCLUDED_ELEMENTS = 100_000
MAX_INCLUDED_CHARACTERS = 8 * 2**20
MAX_SEARCHED_CHARACTERS = 32 * 2**20  # each xpointer searches its whole file
MAX_NAMES = 1_000  # at the head of one page
MAX_DOLLAR_SIGNS = 10_000  # in the prose of one file
MAX_TEX_CHARACTERS = 2_000
MAX_SPAN = 100  # columns or rows of one table cell
MAX_NAME_BYTES = 200
