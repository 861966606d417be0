// Package output receives a build's files: in memory, or in a folder that changes only when the build has succeeded.
package output

import (
	"bytes"
	"io"
	"sync"
)

// Sink takes files by slash-separated path, from any number of goroutines.
type Sink interface {
	Write(path string, data io.Reader) error
}

// Discard keeps nothing.
type Discard struct{}

// Write implements Sink.
func (Discard) Write(string, io.Reader) error { return nil }

// Memory keeps files in a map. The zero value is empty.
type Memory struct {
	lock  sync.Mutex
	Files map[string][]byte
}

// Write implements Sink. It keeps a buffer's bytes without copying them.
func (m *Memory) Write(path string, data io.Reader) error {
	content, inMemory := data.(*bytes.Buffer)
	if !inMemory {
		content = bytes.NewBuffer([]byte{}) // an empty file is not a missing one
		if sized, known := data.(*io.SectionReader); known {
			content.Grow(int(sized.Size()) + bytes.MinRead)
		}
		if _, err := io.Copy(content, data); err != nil {
			return err
		}
	}
	m.lock.Lock()
	defer m.lock.Unlock()
	if m.Files == nil {
		m.Files = map[string][]byte{}
	}
	m.Files[path] = content.Bytes()
	return nil
}
