package api

import (
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/engine/wire"
)

func (c *call) writeSGF() {
	r, states := c.replay()
	if r == nil {
		return
	}
	var text string
	text, c.fault = sgf.Export(r, states)
	c.out.String("text", text)
}

// readFile answers a damaged file with a result too, since its fault has a place.
func (c *call) readFile() {
	w, text := &c.out, c.request.Get("text").Text
	file, fault := sgf.Read(text)
	if fault != nil {
		c.writePlacedFault(text, fault)
		return
	}
	if most := c.request.Get("mostExtra"); most.Present() {
		file.Record.LimitExtra(most.Int())
	}
	file.Record.Write(w, "record")
	w.List("notices")
	for _, notice := range file.Notices {
		w.Object("")
		w.String("code", notice.Code)
		w.Int("count", notice.Count)
		w.String("text", notice.Text)
		w.Close()
	}
	w.Close()
}

// writePlacedFault writes a fault with its line and column in a text.
func (c *call) writePlacedFault(text string, fault *record.Fault) {
	w := &c.out
	line, column := wire.Locate(text, fault.Offset)
	w.Object("fault")
	w.String("code", string(fault.Code))
	w.String("text", fault.Text)
	w.String("reason", string(fault.Reason))
	w.Int("move", fault.Move)
	w.Int("line", line)
	w.Int("column", column)
	w.Close()
}
