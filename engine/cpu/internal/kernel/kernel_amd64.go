package kernel

var hasAVX2 = detectAVX2()

func detectAVX2() bool

//go:noescape
func convolveAVX2(c *Convolution)

// Fast uses vector instructions if the processor has them.
func (c *Convolution) Fast() {
	if hasAVX2 {
		convolveAVX2(c)
	} else {
		c.Plain()
	}
}
