package api

// cpuState is what the CPU keeps between requests.
type cpuState struct{}

// cpuOp answers the op if it is one of this file's, and reports whether it was.
func (c *call) cpuOp(_ string) bool { return false }
