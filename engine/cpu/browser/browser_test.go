package browser

import (
	"bytes"
	"compress/gzip"
	"errors"
	"testing"
)

func TestSizes(t *testing.T) {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := writer.Write(Files()["network.bin"])
	if err := errors.Join(err, writer.Close()); err != nil {
		t.Fatal(err)
	}
	kernel := len(Files()["kernel.wasm"])
	t.Logf("the network is %d bytes gzipped, and the kernel %d bytes", packed.Len(), kernel)
	if packed.Len() > 300_000 || kernel >= 5000 {
		t.Error("the limits are 300 kB and 5 kB")
	}
}
