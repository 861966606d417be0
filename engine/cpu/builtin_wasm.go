package cpu

func builtinWeights() []byte { return nil }
