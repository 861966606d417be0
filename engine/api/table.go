package api

// tableOp answers the op if it is one of this file's, and reports whether it was.
func (c *call) tableOp(_ string) bool { return false }
