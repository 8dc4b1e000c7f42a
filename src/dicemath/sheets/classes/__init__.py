"""A class's list, login cards and six weeks."""
