package filecache

import (
	"bytes"
	"crypto/sha256"
	"io"
	"os"
	"path/filepath"
	"time"
)

// Blob is content that may be too large to be worth holding in memory.
type Blob struct {
	Sum  [sha256.Size]byte
	Size int64

	content io.ReaderAt
}

// NewBlob reads so many bytes of some content once, for their hash.
func NewBlob(content io.ReaderAt, size int64) (*Blob, error) {
	blob, hash := &Blob{Size: size, content: content}, sha256.New()
	_, err := io.Copy(hash, blob.Reader())
	hash.Sum(blob.Sum[:0])
	return blob, err
}

// BlobOf returns data that is in memory already.
func BlobOf(data []byte) *Blob {
	return &Blob{sha256.Sum256(data), int64(len(data)), bytes.NewReader(data)}
}

// Reader reads the content from its start.
func (b *Blob) Reader() *io.SectionReader { return io.NewSectionReader(b.content, 0, b.Size) }

// Bytes returns the whole content.
func (b *Blob) Bytes() ([]byte, error) {
	data := make([]byte, b.Size)
	_, err := io.ReadFull(b.Reader(), data)
	return data, err
}

// Open is Get for a large entry. Its file stays open while the blob is in use, so it may be pruned meanwhile.
func Open(dir, name string) *Blob {
	if dir == "" {
		return nil
	}
	file, err := os.Open(filepath.Join(dir, name))
	if err != nil {
		return nil
	}
	blob := readEntry(file)
	if blob == nil {
		_ = file.Close()
		return nil
	}
	_ = os.Chtimes(file.Name(), time.Time{}, time.Now()) // so that prune knows it is in use
	return blob
}

// readEntry returns nil unless the checksum at the front of an entry fits the rest.
func readEntry(file *os.File) *Blob {
	var sum [sha256.Size]byte
	_, err := io.ReadFull(file, sum[:])
	if err != nil {
		return nil
	}
	info, err := file.Stat()
	if err != nil {
		return nil
	}
	size := info.Size() - sha256.Size
	blob, err := NewBlob(io.NewSectionReader(file, sha256.Size, size), size)
	if err != nil || blob.Sum != sum {
		return nil
	}
	return blob
}
