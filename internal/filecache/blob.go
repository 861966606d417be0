package filecache

import (
	"bytes"
	"crypto/sha256"
	"io"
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
