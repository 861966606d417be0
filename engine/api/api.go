// Package api is the engine as the browser sees it: a JSON request names an
// "op", and the reply holds a "result", an "error" or a running "job".
//
// Requests carry the whole record, so a new Engine can take over from one that crashed.
//
// operations.go lists the ops. Each is a method of call, in a file named for the part of the
// theme that asks it, and most begin with replay.go, which turns the record into states.
package api

import (
	"github.com/hoshi-go/hoshi/engine/internal/study"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// Engine answers requests, one at a time. The zero value is ready to use.
type Engine struct {
	// Clock returns milliseconds from any start. Without it, searches are bounded by work alone.
	Clock func() float64

	jobs       map[int]job
	lastJob    int
	lastReplay lastReplay
	lastStudy  lastStudy
	prover     study.Prover
	cpu        cpuState
}

// call is one request being answered. An op writes members of the result to
// out, or calls fail, or sets job.
type call struct {
	engine  *Engine
	request *wire.Value
	out     wire.Writer
	fault   *record.Fault
	job     job
}

// A job does a slice of long work, some tens of milliseconds, each time it is
// called. It returns its progress from 0 to 1, and writes its result only when done.
type job func(c *call) (progress float64, done bool)

// fail makes the reply an error with a code, and a text that says which value is at fault.
func (c *call) fail(code, text string) { c.fault = &record.Fault{Code: record.Code(code), Text: text} }

// Call answers a request. For long work the reply is {"job": id, "progress": 0.5};
// the ops "step" and "cancel", with that "job", then go on with it or drop it.
func (e *Engine) Call(request string) []byte {
	c := &call{engine: e}
	c.out.Object("")
	c.out.Object("result")
	c.request, _ = wire.Parse(request)
	if c.request == nil {
		c.fail("bad-request", "")
		return c.reply()
	}
	id := c.request.Get("job").Int()
	switch op := c.request.Get("op").Text; op {
	case "step":
		c.job = e.jobs[id]
		if c.job == nil {
			c.fail("no-such-job", "")
		}
		delete(e.jobs, id)
	case "cancel":
		delete(e.jobs, id)
	default:
		if operation := operations[op]; operation != nil {
			operation(c)
		} else {
			c.fail("unknown-op", op)
		}
		e.lastJob++
		id = e.lastJob
	}
	if c.job != nil && c.fault == nil {
		progress, done := c.job(c)
		if !done && c.fault == nil {
			return e.suspend(id, c.job, progress)
		}
	}
	return c.reply()
}

func (e *Engine) suspend(id int, rest job, progress float64) []byte {
	if e.jobs == nil {
		e.jobs = map[int]job{}
	}
	e.jobs[id] = rest
	var w wire.Writer
	w.Object("")
	w.Int("job", id)
	w.Number("progress", progress)
	w.Close()
	return w.Bytes()
}

func (c *call) reply() []byte {
	w := &c.out
	if c.fault != nil {
		w = &wire.Writer{}
		w.Object("")
		w.Object("error")
		w.String("code", string(c.fault.Code))
		w.String("text", c.fault.Text)
		w.String("reason", string(c.fault.Reason))
		w.Int("move", c.fault.Move)
	}
	w.Close()
	w.Close()
	return w.Bytes()
}
