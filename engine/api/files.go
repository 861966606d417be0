package api

// fileOp answers the op if it is one of this file's, and reports whether it was.
func (c *call) fileOp(_ string) bool { return false }
