package kernel

var hasAVX2 = detectAVX2()

func detectAVX2() bool

//go:noescape
func scatterAVX2(c *Convolution)

//go:noescape
func finishAVX2(c *Convolution)

// Fast uses vector instructions if the processor has them.
func (c *Convolution) Fast() {
	if hasAVX2 {
		scatterAVX2(c)
		finishAVX2(c)
	} else {
		c.Plain()
	}
}
