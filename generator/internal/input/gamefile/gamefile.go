// Package gamefile reads a Hoshi record or an SGF file, in any usual encoding,
// and says in plain English what is wrong with a damaged one.
package gamefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// File is a validated game and the text that it came from, which its offsets point into.
type File struct {
	*sgf.File
	Source *diag.File
}

// Read reads the file at a path. Its error is a *diag.Diagnostic.
func Read(path string) (*File, error) {
	var data []byte
	opened, err := os.Open(path)
	if err == nil {
		data, err = readLimited(opened, record.MaxBytes)
	}
	if err != nil {
		var cause *fs.PathError
		if errors.As(err, &cause) {
			err = cause.Err
		}
		return nil, diag.Start(path).Errorf("cannot read this file: %v", err).Suggest("give the path of an SGF file or a Hoshi record")
	}
	file, fault := Parse(path, data)
	if fault != nil {
		return nil, fault
	}
	return file, nil
}

// readLimited reads just enough to tell that a file is too large.
func readLimited(opened io.ReadCloser, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(opened, limit+1))
	return data, errors.Join(err, opened.Close())
}

// Parse reads a file's bytes. Its kind is told by its content, not its name.
func Parse(path string, data []byte) (*File, *diag.Diagnostic) {
	if len(data) > record.MaxBytes {
		return nil, Explain(&diag.File{Path: path}, &record.Fault{Code: record.TooLarge})
	}
	source := decode(path, data)
	file, fault := sgf.Read(source.Text)
	if fault != nil {
		return nil, Explain(source, fault)
	}
	return &File{file, source}, nil
}

// UseRules plays the game by a rule set in place of its own, and reports whether its game has that rule set.
func (f *File) UseRules(name string) bool {
	r := f.Record
	if r.Game.Traits().RuleSet(name) == nil {
		return false
	}
	r.Setup.Rules, r.Setup.NoSuperko = name, false
	states, fault := r.Replay()
	if fault != nil {
		r.Setup.NoSuperko = true // nothing else can make a move illegal under one rule set alone
		states, _ = r.Replay()
	}
	f.States = states
	f.Notices = slices.DeleteFunc(f.Notices, func(n sgf.Notice) bool {
		return n.Code == sgf.NearlyChinese || n.Code == sgf.NearlyJapanese || n.Code == sgf.RepeatsAllowed
	})
	if r.Setup.NoSuperko {
		f.Notices = append(f.Notices, sgf.Notice{Code: sgf.RepeatsAllowed, Count: 1})
	}
	return true
}
