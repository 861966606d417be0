package filecache

import (
	"crypto/sha256"
	"encoding/binary"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// An entry is a CRC of all that follows it, the content's SHA-256, and the content. The
// CRC tells a whole entry from a damaged one, many times faster than hashing it again would.
const headerSize = crc32.Size + sha256.Size

func encodeEntry(data []byte) []byte {
	sum := sha256.Sum256(data)
	entry := slices.Concat(make([]byte, crc32.Size), sum[:], data)
	binary.BigEndian.PutUint32(entry, crc32.ChecksumIEEE(entry[crc32.Size:]))
	return entry
}

// decodeEntry returns nil for a damaged entry.
func decodeEntry(file *os.File) *Blob {
	var header [headerSize]byte
	_, err := io.ReadFull(file, header[:])
	if err != nil {
		return nil
	}
	sum, check := header[crc32.Size:], crc32.NewIEEE()
	check.Write(sum)
	size, err := io.Copy(check, file)
	if err != nil || check.Sum32() != binary.BigEndian.Uint32(header[:]) {
		return nil
	}
	return &Blob{[sha256.Size]byte(sum), size, io.NewSectionReader(file, headerSize, size)}
}

// openEntry returns an entry's content and the open file that holds it, or nils.
func openEntry(dir, name string) (*Blob, *os.File) {
	if dir == "" {
		return nil, nil
	}
	file, err := os.Open(filepath.Join(dir, name))
	if err != nil {
		return nil, nil
	}
	blob := decodeEntry(file)
	if blob == nil {
		_ = file.Close()
		return nil, nil
	}
	_ = os.Chtimes(file.Name(), time.Time{}, time.Now()) // so that prune knows it is in use
	return blob, file
}
