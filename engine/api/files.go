package api

import (
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// fileOp answers the op if it is one of this file's, and reports whether it was.
func (c *call) fileOp(op string) bool {
	switch op {
	case "readFile":
		readFile(&c.out, c.request.Get("text").Text)
	case "writeSGF":
		if r, states := c.replay(); r != nil {
			var text string
			text, c.fault = sgf.Export(r, states)
			c.out.String("text", text)
		}
	case "likeliestText":
		c.out.Int("index", sgf.Likeliest(c.request.Get("samples").Strings()))
	default:
		return false
	}
	return true
}

// readFile answers a damaged file with a result too, since its fault has a place.
func readFile(w *wire.Writer, text string) {
	file, fault := sgf.Read(text)
	if fault != nil {
		line, column := wire.Locate(text, fault.Offset)
		w.Object("fault")
		w.String("code", string(fault.Code))
		w.String("text", fault.Text)
		w.String("reason", string(fault.Reason))
		w.Int("move", fault.Move)
		w.Int("line", line)
		w.Int("column", column)
		w.Close()
		return
	}
	file.Record.Write(w, "record")
	w.List("notices")
	for _, notice := range file.Notices {
		w.Object("")
		w.String("code", notice.Code)
		w.Int("count", notice.Count)
		w.Close()
	}
	w.Close()
}
