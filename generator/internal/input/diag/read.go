package diag

import (
	"errors"
	"io"
	"io/fs"
	"strings"
)

// Read reads and decodes a text file of at most limit bytes. On a fault it logs it and returns nil.
func Read(files fs.FS, path string, limit int64, log *Log) *File {
	opened, err := files.Open(path)
	if err != nil {
		log.Unreadable(path, err)
		return nil
	}
	defer opened.Close()
	info, err := opened.Stat()
	if err != nil {
		log.Unreadable(path, err)
		return nil
	}
	if info.Size() > limit {
		log.Errorf(Start(path), "this file is larger than %d kB", limit>>10).Suggest("split it into smaller files")
		return nil
	}
	data := make([]byte, info.Size())
	length, err := io.ReadFull(opened, data)
	if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
		log.Unreadable(path, err)
		return nil
	}
	file, fault := Decode(path, data[:length])
	if fault != nil {
		log.Add(fault)
		return nil
	}
	return file
}

// Unreadable records that a file or folder could not be read.
func (l *Log) Unreadable(path string, err error) {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	if strings.Contains(err.Error(), "escapes") { // os.Root has no error value for this
		l.Errorf(Start(path), "this is a link that leads out of the site's folder").Suggest("copy the file into the site instead")
		return
	}
	l.Errorf(Start(path), "this cannot be read: %v", err).Suggest("check that it exists and that you may open it")
}
