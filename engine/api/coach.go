package api

// coachOp answers the op if it is one of this file's, and reports whether it was.
func (c *call) coachOp(_ string) bool { return false }
