package api

// countOp answers the op if it is one of this file's, and reports whether it was.
func (c *call) countOp(_ string) bool { return false }
