package api

// lessonOp answers the op if it is one of this file's, and reports whether it was.
func (c *call) lessonOp(_ string) bool { return false }
