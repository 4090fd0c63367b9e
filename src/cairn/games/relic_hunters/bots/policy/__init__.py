"""Playing by plans and rules of thumb, in compiled code."""
