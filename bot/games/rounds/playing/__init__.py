"""A round while its clock runs."""
